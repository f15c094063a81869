# The first skill is the main one. A signature move hangs from it.
# `common_skills` are the default and untrained skills that it would buy dots in, the likeliest first.
archetypes:
  - name: Private detective
    speciality: Adventurer
    skills: [Streetwise, Tracking, Fast Talk, Law, Disguise, Photography, Drive]
    common_skills: [Perception, Brawl, Ranged Weapon, Search]
    signature_moves: [I Know a Fellow, One More Question]
    equipment: [Revolver, Damp raincoat, Skeleton keys, Pocket camera]
    background:
      - Left the police after arresting the commissioner, correctly.
      - Has an office, a bottle, and a name on the door that is nearly spelt right.
  - name: Mail pilot
    speciality: Adventurer
    skills: [Fly Aeroplane, Mechanics, Navigate, Radio, Climb, Gambling, Swim]
    common_skills: [Ranged Weapon, Perception, Jump]
    signature_moves: [Dead-Stick Landing, Under the Bridge]
    equipment: [Elderly monoplane, Sheepskin jacket, Signal lamp, Undelivered parcel]
    background:
      - Flew the night mail over the mountains, and sometimes through them.
      - Has walked away from nine landings, and swum from a tenth.
  - name: Reformed burglar
    speciality: Adventurer
    skills: [Climb, Safe Cracking, Streetwise, Disguise, Haggle, Etiquette, Fast Talk]
    common_skills: [Pick Lock, Hide, Jump]
    signature_moves: [Up the Drainpipe, Never Here]
    equipment: [Silk rope, Stethoscope, Soft shoes, Glass cutter]
    background:
      - Robbed the forty best houses in town, and always watered the plants.
      - Went straight after opening a safe and finding somebody in it.
  - name: Newshound
    speciality: Adventurer
    skills: [Fast Talk, Research, Photography, Streetwise, Drive, Disguise, Law]
    common_skills: [Perception, Search, Hide]
    signature_moves: [Foot in the Door, Off the Record]
    equipment: [Press card, Flash camera, Notebook, Nickels for the telephone]
    background:
      - Has been sacked by every paper in the city, and rehired by the next edition.
      - Was sent to cover a flower show, and brought down the government.
  - name: Tugboat skipper
    speciality: Adventurer
    skills: [Sailing, Swim, Mechanics, Navigate, Haggle, Streetwise, Cookery]
    common_skills: [Brawl, Melee Weapon, Perception]
    signature_moves: [Full Astern, Blind in Fog]
    equipment: [Steam tug, Boathook, Oilskins, Speaking trumpet]
    background:
      - Has towed everything from a liner to an island, and was paid for neither.
      - Was born on a coal barge, and regards dry land as a passing fashion.
  - name: Circus acrobat
    speciality: Adventurer
    skills: [Acrobatics, Climb, Stagecraft, Animal Handling, Escapology, Dance, Fast Talk]
    common_skills: [Jump, Ride, Ranged Weapon]
    signature_moves: [Without a Net, Chandelier Swing]
    equipment: [Coil of wire, Bag of chalk, Spangled costume, Juggling clubs]
    background:
      - Ran away from the circus to join a bank, and lasted until lunch.
      - Was fired from a cannon twice daily, and then from the circus.
  - name: Racing driver
    speciality: Adventurer
    skills: [Drive, Mechanics, Gambling, Etiquette, Navigate, Fast Talk, Medicine]
    common_skills: [Perception, Brawl]
    signature_moves: [Handbrake Turn, On Two Wheels]
    equipment: [Red roadster, Driving gloves, Tyre lever, Stopwatch]
    background:
      - Learnt to drive in an ambulance, and has never seen the point of slowing down.
      - Led the Grand Prix until the last lap, then stopped for a hedgehog.
  - name: Fencing teacher
    speciality: Adventurer
    skills: [Fencing, Etiquette, Dance, History, Stagecraft, Climb, Languages]
    common_skills: [Melee Weapon, Jump, Ride]
    signature_moves: [Disarming Smile, Backwards Upstairs]
    equipment: [Sword stick, Wire mask, Visiting cards, Sticking plaster]
    background:
      - Has lost beautifully to every leading man in pictures.
      - Was champion of a country that has since been discontinued.
  - name: Mountain guide
    speciality: Adventurer
    skills: [Climb, Tracking, Navigate, Medicine, Animal Handling, Languages, Cookery]
    common_skills: [Jump, Ranged Weapon, Perception]
    signature_moves: [One-Handed Catch, Fingertip Traverse]
    equipment: [Ice axe, Climbing rope, Spirit stove, Field glasses]
    background:
      - Reached three famous summits first, carrying the men they are named after.
      - Met something on a glacier, and exchanges cards with it at New Year.
  - name: Radio gadgeteer
    speciality: Academic
    skills: [Radio, Mechanics, Codes, Science, Drive, Music, Climb]
    common_skills: [Perception, Search]
    gadgets:
      Wrist Wireless: {text: Talks to its twin across the city., limits: Picks up dance bands at awkward moments.}
      Long Ear: {reach: ranged, text: Hears a whisper through a wall., limits: A sneeze is agony.}
      Static Bomb: {reach: area, text: Jams every set and alarm bell., limits: Jams yours too.}
    signature_moves: [Crossed Wires]
    equipment: [Soldering iron, Headphones, Spare valves, Reel of wire]
    background:
      - Built a first wireless from a bedstead, and was answered.
      - Kept a station on the air through a hurricane, mostly by holding on to it.
  - name: Clockwork gadgeteer
    speciality: Academic
    skills: [Mechanics, Safe Cracking, Science, Haggle, History, Codes, Music]
    common_skills: [Pick Lock, Search]
    gadgets:
      Tin Mouse: {text: Scouts ahead and brings back small objects., limits: Runs for a minute. Attracts cats.}
      Spring Heels: {text: Clear a wall in one bound., limits: Landing is left to the wearer.}
      Cuckoo Pistol: {reach: ranged, text: Delivers a sharp wooden peck., limits: Also goes off on the hour.}
    signature_moves: [A Tap Just Here]
    equipment: [Eyeglass, Tiny screwdrivers, Oil can, Seven watches]
    background:
      - Made toys for a department store until one of them gave notice.
      - Wound the town hall clock for years, and found out what else it drives.
  - name: Weird physicist
    speciality: Academic
    skills: [Science, Research, Radio, Mechanics, Codes, Persuade, Languages]
    common_skills: [Ranged Weapon, Perception]
    weird_science:
      Levity Beam: {reach: ranged, sustained: true, text: Makes one thing weigh nothing., limits: The weight returns all at once.}
      Yesterday Lens: {text: Shows this spot as it was a day ago., limits: No sound. Upside down.}
      Pocket Magnet: {reach: area, text: Snatches up everything made of iron., limits: Does not take requests.}
    signature_moves: [Back of an Envelope]
    equipment: [Slide rule, Smoked goggles, Box of chalk, Accumulator]
    background:
      - Was asked to leave the university, and to bring back its east wing.
      - Disproved gravity on a Tuesday, and has been unable to repeat it.
  - name: Weird chemist
    speciality: Academic
    skills: [Science, Medicine, Cookery, Research, Photography, Haggle, Drive]
    common_skills: [Search, Ranged Weapon]
    weird_science:
      Bottled Fog: {reach: area, sustained: true, text: A pea-souper on demand., limits: Useless in a breeze.}
      Candour Drops: {text: The drinker answers one question truly., limits: And then will not stop talking.}
      Instant Rust: {reach: ranged, text: Ages a lock or a gun by a century., limits: Eats through its own bottle by dawn.}
    signature_moves: [Kitchen Chemistry]
    equipment: [Test tubes, Rubber apron, Litmus paper, False eyebrows]
    background:
      - Set out to improve marmalade, and is now watched by three governments.
      - Ran a chemist’s shop where the cough mixture cured things nobody had yet caught.
  - name: Archaeologist
    speciality: Academic
    skills: [History, Languages, Research, Climb, Codes, Haggle, Ghost Lore]
    common_skills: [Search, Ride, Brawl]
    signature_moves: [Mind That Step, Read the Small Print]
    equipment: [Trowel, Storm lantern, Field notebook, Measuring tape]
    background:
      - Spends every summer putting back what an eminent grandfather took.
      - Found a lost city, whose people asked to stay lost, and has kept quiet.
  - name: Police surgeon
    speciality: Academic
    skills: [Medicine, Science, Law, Persuade, Research, Streetwise, Drive]
    common_skills: [Perception, Search]
    signature_moves: [Time of Death, This Will Not Hurt]
    equipment: [Black bag, Magnifying glass, Chloroform, Bicycle]
    background:
      - Preferred patients who did not argue, until one of them sat up and did.
      - Wrote “murder” on a certificate after being told twice to write “measles”.
  - name: Codebreaker
    speciality: Academic
    skills: [Codes, Languages, Research, Radio, Gambling, Music, Etiquette]
    common_skills: [Search, Perception, Pick Lock]
    signature_moves: [Seven Across, Between the Lines]
    equipment: [Cipher wheel, Squared paper, Invisible ink, Pocket dictionary]
    background:
      - Set a newspaper crossword that accidentally recalled the fleet.
      - Spent six years in a room that officially held brooms.
  - name: Defence lawyer
    speciality: Academic
    skills: [Law, Persuade, Research, Streetwise, Etiquette, Stagecraft, Haggle]
    common_skills: [Perception, Search]
    signature_moves: [Objection!, Surprise Witness]
    equipment: [Briefcase, Blank writs, Fountain pen, Bail money]
    background:
      - Takes only innocent clients, and is paid largely in vegetables.
      - Once cross-examined a parrot, and got a confession from the judge.
  - name: Stage hypnotist
    speciality: Mystic
    skills: [Stagecraft, Persuade, Fast Talk, Medicine, Disguise, Gambling, Escapology]
    common_skills: [Perception, Hide, Pick Lock]
    spells:
      Heavy Eyelids: {reach: ranged, sustained: true, text: One listener stands dreaming., limits: Any bell breaks it.}
      You Never Saw Me: {text: Rubs out the last minute of a memory., limits: It comes back in dreams.}
      Mass Delusion: {reach: area, text: A crowd sees one thing that is not there., limits: Children are not fooled.}
    signature_moves: [Nothing Up My Sleeve]
    equipment: [Silver watch, Tailcoat, Playbills, Throat pastilles]
    background:
      - Played the halls for years before noticing that the stooge had never turned up.
      - Told a heckler to go and see the world, and still gets the postcards.
  - name: Ghost finder
    speciality: Mystic
    skills: [Ghost Lore, Research, History, Photography, Persuade, Tracking, Law]
    common_skills: [Search, Perception]
    spells:
      Cold Reading: {text: Feel the last strong emotion in a room., limits: You catch it for an hour.}
      Ring of Salt: {reach: area, sustained: true, text: Nothing uncanny can cross the line., limits: Rain is fatal to it.}
      Borrowed Poltergeist: {reach: ranged, text: Hurls the crockery at a foe., limits: There must be crockery.}
    signature_moves: [Notice to Quit]
    equipment: [Salt cellar, Thermometer, Ball of thread, Flask of cocoa]
    background:
      - Surveys houses for damp, dry rot and the previous owners.
      - Grew up in a haunted rectory, and was largely raised by the ghost.
  - name: Tea-leaf reader
    speciality: Mystic
    skills: [Persuade, Streetwise, Cookery, Ghost Lore, Haggle, Gambling, Medicine]
    common_skills: [Perception, Melee Weapon]
    spells:
      A Minute Ahead: {text: See what will happen if that door is opened., limits: Needs a fresh pot.}
      Run of Bad Luck: {reach: ranged, text: A foe’s braces or gun or nerve gives way., limits: The luck must be paid back.}
      Lost Property: {text: Learn which way a missing thing lies., limits: Its owner must ask nicely.}
    signature_moves: [Tell Me All About It]
    equipment: [Travelling teapot, Best china cup, Almanac, Stout umbrella]
    background:
      - Kept a tea room until the cups began giving next week’s headlines.
      - Foresaw the Crash, told everybody, and was not forgiven.
  - name: Uncanny musician
    speciality: Mystic
    skills: [Music, Streetwise, Dance, Stagecraft, Gambling, Fast Talk, Radio]
    common_skills: [Brawl, Perception]
    spells:
      Dance Till Dawn: {reach: area, sustained: true, text: All who hear it have to dance., limits: Friends included.}
      Top C: {reach: ranged, text: One note shatters glass or a lock., limits: Leaves you hoarse for the scene.}
      Old Sweet Song: {text: A listener remembers being good., limits: Wears off with the last chorus.}
    signature_moves: [Take It from the Top]
    equipment: [Battered cornet, Tuning fork, Union card, White dinner jacket]
    background:
      - Bought a cornet from a pawnshop that was not there the next day.
      - Played a wrong note in 1933, and something has been requesting it ever since.
  - name: Occult bookseller
    speciality: Mystic
    skills: [Research, Ghost Lore, Languages, History, Haggle, Codes, Etiquette]
    common_skills: [Search, Hide]
    spells:
      Word of Opening: {text: A door remembers that it used to be ajar., limits: Each word works only once.}
      Paper Birds: {reach: area, sustained: true, text: Loose pages rise in a blinding flock., limits: It costs a good book.}
      Marginal Note: {reach: ranged, text: Your words appear on any page., limits: In your own dreadful handwriting.}
    signature_moves: [It Fell Open There]
    equipment: [Chained book, Reading lamp, Cotton gloves, Paper knife]
    background:
      - Keeps a shop whose chief business is not selling certain books.
      - Read one footnote aloud, and has been making amends for it since.
  - name: Weather worker
    speciality: Mystic
    skills: [Navigate, Sailing, Swim, Animal Handling, Tracking, Climb, Ghost Lore]
    common_skills: [Perception, Brawl]
    spells:
      Whistle a Wind: {reach: area, sustained: true, text: A gale blows where you point., limits: Needs an open window at least.}
      Small Lightning: {reach: ranged, text: A spark leaps from your finger., limits: Only in dry socks.}
      Sea Fret: {reach: area, text: Mist hides you and your friends., limits: Everyone smells of kippers.}
    signature_moves: [Smell the Way Home]
    equipment: [Knotted cord, Barometer, Sou’wester, Tin whistle]
    background:
      - Kept a lighthouse for nine years, and got on speaking terms with the weather.
      - Was dismissed by the weather bureau for making the forecasts come true.
  - name: Dream walker
    speciality: Mystic
    skills: [Medicine, Persuade, Ghost Lore, Languages, Research, Disguise, Dance]
    common_skills: [Hide, Perception]
    spells:
      Night Visit: {reach: ranged, text: Step into a sleeper’s dream and look round., limits: You arrive in pyjamas.}
      Catching Yawn: {reach: area, text: Everyone grows slow and drowsy., limits: Coffee is proof against it.}
      Out of Body: {sustained: true, text: Drift unseen through walls., limits: Somebody must mind the body.}
    signature_moves: [Bedside Manner]
    equipment: [Alarm clock, Eye mask, Dream diary, Small pillow]
    background:
      - Slept through the whole of 1929, and made useful contacts.
      - Was a night nurse, until the patients began saying thank you for the dreams.
