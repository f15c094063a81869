title: Noises Off
kind: fight
text: Thunder rolls across the dark stage. Hoofbeats charge from the wings. A stopwatch clicks. “You are late,” says a woman.
challenge: very difficult
skills: [Stagecraft, Brawl, Flare Pistol]
foes: [miss-prompt]
perception:
  minimal: The cavalry is a rack of coconuts.
  most: She works it all from the prompt corner.
  all: She is standing on the trapdoor.
consequence: A sandbag drops, exactly on cue.
secret: She is only playing for time. Her cue sheet ends “11.58, roof, cast off”.
