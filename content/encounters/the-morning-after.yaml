title: The Morning After
kind: investigation
text: The wreck lies on the mudflats at dawn, every valve smashed. Somewhere inside it, a receiver is still talking.
challenge: difficult
skills: [Radio, Science, Ask the Departed]
perception:
  minimal: It is not connected to anything.
  most: Crake’s log shows bulletins he never wrote.
  all: The voice is yours, and a good deal older.
consequence: The tide comes in and takes the log.
secret: One bulletin in ten really did come from tomorrow. The next serial starts here.
