"""Publishing a book, the players' guide or an adventure, in editions for screens, home printers and shops."""
