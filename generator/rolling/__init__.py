"""The odds of a test or a contest, and a roll of it, in the words that the terminal and the app both show."""
