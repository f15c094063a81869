"""The Tools screens, which do what `odds`, `roll`, `generate`, `check` and `build` do, and choose fonts."""
