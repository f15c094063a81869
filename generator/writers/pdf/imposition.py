"""The former place of `layout.card_grid`."""

from generator.writers.pdf.layout.card_grid import best_grid

best_layout = best_grid
