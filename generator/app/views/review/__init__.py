"""The review screen, on which the GM sees an adventure with its marks proposed, and corrects them."""
