"""This package reads heroes, foes and encounters from the rows of a spreadsheet."""
