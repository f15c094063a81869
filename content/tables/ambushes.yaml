situations:
  - title: The {place} Sniper
    kind: ambush
    text: A spot of reflected light wanders over the {cover} and settles on your tie.
    foes: [{name: Sniper, wounds: 6}]
    skills: [Hide, Ranged Weapon]
    perception: {minimal: "Glass glints on the {above}.", most: The rifle is slow to reload., all: The aim is on someone behind you.}
    consequence: A shot wings the {local}.
    secret: The target is the assassin at the heroes’ backs, sent by {villain}.
  - title: The {place} Pram
    kind: ambush
    needs: [crowd]
    text: A nanny asks you to mind the pram. The baby has a cigar and a revolver.
    foes: [{name: Nanny and Baby, count: 2, wounds: 5}]
    skills: [Brawl, Streetwise]
    perception: {minimal: The pram rides very low., most: Its brake is off and the floor slopes., all: The blanket is stuffed with banknotes.}
    consequence: The pram rolls off with a hero in it.
    secret: They are retiring tonight on money stolen from {villain}, and fear pursuit.
  - title: The {place} Net
    kind: ambush
    text: Your name is chalked on the ground, beside a neat cross. Something creaks.
    foes: [{name: Trapper, count: 2, wounds: 5}]
    skills: [Jump, Melee Weapon]
    perception: {minimal: "A rope runs up to the {above}.", most: Two men are holding the other end., all: A crate stands ready with air holes.}
    consequence: The net goes up with two heroes inside.
    secret: The crate is addressed to {villain}. Getting caught is the quickest way in.
  - title: The {place} Blackout
    kind: ambush
    needs: [indoors]
    text: Every light goes out. Three pairs of green goggles open in the dark.
    foes: [{name: Night man, count: 3, wounds: 4}]
    skills: [Perception, Hide, Science]
    perception: {minimal: Their goggles hum as they come near., most: Any bright light would blind them., all: A hand slips something into your coat.}
    consequence: When the lights return, one hero is missing.
    secret: They came to plant {prize} on a hero. The police are two minutes away.
  - title: The {place} Samaritan
    kind: ambush
    text: An old man lies groaning by the {cover}. “Closer,” he whispers. “All of you.”
    foes: [{name: Footpad, count: 3, wounds: 4}]
    skills: [Medicine, Brawl]
    perception: {minimal: The blood smells of raspberries., most: Two more pairs of boots wait nearby., all: His wrist is chained to the spot.}
    consequence: A hero’s wallet and papers are gone.
    secret: The bait is a prisoner, {person}, who knows the way into their den.
  - title: The {place} Portrait
    kind: ambush
    needs: [crowd]
    text: A photographer waves you together. “Back a little. A little more. Hold it!”
    foes: [{name: Photographer, wounds: 6}]
    skills: [Jump, Photography]
    perception: {minimal: That is far too much flash powder., most: The lens has rifling., all: A list of sitters is half crossed out.}
    consequence: The flash leaves a hero dazzled for the scene.
    secret: The next name on the list is {person}, who sits for a portrait at nine.
  - title: The {place} Taxi
    kind: ambush
    needs: [street]
    text: A taxi draws up unasked. Its doors fly open, and so do two overcoats.
    foes: [{name: Gunman, count: 2, wounds: 5}]
    skills: [Drive, Ranged Weapon, Hide]
    perception: {minimal: Its number plate is wet paint., most: The key is still in the dashboard., all: The meter has run for exactly six miles.}
    consequence: The taxi leaves with a hero in the boot.
    secret: Six miles back along the coast road is the house of {villain}.
  - title: The {place} Divers
    kind: ambush
    needs: [water]
    text: Bubbles break alongside. A brass helmet rises, then a harpoon gun.
    foes: [{name: Diver, count: 2, wounds: 6}]
    skills: [Swim, Melee Weapon]
    perception: {minimal: Lead boots make them very slow., most: Their air hoses lie within reach., all: The hoses lead down and not up.}
    consequence: A harpoon line drags a hero under.
    secret: A submarine lies below, waiting to take {prize} aboard.
  - title: The {place} Statues
    kind: ambush
    needs: [grand]
    text: There were two marble statues here a moment ago. Now there are five.
    foes: [{name: Living statue, count: 3, wounds: 4}]
    skills: [Perception, Brawl, Stagecraft]
    perception: {minimal: One statue has goose pimples., most: They leave white prints on everything., all: Older prints lead to a wall panel.}
    consequence: A hero shatters one of the real statues.
    secret: They have posed here all week, and heard where {person} hid {prize}.
  - title: The {place} Toast
    kind: ambush
    needs: [indoors, crowd]
    text: A waiter brings drinks “from a friend”, and waits to see you swallow.
    foes: [{name: Poisoner, wounds: 6}]
    skills: [Medicine, Science, Fast Talk]
    perception: {minimal: The lemon slices have turned blue., most: He has a needle under his napkin., all: A second tray has just gone by.}
    consequence: The {local} helpfully drinks one.
    secret: The second tray is for {person}. The antidote is in his cufflink.
  - title: The {place} Doubles
    kind: ambush
    text: Three strangers step from the {cover}, wearing your clothes and your faces.
    foes: [{name: Double, count: 3, wounds: 4}]
    skills: [Disguise, Brawl]
    perception: {minimal: Their partings are on the wrong side., most: They can only copy what you do., all: One carries your diary for next week.}
    consequence: The {local} seizes the wrong one of a pair.
    secret: They are to replace the heroes, and collect {prize} in their name.
  - title: The {place} Telephone
    kind: ambush
    needs: [indoors]
    text: A telephone rings. It is for you. “Stand just there, please,” says the voice.
    foes: [{name: Cosh man, count: 2, wounds: 5}]
    skills: [Jump, Radio, Brawl]
    perception: {minimal: You hear the voice in both ears., most: "Two shadows wait behind the {cover}.", all: "The wire runs up to the {above}."}
    consequence: The cord whips round a hero’s wrist.
    secret: The caller is {villain}, in person, and has only one way down.
  - title: The {place} Mourners
    kind: ambush
    needs: [street]
    text: A funeral halts beside you. The bearers open the coffin. It is your size.
    foes: [{name: Pallbearer, count: 3, wounds: 5}]
    skills: [Brawl, Jump]
    perception: {minimal: The widow needs a shave., most: Their guns are still under the wreaths., all: The brass plate gives tomorrow’s date.}
    consequence: The lid closes on a hero, and the hearse moves off.
    secret: One hero is wanted alive until tomorrow, to open a lock for {villain}.
  - title: The {place} Acrobats
    kind: ambush
    text: A voice on the {above} cries “Hup!” Three sisters in tights drop around you.
    foes: [{name: Acrobat, count: 3, wounds: 3}]
    skills: [Jump, Climb, Brawl]
    perception: {minimal: Chalk dust sifts down first., most: Each move is called by the eldest., all: They leave a gap for a fourth.}
    consequence: A hero is passed upwards, hand to hand.
    secret: Their youngest is a hostage of {villain}. The ransom is the heroes.
  - title: The {place} Sleep
    kind: ambush
    needs: [indoors]
    text: There is a smell of violets. The {local} yawns and folds up. Masks appear.
    foes: [{name: Gas man, count: 2, wounds: 5}]
    skills: [Science, Medicine, Brawl]
    perception: {minimal: The gas hugs the floor., most: Their masks are held by one strap., all: "The {local} is peeping."}
    consequence: A hero drops off and talks in their sleep.
    secret: The {local} took the antidote beforehand, and was paid in new gold coin.
  - title: The {place} Hunter
    kind: ambush
    needs: [quiet]
    text: A horn sounds. “I shall count to twenty,” calls a cheerful voice. “Nineteen.”
    foes: [{name: Huntress, wounds: 9}]
    skills: [Hide, Tracking, Ranged Weapon]
    perception: {minimal: "A snare is set at the {exit}.", most: She will not shoot a sitting target., all: Her cartridges hold sleeping darts.}
    consequence: A snare hoists a hero by the heel.
    secret: She keeps her word. Outwit her, and she will hunt {villain} instead.
  - title: The {place} Hook
    kind: ambush
    needs: [works]
    text: A motor coughs. A hook the size of an anchor swings at you out of the gloom.
    foes: [{name: Winch man, wounds: 6}]
    skills: [Jump, Mechanics, Climb]
    perception: {minimal: It takes a long time to swing back., most: "He works it from the {above}.", all: He is keeping you from one corner.}
    consequence: The hook catches a collar and keeps going.
    secret: Under a tarpaulin in that corner lies {person}, tied up and very cross.
  - title: "{place} Inspection"
    kind: ambush
    needs: [aboard]
    text: “Tickets, please.” Two inspectors study yours sadly. “You get off here.”
    foes: [{name: False inspector, count: 2, wounds: 5}]
    skills: [Brawl, Fast Talk]
    perception: {minimal: They have asked nobody else., most: "They have unbolted the {exit}.", all: Your tickets have a pinhole in them.}
    consequence: A hero ends up on the wrong side of the {exit}.
    secret: The booking clerk, {person}, marks the tickets of those who know too much.
  - title: The {place} Fan Club
    kind: ambush
    needs: [crowd]
    text: “It’s them!” Autograph hunters close in, holding their pens like daggers.
    foes: [{name: False admirers, count: 10, mob: true, wounds: 10}]
    skills: [Fast Talk, Brawl, Disguise]
    perception: {minimal: All the albums are brand new., most: "They are herding you to the {exit}.", all: The page to sign is a folded document.}
    consequence: A newsreel films the heroes striking their fans.
    secret: It is a confession to the theft of {prize}, lacking only signatures.
  - title: The {place} Swarm
    kind: ambush
    text: A gift box on the ground chimes and unfolds. Out pour clockwork wasps.
    foes: [{name: Clockwork wasps, count: 30, mob: true, wounds: 9}]
    skills: [Mechanics, Melee Weapon, Hide]
    perception: {minimal: They make for anything that ticks., most: They are already running down., all: Each is signed with tiny initials.}
    consequence: A sting leaves one arm numb for the scene.
    secret: The toymaker {person} is a prisoner, and has engraved the address inside.

