situations:
  - title: The {place} Inferno
    kind: hazard
    needs: [indoors]
    text: Smoke curls from the {cover}. Then the fire stands up between you and the door.
    skills: [Jump, Climb, Science]
    perception: {minimal: The air is clear near the floor., most: "The {exit} has not caught yet.", all: It began in three places at once.}
    consequence: The {above} falls in flames across the way out.
    secret: The fire is meant to hide the theft of {prize}.
  - title: The {place} Bomb
    kind: hazard
    text: Somebody has left a hatbox by the {cover}. Hats do not usually tick.
    skills: [Mechanics, Pick Lock, Science]
    perception: {minimal: The clock shows three minutes., most: The red wire is only for show., all: The shop’s label is still on the lid.}
    consequence: The ticking doubles its speed.
    secret: The milliner, {person}, remembers exactly who bought that box.
  - title: The {place} Surge
    kind: hazard
    needs: [water]
    text: The water draws back with a long sigh. Then you see it returning, all at once.
    skills: [Swim, Climb, Sailing]
    perception: {minimal: You have a slow count of twenty., most: "The {above} will stay dry.", all: The wave has perfectly square corners.}
    consequence: The backwash takes a hero’s best equipment.
    secret: It is a trial of a tide engine. Next, {villain} will send the city a bill.
  - title: The {place} Cable
    kind: hazard
    text: A power cable snaps and comes dancing towards you, spitting blue.
    skills: [Jump, Radio, Mechanics]
    perception: {minimal: There is a puddle at your feet., most: "The switch is by the {exit}.", all: A second line is spliced on to it.}
    consequence: A hero is thrown clear, smoking gently.
    secret: The stolen current feeds a workshop belonging to {villain}. Follow the wire.
  - title: The {place} Tiger
    kind: hazard
    text: A travelling cage stands open. On top of the {cover}, a striped tail twitches.
    skills: [Animal Handling, Hide]
    perception: {minimal: She is more frightened than hungry., most: She sits whenever anyone claps., all: Her collar has a hidden pocket.}
    consequence: She takes a liking to one hero, and follows.
    secret: Nobody searches a tiger. Her collar holds a map to {prize}.
  - title: The {place} Collapse
    kind: hazard
    text: A bolt lands at your feet, then another. The {above} is coming down.
    skills: [Jump, Mechanics]
    perception: {minimal: It is leaning to the left., most: "The {local} is right underneath.", all: The bolts have been neatly unscrewed.}
    consequence: A beam pins a hero’s leg.
    secret: It was meant for the {local}, who is to testify against {villain}.
  - title: The {place} Runaway
    kind: hazard
    needs: [street]
    text: A lorry marked DYNAMITE rolls gently past. There is nobody at the wheel.
    skills: [Drive, Jump, Ride]
    perception: {minimal: The cab door is swinging open., most: A heap of sand lies just ahead., all: Half of the load is missing.}
    consequence: One crate bounces off the tailboard.
    secret: The blast would hide the theft of the other half, now under the city bank.
  - title: The {place} Boiler
    kind: hazard
    needs: [works]
    text: A boiler begins to sing. Its needle goes round once and falls off.
    skills: [Mechanics, Science]
    perception: {minimal: The rivets will go from the top down., most: The relief valve is behind the steam., all: A lucky coin is wedged in the valve.}
    consequence: Scalding steam fills the {exit}.
    secret: Everyone here knows whose coin that is. It was stolen to frame {person}.
  - title: The {place} Stampede
    kind: hazard
    needs: [crowd]
    text: Somebody screams “Plague!” Everyone makes for the {exit}, by way of you.
    skills: [Persuade, Climb, Brawl]
    perception: {minimal: A small boy has fallen., most: One firm voice could turn them., all: The screamer is strolling the other way.}
    consequence: The crowd sweeps one hero far from the rest.
    secret: The screamer wants one minute alone with the {local}’s keys.
  - title: The {place} Frost
    kind: hazard
    text: Your breath turns white. Ice is racing over the {cover}, and up your shoes.
    skills: [Science, Jump]
    perception: {minimal: It spreads from one dropped flask., most: It will not cross salt., all: The flask is numbered 3 of 12.}
    consequence: A hero is frozen to the spot, quite literally.
    secret: The other eleven are on their way to the reservoir, with {villain}.
  - title: The {place} Lightning
    kind: hazard
    needs: [outdoors]
    text: Your hair lifts. Lightning strikes once, twice, three times, each bolt nearer.
    skills: [Science, Jump, Radio]
    perception: {minimal: It strikes every ten seconds exactly., most: "The {above} would draw it off.", all: Your new cufflinks are humming.}
    consequence: A near miss magnetises a hero for the day.
    secret: That anonymous gift came from {villain}, and calls down the storm.
  - title: The {place} Ceiling
    kind: hazard
    needs: [indoors, quiet]
    text: A tile clicks underfoot. The doors slam, and the ceiling starts down to meet you.
    skills: [Pick Lock, Mechanics, Search]
    perception: {minimal: The gears are behind one panel., most: "The {cover} will hold it a while.", all: One corner has no scratches at all.}
    consequence: The wrong lever starts the walls as well.
    secret: That corner is a lift, and goes down to the strongroom of {villain}.
  - title: The {place} Dangler
    kind: hazard
    text: A cry from overhead! The {local} hangs from the {above} by one brace.
    skills: [Climb, Jump]
    perception: {minimal: The button is about to go., most: Four coats would make a safety net., all: One fist stays shut even now.}
    consequence: Now there are two people dangling.
    secret: In that fist is a cufflink, torn from whoever pushed. It belongs to {person}.
  - title: The {place} Sinkhole
    kind: hazard
    needs: [street]
    text: The ground sags like a hammock. One by one, the {cover} slide out of sight.
    skills: [Jump, Climb]
    perception: {minimal: The crack is running in a straight line., most: A water main still spans the gap., all: Something down there has headlamps.}
    consequence: A hero slides down into the dark.
    secret: A digging machine is passing below, on its way to steal {prize}.
  - title: The {place} Creeper
    kind: hazard
    needs: [indoors]
    text: A potted vine bursts its pot, crosses the floor, and takes you by the ankle.
    skills: [Melee Weapon, Science]
    perception: {minimal: It grows towards noise., most: It all springs from one soft bulb., all: A gift tag hangs from the stem.}
    consequence: It flowers, and the pollen brings sleep.
    secret: Six more were delivered today, one to each judge who sentenced {villain}.
  - title: "{place} Full Ahead"
    kind: hazard
    needs: [aboard]
    text: The engines rise to a scream. Word comes back that nobody is at the controls.
    skills: [Mechanics, Drive, Fly Aeroplane]
    perception: {minimal: The door to the controls is wedged., most: There is a way round on the outside., all: The throttle is moving by itself.}
    consequence: The throttle snaps off, wide open.
    secret: A wireless box is steering, and its operator, {person}, is still aboard.
  - title: The {place} Fog
    kind: hazard
    needs: [outdoors]
    text: A green fog comes on against the wind. Where it passes, the paint blisters.
    skills: [Science, Medicine, Climb]
    perception: {minimal: It rises no higher than your chest., most: Wet cloth is not harmed by it., all: A figure in a mask is taking notes.}
    consequence: A lungful takes a hero’s voice for an hour.
    secret: The chemist, {person}, is horrified by the results and ready to confess.
  - title: The {place} Crash
    kind: hazard
    needs: [street]
    text: A mail plane coughs overhead, falls silent, and picks you as its landing ground.
    skills: [Jump, Fly Aeroplane, Radio]
    perception: {minimal: The pilot is looking for a signal., most: "There is just room past the {cover}.", all: The wings are full of bullet holes.}
    consequence: Burning petrol spreads towards the {cover}.
    secret: The pilot carries {prize}, and whoever fired is two minutes behind.
  - title: The {place} Note
    kind: hazard
    needs: [grand]
    text: A thin note climbs beyond hearing. Every piece of glass begins to shiver.
    skills: [Music, Radio, Hide]
    perception: {minimal: The small panes will go first., most: It comes from a locked gramophone., all: One woman put in earplugs beforehand.}
    consequence: Every lens and bottle that the heroes own bursts.
    secret: She needs only one pane to break, the one that guards {prize}.
  - title: The {place} Vipers
    kind: hazard
    text: A basket marked FIGS falls over. The figs uncoil and spread out, hissing.
    skills: [Animal Handling, Jump, Medicine]
    perception: {minimal: They are making for the warmest spot., most: Only the small brown one is deadly., all: The basket has a false bottom.}
    consequence: One goes up a trouser leg.
    secret: The snakes were guarding {prize}. Their owner will be along shortly.

