"""The editions of the guide and the deck: ordered from `build`, then finished for their destination."""
