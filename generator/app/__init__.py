"""The app that `hyootrd serve` opens in the browser."""
