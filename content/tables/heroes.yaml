# What generated heroes are made of. docs/generate.md explains every table.

# These ranges are our own. They are not a rule of the game.
ranges:
  strength: {least: 2, most: 4}
  willpower: {least: 2, most: 4}
  wounds: {least: 6, most: 10}
  hero_points: {least: 5, most: 7}    # before any disability or signature move

# For a hero whose archetype has too few skills of its own.
skills: [Animal Handling, Climb, Codes, Cookery, Dance, Disguise, Drive, Etiquette, Fast Talk, Gambling, Haggle,
  History, Languages, Law, Mechanics, Medicine, Music, Persuade, Photography, Radio, Research, Sailing,
  Streetwise, Swim, Tracking]

keepsakes: [Half of a map, A key to no known door, A stopped watch, An unopened letter, A dented hip flask,
  A two-headed coin, A mouth organ, Somebody else’s medal, A return ticket, A bullet on a string, A pressed orchid,
  An overdue library book, A tin of humbugs, One white glove, A lucky spanner, A photograph with a face cut out,
  A hotel teaspoon, A very small dog, A pawn ticket, A compass that points west]

disabilities: [Walks with a stick, Blind in one eye, Hard of hearing, Has one hand, Uses a wheelchair, Asthma,
  Wears a leg brace, Very short-sighted]

motives:
  - Now hunts {villain}, who spoiled a perfectly good wedding.
  - Came to the city after a telegram that said only “Come at once”, signed by nobody.
  - Once held {prize} for eleven minutes, and has been followed ever since.
  - Promised a dying stranger to find {person}, and keeps promises.
  - Was blamed for the theft of {prize}, and means to be apologised to.
  - Has retired three times. It has never lasted past the weekend.
  - Owes a great deal of money, and finds that danger keeps the creditors away.
  - Is searching for a twin, last seen boarding an airship with {villain}.
  - Takes any case that the police have laughed at.
  - Was reported dead last spring, and is curious to know by whom.
  - Inherited a feud with {villain}, and nothing else.
  - Is writing a memoir, and needs a better last chapter.
  - Answered the wrong advertisement, and was too polite to leave.
  - Receives a postcard every month from {person}, who was buried in 1931.
  - Cannot pass a bully, a locked door or a cake shop.
  - Was the only witness against {villain}, and refuses to go into hiding.
  - Has been told by three doctors to avoid excitement.
  - Lost a partner to {villain}, and still orders two coffees.
  - Has bet a year’s rent on recovering {prize} before the police do.
  - Would dearly like a quiet life, and keeps looking for it in the wrong places.

ties:
  - "{hero} pulled me out of the harbour, and mentions it daily."
  - "{hero} and I were once handcuffed together for a week."
  - I owe {hero} forty dollars and an explanation.
  - "{hero} believed me when nobody else would."
  - "{hero} and I were expelled on the same afternoon."
  - I was hired to follow {hero}, and we got talking.
  - "{hero} has the room above mine, and paces."
  - "{hero} knows what I did in Lisbon, and has never said a word."
  - "{hero} and I were left at the altar by the same person."
  - I promised {hero} that there would be no more explosions.
  - "{hero} taught me to cheat at cards, for my own protection."
  - "{hero} and I share a car, a lawyer and an enemy."
  - I once shot {hero}. It was a misunderstanding.
  - "{hero} stood bail for me without asking why."
  - "{hero} and I were the only two to leave a certain dinner party."
  - "{hero} laughs at my jokes, a little late."
  - I have a letter for {hero}, to be opened if things get worse.
  - "{hero} and I have been playing one game of chess since 1934."
  - "{hero} carried me down a mountain, complaining throughout."
  - "{hero} is my cousin, according to our papers."

secrets:
  - Is the heir of {villain}, and has been returning the birthday presents.
  - Has {prize} at home, and thinks that it is a copy.
  - The famous exploit was really the work of {person}.
  - Once worked for {villain}, for one well-paid afternoon.
  - Is living under a name borrowed from a gravestone. Its owner wants it back.
  - Writes the city’s most lurid radio serial, using the other heroes as material.
  - Cannot account for the whole of last February.
  - Is being blackmailed by {person}, for surprisingly small sums.
  - Is still legally married to {villain}.
  - Reports to a government office, which has not replied for a year.
  - Knows where {person} is hiding, and brings the groceries.
  - Has an exact double, who is wanted in three countries.
  - Let {villain} escape once, and had a good reason.
  - Is extremely rich, and mortified about it.
  - Has seen the date of next year’s disaster in a dream, four times.
  - Carries half of the combination that guards {prize}.
