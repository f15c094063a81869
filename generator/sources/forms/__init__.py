"""This package reads the fillable sheets that players send back."""