twists:
  - {kind: hazard, all: "A stopwatch clicks on the {above}.", secret: "This is a rehearsal. On Friday {villain} will do the same to the Mayor."}
  - {kind: hazard, all: "The {local} was ready for this.", secret: "The {local} arranged it, hoping to be a hero, and has now frozen with fright."}
  - {kind: hazard, all: A man is already filling in a claim form., secret: "It is the fourth such accident to be insured by {person} this month."}
  - {kind: hazard, all: "Someone is trapped behind the {cover}.", secret: "The victim is {villain}, in disguise, who will hate owing the heroes a life."}
  - {kind: hazard, all: One of your own gloves lies at the scene., secret: "The heroes are to be blamed. Three paid witnesses have learnt their lines."}
  - {kind: hazard, all: A warning is chalked where you stand., secret: "Someone close to {villain} is trying to help, and signs with a small star."}
  - {kind: hazard, all: "A hidden door has shaken open.", secret: "It really is an accident, and has laid bare the hiding place of {prize}."}
  - {kind: hazard, all: "A ransom note is pinned to the {exit}.", secret: "The owners would not pay {villain}. There will be worse at noon tomorrow."}
  - {kind: hazard, all: A guard has left his post to help., secret: "That was the plan. Nobody is now watching {prize}."}
  - {kind: hazard, all: A schoolgirl is hiding a screwdriver., secret: "She only wanted to see what would happen. She is a genius, and can undo it."}
  - {kind: hazard, all: An empty pair of shoes stands ready., secret: "It is staged so that {person} can be presumed dead and start again."}
  - {kind: hazard, all: A newsreel crew was here beforehand., secret: "Their director buys disasters in advance from {villain}."}
  - {kind: hazard, all: A cigar still burns where someone waited., secret: "It was meant for {person}, who was late, and is just arriving."}
  - {kind: hazard, all: A surveyor watches with a smile., secret: "A buyer wants this property cheap, because of what is hidden in it."}
  - {kind: hazard, all: A horoscope foretells it to the minute., secret: "The astrologer’s column is how {villain} sends orders to the gang."}
  - {kind: hazard, all: "A limping figure leaves by the {exit}.", secret: "The culprit was hurt setting this up, and must find a doctor tonight."}
