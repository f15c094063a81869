from generator.writers.web.epub import write_epub as write

__all__ = ["write"]
