"""Printable play aids for Host Your Own Old Time Radio Drama RPG."""

__version__ = "0.3.0"
