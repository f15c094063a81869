title: The Tomorrow Club
kind: social
text: Millionaires sit reading Friday’s paper. It is Thursday. Mrs Vandergilt lowers hers. “Are you not dead?”
challenge: very difficult
skills: [Persuade, Fast Talk, Lip Reading]
perception:
  minimal: The news arrives folded in clean napkins.
  most: Her copy lacks its back page.
  all: The waiter has it. The club is to be robbed.
consequence: She rings for the porter, and he for Miss Prompt.
secret: Shown the back page, she names the Snowdrop Laundry and lends her car.
