"""The editions of the guide and the deck: rendered by `build`, then finished for a shop, a screen or a printer."""
