title: The Final Broadcast
kind: fight
text: >-
  Odile sits in a glass booth, the last page before her. A small man in slippers lifts a tuning fork
  as long as a sword. “Quiet, please,” he says, in your voice. “We are on the air.”
challenge: extreme
skills: [Dead Air, Radio, Persuade, Brawl]
foes:
  - mister-tomorrow
  - {id: rigger, count: 2}
perception:
  minimal: The fork is wired to the transmitter.
  most: He flinches whenever he is ignored.
  all: The last line of the script is just his name.
consequence: The gasbag rips, and the studio starts to sink.
secret: The city will do whatever is read next. Anyone at the microphone can say “Wake up”.
