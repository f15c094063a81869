"""The language of numbers and worked examples in prose, which the rules check."""
