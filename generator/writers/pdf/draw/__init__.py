"""This package is the writer's third stage. It turns fragments into drawing operations, which are plain data."""
