"""Names, slugs, numbers, lengths, phrases and near misses, each read or written in one place."""
