"""All the guessing in the program. It knows how adventures are generally written, and only ever proposes.

`sections` proposes scenes, people and handouts. `passages` proposes what the paragraphs in them are, and `keys`
proposes the lines that give them dice and boxes. Each step builds on what the GM has answered to the one before.
"""
