"""Documents become files. Writers know nothing of the game."""
