situations:
  - title: The {place} Duel
    kind: fight
    text: A woman in grey tosses you a sabre. “I dislike killing the unarmed.”
    foes: [{name: Duellist, wounds: 8}]
    skills: [Melee Weapon, Fencing]
    perception: {minimal: She favours her left knee., most: She salutes before every lunge., all: "Her eyes keep going to the {exit}."}
    consequence: A flick of her wrist sends a hero’s weapon flying.
    secret: She is buying time for her brother, who is making off with {prize}.
  - title: "{place} Protection"
    kind: fight
    text: Three men are explaining insurance to the {local}, with crowbars.
    foes: [{name: Racketeer, count: 3, wounds: 4}]
    skills: [Brawl, Streetwise]
    perception: {minimal: Only one of them is enjoying it., most: The others will run if he falls., all: His receipt book lists two sets of sums.}
    consequence: They take the {local} along as security.
    secret: He is cheating {villain}, and would sooner talk than have it known.
  - title: The {place} Automaton
    kind: fight
    text: An iron man wades through the {cover}. Its operator trots along behind.
    foes: [{name: Automaton, wounds: 12}]
    skills: [Mechanics, Radio, Melee Weapon]
    perception: {minimal: It turns very slowly to the left., most: A thin aerial sticks out of its neck., all: The operator’s switches do nothing.}
    consequence: It picks up a hero and will not put them down.
    secret: It slipped its controls an hour ago, and is looking for its maker, {person}.
  - title: The {place} Snatch
    kind: fight
    text: Two bogus nurses are strapping a furious professor to a stretcher.
    foes: [{name: Kidnapper, count: 2, wounds: 5}]
    skills: [Brawl, Medicine]
    perception: {minimal: Nurses seldom wear knuckledusters., most: One has a chloroform pad ready., all: The professor’s beard is coming off.}
    consequence: A hero gets the chloroform, and the stretcher.
    secret: The victim is a decoy, {person}. The real professor has {prize}.
  - title: "{place} Free-for-All"
    kind: fight
    needs: [crowd]
    text: Two wedding parties have met, and the first bottle is already in the air.
    foes: [{name: Wedding guests, count: 14, mob: true, wounds: 12}]
    skills: [Brawl, Persuade]
    perception: {minimal: Nobody knows who started it., most: Both sides obey one tiny grandmother., all: One guest is calmly picking pockets.}
    consequence: A hero is hit by the cake and mistaken for the groom.
    secret: The row was staged, so that every pocket could be searched for {prize}.
  - title: The {place} Strongman
    kind: fight
    text: A huge man fills the {exit}. He folds his jacket, and then a poker.
    foes: [{name: Strongman, wounds: 12}]
    skills: [Brawl, Persuade]
    perception: {minimal: He is short of breath already., most: Without his glasses he is lost., all: He apologises under his breath.}
    consequence: He hangs a hero from the {above} by the belt.
    secret: His performing dog is held by {villain}. Offer a rescue and he changes sides.
  - title: The {place} Stick-Up
    kind: fight
    needs: [crowd]
    text: “Hands up, all!” Three bandits in pig masks are passing round a sack.
    foes: [{name: Bandit, count: 3, wounds: 4}]
    skills: [Ranged Weapon, Brawl, Fast Talk]
    perception: {minimal: The smallest one gives the orders., most: Two of the guns are carved from soap., all: They take keys and leave the diamonds.}
    consequence: The one real gun goes off.
    secret: Somebody here has the key to the box that holds {prize}.
  - title: The {place} Ritual
    kind: fight
    needs: [quiet]
    text: A ring of hooded figures stops chanting. Every hood turns your way.
    foes: [{name: Hooded circle, count: 9, mob: true, wounds: 10}]
    skills: [Brawl, Ghost Lore]
    perception: {minimal: They keep treading on their robes., most: They dare not cross their own chalk line., all: The high priest is reading from a menu.}
    consequence: A scuffed chalk line lets something out.
    secret: The order is a swindle run by {villain}. Tonight, alas, the chant works.
  - title: "{place} Firebugs"
    kind: fight
    text: Two men are sloshing paraffin over the {cover}. One pats his pockets.
    foes: [{name: Firebug, count: 2, wounds: 5}]
    skills: [Brawl, Jump]
    perception: {minimal: They have one match between them., most: "A fire bucket hangs by the {exit}.", all: They were let in with the owner’s key.}
    consequence: The match strikes.
    secret: The owner owes {villain} a fortune, and the insurance runs out tomorrow.
  - title: The {place} Knife Act
    kind: fight
    text: A knife pins your hat to the {cover}. A spangled man fans out six more.
    foes: [{name: Knife thrower, wounds: 7}]
    skills: [Jump, Ranged Weapon, Stagecraft]
    perception: {minimal: He counts aloud before each throw., most: He has never learnt to hit anybody., all: The first knife has a note round its hilt.}
    consequence: A hero is pinned by both sleeves.
    secret: He is being watched. The note says where {villain} keeps {prize}.
  - title: "{place} Smugglers"
    kind: fight
    needs: [water]
    text: A crate marked HYMN BOOKS bursts, spilling rifles. Its porters reach for them.
    foes: [{name: Smuggler, count: 3, wounds: 4}]
    skills: [Brawl, Melee Weapon, Sailing]
    perception: {minimal: The rifles are still packed in grease., most: A launch is waiting with its lamps out., all: The crate bears a police seal.}
    consequence: The launch opens fire on everybody.
    secret: The guns came from the evidence store. Sergeant {person} signed them out.
  - title: The {place} Phantom
    kind: fight
    needs: [quiet]
    text: Footprints cross towards you with nobody in them. A cosh rises into the air.
    foes: [{name: Unseen man, wounds: 7}]
    skills: [Perception, Science, Brawl]
    perception: {minimal: He has a dreadful cold., most: Dust and water cling to him., all: His left hand is fading back into view.}
    consequence: He slips away, and a hero punches a friend.
    secret: He needs a dose every hour, and only {villain} has the formula.
  - title: The {place} Impostors
    kind: fight
    text: Three constables ask you to come quietly. They have drawn their pistols already.
    foes: [{name: False constable, count: 3, wounds: 4}]
    skills: [Brawl, Law, Streetwise]
    perception: {minimal: All three wear the same number., most: Their handcuffs are stage props., all: "Something thumps behind the {cover}."}
    consequence: A hero is handcuffed to the {exit}.
    secret: The real constables are tied up close by, and overheard the whole plan.
  - title: The {place} Ray
    kind: fight
    text: A woman in goggles melts the {exit} with a brass lamp, and swings it on you.
    foes: [{name: Ray gunner, wounds: 7}]
    skills: [Science, Jump, Ranged Weapon]
    perception: {minimal: The lamp whines before it fires., most: The beam bounces off anything shiny., all: Its dial is creeping into the red.}
    consequence: The beam cuts the legs from the {above}.
    secret: This is a sales demonstration, and {villain} is watching from the {above}.
  - title: The {place} Pack
    kind: fight
    needs: [street]
    text: A gamekeeper slips three leashes. The hounds have been given your scarf.
    foes: [{name: Hound, count: 3, wounds: 3}]
    skills: [Animal Handling, Climb, Jump]
    perception: {minimal: They are thin and badly kept., most: They answer only to his whistle., all: "One collar says “{person}”."}
    consequence: The hounds tree a hero on the {above}.
    secret: The dogs are stolen. Set free, they will lead the way to their captive owner.
  - title: "{place} Wreckers"
    kind: fight
    needs: [works]
    text: Men with sledgehammers are smashing the machinery, working from a list.
    foes: [{name: Wrecker, count: 3, wounds: 5}]
    skills: [Melee Weapon, Mechanics]
    perception: {minimal: They are slow to recover from a swing., most: One lever would set it all moving., all: They peer inside each thing they break.}
    consequence: A wild swing starts the machinery.
    secret: A dying courier hid {prize} in the last machine on their list.
  - title: The {place} Mutiny
    kind: fight
    needs: [aboard]
    text: Half the crew put on green armbands. “There is a change of destination.”
    foes: [{name: Mutineers, count: 8, mob: true, wounds: 12}]
    skills: [Brawl, Persuade]
    perception: {minimal: The cook has joined without enthusiasm., most: Only the ringleader has cartridges., all: They all glance at one passenger.}
    consequence: The loyal crew take the heroes for mutineers.
    secret: The mild passenger with the crossword is {villain}.
  - title: The {place} Quartet
    kind: fight
    needs: [indoors]
    text: Three musicians open their cases. There is not a violin among them.
    foes: [{name: Gunman, count: 3, wounds: 4}]
    skills: [Ranged Weapon, Hide, Music]
    perception: {minimal: They wait for the leader’s downbeat., most: "The {cover} would stop a bullet.", all: There are four music stands.}
    consequence: A stray burst puts out every light.
    secret: The fourth player is on the {above}, taking aim at {person}.
  - title: The {place} Armour
    kind: fight
    needs: [grand]
    text: An ornamental suit of armour steps off its plinth and hefts its axe.
    foes: [{name: Armoured thief, wounds: 10}]
    skills: [Melee Weapon, History]
    perception: {minimal: It is breathing heavily., most: Once down it could never get up., all: Something rattles in its left leg.}
    consequence: It topples, with a hero underneath.
    secret: The thief has been stuck inside since Tuesday, along with {prize}.
  - title: The {place} Riders
    kind: fight
    needs: [street]
    text: Two motorcycles circle you, closer each time. The riders swing chains.
    foes: [{name: Rider, count: 2, wounds: 5}]
    skills: [Ride, Jump, Drive]
    perception: {minimal: The ground is slick on the turn., most: A rope lies just where they cross., all: One has a despatch case on his back.}
    consequence: A chain catches a hero and tows them away.
    secret: They are couriers for {villain}, and the case holds tomorrow’s orders.

