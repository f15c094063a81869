"""Each view and each button of the page, as a thin layer over what the commands call."""
