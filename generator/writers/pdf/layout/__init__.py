"""This package is the writer's second stage. It turns elements into blocks, and places the blocks on pages."""
