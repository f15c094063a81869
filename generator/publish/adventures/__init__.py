"""Sessions as a book for another GM: what the book may hold, and what its template is given."""
