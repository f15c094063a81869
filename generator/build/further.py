from generator.build.extra_checks import further_problems

__all__ = ["further_problems"]
