"""What follows from the sessions: each evening's running order and clues, and what the campaign remembers."""
