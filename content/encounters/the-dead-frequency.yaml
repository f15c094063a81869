title: The Dead Frequency
kind: investigation
text: Midnight. The dial glows where no station has been for three years, and a dead woman wishes you good evening.
challenge: standard
skills: [Radio, Signal Compass, Science]
perception:
  minimal: A low hum lies under her voice.
  most: She turns a page. This is no recording.
  all: Far behind her, engines are idling.
consequence: A hero nods off, and sets out for the bank.
secret: The signal comes from above the city. Her five items begin B, I, J, O, U.