twists:
  - {kind: ambush, all: Your own route is pencilled on a cuff., secret: "Only {person} knew that the heroes were coming, and did not tell willingly."}
  - {kind: ambush, all: A dropped note describes other people., secret: "Wrong victims. The right ones arrive in five minutes, with {prize}."}
  - {kind: ambush, all: "The {exit} has been left clear.", secret: "The heroes are meant to run, and to lead {villain} to their hideout."}
  - {kind: ambush, all: Something is pinned under your collar., secret: "A tiny transmitter has given the heroes away since breakfast. It works both ways."}
  - {kind: ambush, all: "The {local} has new shoes.", secret: "The {local} sold the heroes for ten dollars, and would sell the buyer for five."}
  - {kind: ambush, all: A reward poster lies underfoot., secret: "There is a price on the heroes, to be claimed from {villain} at midnight."}
  - {kind: ambush, all: The attack is aimed at one hero’s bag., secret: "Unknown to its owner, {prize} was slipped into that bag this morning."}
  - {kind: ambush, all: "A mirror flashes from the {above}.", secret: "A stranger, {person}, is trying to warn the heroes, and will pay for it."}
  - {kind: ambush, all: A doctor is waiting with a stretcher., secret: "The heroes are wanted unharmed. Only they can save the life of {villain}."}
  - {kind: ambush, all: Sandwich papers show a two-day wait., secret: "The trap was set before the heroes chose to come. Their last clue was a forgery."}
  - {kind: ambush, all: The orders are in a hero’s handwriting., secret: "A forger, {person}, has been living as that hero for a month."}
  - {kind: ambush, all: A constable is looking the other way., secret: "The whole night shift is in the pay of {villain}. Do not call the police."}
  - {kind: ambush, all: "A notary watches from the {exit}.", secret: "One hero inherits {prize} at midnight, if alive. A cousin is next in line."}
  - {kind: ambush, all: Half a banknote lies on the ground., secret: "The other half is paid when the job is done. Whoever brings this one meets the boss."}
  - {kind: ambush, all: "Fresh digging shows by the {cover}.", secret: "The heroes have blundered on to the spot where {prize} is hidden."}
  - {kind: ambush, all: A pigeon waits in a basket., secret: "It is to carry word of the heroes’ end to {villain}. Any message would do."}