# A twist replaces a situation's last reveal and secret when that situation comes round again.
twists:
  - {kind: fight, all: A getaway driver’s cap lies trampled., secret: "Their way out has left without them. They will trade {villain} for a lift."}
  - {kind: fight, all: "A film camera whirrs on the {above}.", secret: "It is all being filmed, so that {villain} can study how the heroes fight."}
  - {kind: fight, all: "The {local} is signalling to the foe.", secret: "The {local} is in charge here, and will play the victim afterwards."}
  - {kind: fight, all: "Someone is creeping out by the {exit}.", secret: "Under cover of the noise, {person} is stealing {prize}."}
  - {kind: fight, all: Every blow stops just short., secret: "It is an audition. Win, and {villain} offers the heroes a job."}
  - {kind: fight, all: "A child is hiding among the {cover}.", secret: "The child saw who took {prize}, and trusts whoever fights fair."}
  - {kind: fight, all: A dropped photograph shows the heroes., secret: "The foe has been told that the heroes murdered {person}, and believes it."}
  - {kind: fight, all: "Something ticks among the {cover}.", secret: "Neither side is meant to leave, for {villain} hates paying wages."}
  - {kind: fight, all: The leader wears a hidden police badge., secret: "The leader is a detective in deep cover, and needs to lose convincingly."}
  - {kind: fight, all: "Bets are being laid on the {above}.", secret: "Rich idlers paid for this. The bookmaker, {person}, knows all their names."}
  - {kind: fight, all: The leader never blinks., secret: "The leader is under the spell of {villain}. Cold water breaks it."}
  - {kind: fight, all: A pawn ticket flutters to the ground., secret: "The leader pawned {prize} for five dollars, not knowing what it was."}
  - {kind: fight, all: The leader hesitates at one hero’s voice., secret: "That hero once saved the leader’s life. The debt is good for one favour."}
  - {kind: fight, all: "A second gang waits by the {exit}.", secret: "Agents of {villain} mean to jump the winner. A truce would beat them."}
  - {kind: fight, all: A reporter has already written it up., secret: "Whoever wins, {person} has been paid to print that the heroes began it."}
  - {kind: fight, all: The leader keeps checking a watch., secret: "They need only keep the heroes here until {prize} is out of the city."}
