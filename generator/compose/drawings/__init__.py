"""Diagrams of the rules and of an adventure. A template gives the numbers and words, and these place them."""

from generator.compose.drawings.clue_map import clue_map
from generator.compose.drawings.curve import curve
from generator.compose.drawings.dial import dial
from generator.compose.drawings.flow_chart import flow_chart
from generator.compose.drawings.rings import rings
from generator.compose.drawings.throw import dice_sum

DRAWINGS = {drawing.__name__: drawing for drawing in (clue_map, curve, dial, dice_sum, flow_chart, rings)}
