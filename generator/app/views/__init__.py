"""The app's screens and buttons. A module declares its addresses in `VIEWS` and `ACTIONS` tables."""
