"""This package merges imported heroes, foes and encounters with those that the campaign already has."""
