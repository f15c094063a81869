title: Dogfight by Moonlight
kind: ambush
text: A black autogyro drops out of the moon, dead on schedule. Its pilot puts away her stopwatch and uncovers a gun.
challenge: very difficult
skills: [Fly Aeroplane, Barrel Roll, Radio]
foes: [miss-prompt]
perception:
  minimal: A shadow crosses the cloud below.
  most: She attacks on the minute, every minute.
  all: Her wireless is on. She could be talked to.
consequence: The engine catches fire. Somebody must go out there.
secret: The script gives the airship one parachute. Tell her, and she changes sides.
