
# To use a setting below, take the "# " from the start of its lines.

# theme: ink-saver            # default | ink-saver | large-print
# language: en-GB             # the language that you write in
# masthead: Radio Times       # the magazine whose covers the heroes earn
# fonts: [fonts/MyFont.ttf]   # for letters that the bundled fonts lack

# cards:
#   size: poker               # poker | tarot | index, or such as 63x88mm
#   backs: long-edge          # none | long-edge | short-edge | fold
#   offset: {right: 0, down: 0}   # millimetres, from `hyootrd build calibration`
