"""A hero as it is written, and the numbers and form fields that follow from it."""
