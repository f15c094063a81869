"""Numbers and worked examples in prose. The rules supply the numbers and check the examples."""
