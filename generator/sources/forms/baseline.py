from generator.form_record import BASELINE, baseline

__all__ = ["BASELINE", "baseline"]
