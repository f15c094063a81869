"""The game, as pure functions over a `Rulebook`."""
