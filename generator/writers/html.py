from generator.writers.web.site import write_site as write

__all__ = ["write"]
