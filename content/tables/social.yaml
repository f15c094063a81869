situations:
  - title: The {place} Doorman
    kind: social
    text: A doorman bars the {exit}, and reads his list twice. “No,” he says.
    skills: [Fast Talk, Persuade, Disguise]
    perception: {minimal: His feet are killing him., most: One name is not yet ticked off., all: He is holding the list upside down.}
    consequence: He remembers faces, and circulates yours.
    secret: He cannot read, and lives in dread of it coming out. Tact wins a friend for life.
  - title: The {place} Witness
    kind: social
    text: “I saw nothing,” says the {local}, before you have asked a question.
    skills: [Persuade, Streetwise]
    perception: {minimal: Those hands will not keep still., most: "A packed bag waits behind the {cover}.", all: A black feather has come in the post.}
    consequence: The witness bolts for the {exit}.
    secret: The witness saw {villain} unmasked, and will talk once safely out of town.
  - title: The {place} Card Game
    kind: social
    needs: [indoors]
    text: A widow shuffles one-handed. “One game. My information against your car.”
    skills: [Gambling, Fast Talk, Perception]
    perception: {minimal: She hums when she is bluffing., most: Her spectacles reflect her cards., all: She is dealing you the aces.}
    consequence: She wins the car, and has the keys already.
    secret: She wants to lose. It is the only safe way to tell what she knows of {villain}.
  - title: The {place} Scoop
    kind: social
    text: A reporter shows you tomorrow’s headline. It is about you. “Any comment?”
    skills: [Persuade, Fast Talk, Law]
    perception: {minimal: She has only one source., most: She would drop it for a bigger story., all: Her tip came on violet notepaper.}
    consequence: The story runs, with a hero’s home address.
    secret: The tip came from {villain}, who carelessly used a return address.
  - title: The {place} Auction
    kind: social
    text: A man with a pocket gavel whispers, “Lot one, {prize}. Who will start?”
    skills: [Haggle, Fast Talk, History]
    perception: {minimal: The rival bidder is his sister., most: He is in a hurry to be paid., all: He never lets anyone touch the lot.}
    consequence: A hero’s sneeze is taken as an enormous bid.
    secret: He has sold the same copy three times today. The first two buyers are on their way.
  - title: The {place} Insult
    kind: social
    needs: [crowd]
    text: A colonel slaps you with a glove. “You know very well why. Name your second!”
    skills: [Etiquette, Persuade]
    perception: {minimal: He had to check a photograph first., most: He is hoping for an apology., all: The glove still has its price tag.}
    consequence: It is pistols at dawn, and he chooses the pistols.
    secret: He is an actor, hired by {villain} to keep one hero busy at dawn.
  - title: The {place} Strike
    kind: social
    needs: [works]
    text: A shop steward folds her arms. “Nobody goes in until we get an answer.”
    skills: [Persuade, Law, Mechanics]
    perception: {minimal: This is not about wages., most: Three of the night shift are missing., all: Her boots glow faintly at the welt.}
    consequence: The pickets take the heroes for company spies.
    secret: The missing workers found a tunnel dug by {villain}. She can show where.
  - title: The {place} Defector
    kind: social
    text: A man speaks from behind a newspaper. “I want to change sides. Convince me.”
    skills: [Persuade, Streetwise]
    perception: {minimal: He has not eaten today., most: He fears for somebody else., all: His fingers are stained with red ink.}
    consequence: He loses his nerve and shouts for help.
    secret: He keeps the books for {villain}, and has every page by heart.
  - title: The {place} Heiress
    kind: social
    needs: [grand]
    text: An heiress is using {prize} to prop up a table. “But I need it,” she says.
    skills: [Etiquette, Haggle, Fast Talk]
    perception: {minimal: She is bored almost to tears., most: A crime novel pokes out of her bag., all: Her fiancé is listening too hard.}
    consequence: She pulls it out, and over goes the table.
    secret: Her price is to come along. Her fiancé reports nightly to {villain}.
  - title: The {place} Séance
    kind: social
    needs: [quiet]
    text: A medium sets out one candle. “The dead will talk, but not to sceptics.”
    skills: [Ghost Lore, Stagecraft, Persuade]
    perception: {minimal: The rapping comes from her knee., most: Her spirits know only what is in print., all: The last rap surprises even her.}
    consequence: Something answers that nobody invited.
    secret: The extra raps are Morse code, from {person}, who is locked up underneath.
  - title: The {place} Permit
    kind: social
    text: An official uncaps a rubber stamp. “And have you a permit for all this?”
    skills: [Law, Fast Talk, Research]
    perception: {minimal: He longs to be asked about by-laws., most: His own badge expired on Monday., all: He has a carbon of every form he sees.}
    consequence: He impounds one piece of equipment.
    secret: Even {villain} filled in a form, and gave a true address.
  - title: The {place} Urchins
    kind: social
    needs: [street]
    text: A girl of ten, with six lieutenants, says that she saw it all. “It’ll cost you.”
    skills: [Streetwise, Haggle]
    perception: {minimal: They already have your watch., most: She wants respect more than money., all: The smallest wears a costly silk scarf.}
    consequence: They sell news of the heroes to the other side.
    secret: They picked the pocket of {villain}, and have a door key to show for it.
  - title: The {place} Skipper
    kind: social
    needs: [water]
    text: The owner of the only launch spits over the side. “Out there? Tonight? No.”
    skills: [Sailing, Haggle, Persuade]
    perception: {minimal: Her engine is already warm., most: She cannot bear to be called timid., all: Her chart has an island inked in by hand.}
    consequence: She agrees, at triple the fare and no return.
    secret: Her son took {villain} to that island last week, and has not come back.
  - title: The {place} Blackmail
    kind: social
    text: A smiling man fans out some photographs. “You have come out so well in these.”
    skills: [Fast Talk, Photography, Law]
    perception: {minimal: The shadows fall two different ways., most: The originals are in his hatband., all: A face in the background is no fake.}
    consequence: One print is already in the post.
    secret: By chance he has taken the only picture of {villain}. He has no idea.
  - title: The {place} Inventor
    kind: social
    text: An inventor clutches a humming box. “They laughed! Well, I shall press it!”
    skills: [Science, Persuade]
    perception: {minimal: Nobody has asked how it works., most: His thumb is getting tired., all: Somebody else has rewired the box.}
    consequence: He drops the box.
    secret: He thinks that it makes rain. Thanks to {villain}, it is now a bomb.
  - title: The {place} Detective
    kind: social
    text: A famous detective points a pipe at you. “And that is why it can only be YOU.”
    skills: [Law, Research, Persuade]
    perception: {minimal: He has the day of the week wrong., most: His assistant is wincing., all: His cues are on the assistant's cuff.}
    consequence: He has a hero arrested, to warm applause.
    secret: The assistant, {person}, solves all his cases, and would like to be asked.
  - title: The {place} Diva
    kind: social
    needs: [crowd]
    text: A film star takes your arm. “Pretend to adore me, or I shall scream.”
    skills: [Stagecraft, Etiquette, Fast Talk]
    perception: {minimal: Her smile stops at the eyes., most: Two men in grey are following her., all: Her lipstick is a tiny camera.}
    consequence: She screams. She is famous for it.
    secret: She is a government agent, and her contact, {person}, has not turned up.
  - title: The {place} Truce
    kind: social
    needs: [quiet]
    text: Two gang bosses sit on two camp stools. They have agreed on you as umpire.
    skills: [Streetwise, Persuade, Law]
    perception: {minimal: Neither can afford a war., most: Each blames the other for one theft., all: Their insulting notes match in type.}
    consequence: Both gangs agree, at last, on whom to blame.
    secret: Both notes came from {villain}, who also has {prize}.
  - title: The {place} Stowaway
    kind: social
    needs: [aboard]
    text: The {local} has a stowaway by the ear. “Says you will vouch for her. Well?”
    skills: [Fast Talk, Persuade, Haggle]
    perception: {minimal: Her rags are beautifully tailored., most: A small tip would not be refused., all: Her profile is on your postage stamps.}
    consequence: The heroes’ own tickets are called into question.
    secret: She is a runaway queen, aged fifteen. Her regent is in league with {villain}.
  - title: The {place} Amnesiac
    kind: social
    text: A dripping man in evening dress backs away. “Keep off! Who am I? Who are you?”
    skills: [Medicine, Persuade]
    perception: {minimal: There is a needle mark on his neck., most: Dance music seems to calm him., all: He gives orders without noticing.}
    consequence: He decides that a hero is his valet.
    secret: He is {villain}, betrayed by a deputy. His memory returns at dawn.

twists:
  - {kind: social, all: "Someone listens behind the {cover}.", secret: "Every word goes to {villain}. The real answer will come in writing."}
  - {kind: social, all: A racing paper is covered in crosses., secret: "There is a gambling debt behind this. Settle it, and all resistance ends."}
  - {kind: social, all: A child’s mitten is held very tightly., secret: "A child is in the hands of {villain}. Promise a rescue and all is told."}
  - {kind: social, all: A clipping about you peeps from a pocket., secret: "This is a devoted admirer, who is dragging things out to enjoy the company."}
  - {kind: social, all: That hair is a very good wig., secret: "This is {person} in disguise. The real one is asleep in a cupboard."}
  - {kind: social, all: "Glances keep going to the {exit}.", secret: "It is all a delay, until the men sent by {villain} can get here."}
  - {kind: social, all: "A locket is engraved “{person}”.", secret: "Love is at the bottom of it. Carry one letter, and ask anything in return."}
  - {kind: social, all: A finger is tapping out S O S., secret: "A rifle is trained on this talk from the {above}. Play along."}
  - {kind: social, all: Your answers are being given marks., secret: "It is a test. The secret service needs somebody to recover {prize}."}
  - {kind: social, all: A steamer ticket is dated tonight., secret: "Any promise will be made, and none kept. The boat leaves at eleven."}
  - {kind: social, all: One phrase keeps being repeated., secret: "It is half of a password. Any reply about the weather passes for the other half."}
  - {kind: social, all: Those lips are turning faintly blue., secret: "A slow poison, from {villain}. Whoever names it will be trusted utterly."}
  - {kind: social, all: You have seen that chin in a mirror., secret: "This is one hero’s long-lost cousin, who knows it and is working up to a loan."}
  - {kind: social, all: "The {local} gets a guilty look.", secret: "There is an old theft to hide, that of {prize}. Silence is the price."}
  - {kind: social, all: A mourning band is newly sewn on., secret: "Revenge for {person} is all that matters. Offer a share in it."}
  - {kind: social, all: Your visiting card is already in hand., secret: "Impostors came by an hour ago in the heroes’ name, and were very rude."}
