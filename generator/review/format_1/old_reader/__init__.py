"""How format 1 understood an adventure, kept only so that the upgrade can write that understanding down as marks.

Nothing here may be improved: a change would alter the scenes, dice or handouts of someone's stored campaign.
"""
