name: Tough
rating: skilled
wounds: 5
text: An overcoat with a man in it, hired by the evening.
