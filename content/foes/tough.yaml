name: Tough
rating: skilled
wounds: 5
tactics: One holds and one hits. Both give up when either is hurt.
text: An overcoat with a man in it, hired by the evening.
