"""This package merges what a player changed on a fillable sheet into their hero."""
