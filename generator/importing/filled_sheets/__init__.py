"""Merging what a player changed on a fillable sheet into the hero."""
