situations:
  - title: The {place} Safe
    kind: investigation
    needs: [indoors]
    text: The safe is locked and unmarked. Inside, instead of {prize}, is a pear.
    skills: [Pick Lock, Search, Mechanics]
    perception: {minimal: The pear is still cold., most: The safe’s feet have scraped the floor., all: Its serial number is one digit out.}
    consequence: The alarm works perfectly now.
    secret: The whole safe was swapped. The real one left in a fruiterer’s van.
  - title: The {place} Body
    kind: investigation
    text: A man lies dead behind the {cover}, bone dry. The doctor says he drowned.
    skills: [Medicine, Search]
    perception: {minimal: His shoes are on the wrong feet., most: Somebody dressed him afterwards., all: His hair smells of bath salts.}
    consequence: The police find a hero holding the dead man’s wallet.
    secret: He died at the steam baths, where {villain} holds court on Mondays.
  - title: The {place} Cipher
    kind: investigation
    text: Rows of numbers are chalked on the {exit}. The {local} says they change daily.
    skills: [Codes, Research]
    perception: {minimal: The numbers come in threes., most: They are page and line and word., all: A cookery book lies oddly close by.}
    consequence: A wrong reading sends the heroes to the wrong place.
    secret: Today’s message reads “Bring {prize} here at midnight”.
  - title: The {place} Vanishing
    kind: investigation
    needs: [crowd]
    text: Fifty people saw {person} step behind the {cover}. None saw more.
    skills: [Search, Stagecraft]
    perception: {minimal: A coat is stuffed out of sight., most: There is a smear of greasepaint on it., all: There are now fifty-one witnesses.}
    consequence: The witnesses decide that a hero did it.
    secret: The missing person is in the crowd, disguised, and hiding from {villain}.
  - title: The {place} Tracks
    kind: investigation
    needs: [outdoors]
    text: Three-toed footprints, each a yard long, lead up to the {exit} and stop.
    skills: [Tracking, Science, Search]
    perception: {minimal: They are too shallow for their size., most: Both of the feet are left feet., all: One print shows a maker’s stamp.}
    consequence: A party of monster hunters opens fire.
    secret: The monster keeps people away while {villain} searches for {prize}.
  - title: The {place} Ghost
    kind: investigation
    needs: [quiet]
    text: A shining lady glides along the {above}, points downwards, and goes out.
    skills: [Ghost Lore, Science, Search]
    perception: {minimal: She flickers at a steady rate., most: There is a smell of hot celluloid., all: She points at a patch of new cement.}
    consequence: The film catches fire in its hiding place.
    secret: The projectionist, {person}, dares not tell the police what is under it.
  - title: The {place} Signal
    kind: investigation
    text: Every wireless nearby is whistling the same five notes, even those switched off.
    skills: [Radio, Music, Search]
    perception: {minimal: "It is loudest near the {above}.", most: A wire has been painted to match., all: The notes spell a word in letters.}
    consequence: The sender’s jailer notices, and the signal stops.
    secret: The notes are C, A, G, E, D. The sender is {person}, missing since May.
  - title: The {place} Suitcase
    kind: investigation
    text: An unclaimed suitcase holds six passports, one face, and a warm sandwich.
    skills: [Search, Research, Streetwise]
    perception: {minimal: Five passports are stamped DECEASED., most: The lining has been sewn up twice., all: The sandwich is wrapped in a floor plan.}
    consequence: Opening the lining sets off a dye bomb.
    secret: The owner is close by, and means to steal {prize} tonight.
  - title: The {place} Forgery
    kind: investigation
    needs: [grand]
    text: The founder’s portrait has hung here for years. Today it has a wristwatch.
    skills: [History, Search, Photography]
    perception: {minimal: The varnish is still tacky., most: The watch says a quarter past three., all: A street door is reflected in its eye.}
    consequence: A hero’s thumb goes through the canvas.
    secret: A captive forger, {person}, has painted in the place and hour for a rescue.
  - title: The {place} Ledger
    kind: investigation
    needs: [works]
    text: The wages book lists forty workers. The {local} has only ever met thirty.
    skills: [Research, Law, Search]
    perception: {minimal: Ten names are in a different ink., most: All ten are copied from gravestones., all: Ten lunches really are eaten daily.}
    consequence: The wages clerk sees, and reaches for a telephone.
    secret: A secret shift is building something in the basement for {villain}.
  - title: The {place} Drifter
    kind: investigation
    needs: [water]
    text: A rowing boat drifts alongside, laid for dinner. The soup is hot. It is empty.
    skills: [Sailing, Search]
    perception: {minimal: Both oars are dry., most: Nothing has gone over the side., all: A sandbag lies on the second chair.}
    consequence: The boat drifts off with a hero aboard.
    secret: The diners were lifted off by balloon, at the invitation of {villain}.
  - title: The {place} Sleeper
    kind: investigation
    text: The {local} stands rigid, smiling, and has not blinked since noon.
    skills: [Medicine, Science, Ghost Lore]
    perception: {minimal: The pulse is slow but steady., most: A tiny dart is lodged in the collar., all: The eyes are fixed on one spot.}
    consequence: A hero is pricked, and starts to smile.
    secret: The victim hears everything, and is staring at where {prize} is hidden.
  - title: The {place} Parrot
    kind: investigation
    text: A stray parrot lands on the {cover}. “Put down that knife,” it remarks.
    skills: [Animal Handling, Research, Perception]
    perception: {minimal: It does two different voices., most: It also does a level-crossing bell., all: Its leg ring bears a telephone number.}
    consequence: It learns the heroes’ plan and flies off.
    secret: Its owner, {person}, is alive. The second voice is that of {villain}.
  - title: The {place} Clocks
    kind: investigation
    needs: [indoors]
    text: Every clock and watch here is eleven minutes slow. Nobody recalls a thing.
    skills: [Science, Mechanics, Search]
    perception: {minimal: All the tea has gone cold., most: One set of footprints goes everywhere., all: A burnt-out valve has rolled away.}
    consequence: It happens again. A hero’s pockets are empty.
    secret: A machine stopped time here. Only one shop sells the valve that it needs.
  - title: The {place} Wreck
    kind: investigation
    needs: [street]
    text: A limousine has hit the {cover}. It is locked from inside, and quite empty.
    skills: [Drive, Mechanics, Search]
    perception: {minimal: There are no skid marks., most: A block of ice is melting on the pedal., all: The back seat is hinged.}
    consequence: The petrol tank has been dripping all this while.
    secret: The banker {person} is still under the seat, waiting to be declared missing.
  - title: The {place} Ransack
    kind: investigation
    text: Someone has been through the {cover} with an axe, and then swept up.
    skills: [Search, Tracking]
    perception: {minimal: The damage stops halfway along., most: Nothing above shoulder height is touched., all: The sweepings hide a torn receipt.}
    consequence: The searcher comes back for the axe.
    secret: The searcher was disturbed, and {prize} is still here, a little higher up.
  - title: The {place} Passenger
    kind: investigation
    needs: [aboard]
    text: The list shows thirty passengers. The {local} keeps counting thirty-one.
    skills: [Research, Disguise, Perception]
    perception: {minimal: One meal too many is being served., most: The bishop is seen in two places., all: Only one of the bishops is seasick.}
    consequence: The next count makes it thirty.
    secret: One bishop will be thrown out before arrival. The other works for {villain}.
  - title: The {place} Banknotes
    kind: investigation
    needs: [crowd]
    text: Banknotes flutter down from the {above}. All bear the same number.
    skills: [Streetwise, Science, Search]
    perception: {minimal: The ink comes off on your thumb., most: The paper is the real thing., all: The portrait is winking.}
    consequence: A hero is arrested with a handful of them.
    secret: The engraver, {person}, is spoiling the plates in the hope of being traced.
  - title: The {place} Obituary
    kind: investigation
    text: The {local} shows you a death notice. “It’s mine. It says tomorrow.”
    skills: [Research, Streetwise]
    perception: {minimal: It is a proof and not a cutting., most: It is marked “seventh of twelve”., all: It mentions an old spell of jury service.}
    consequence: The next proof has a hero’s name on it.
    secret: That jury convicted {villain}. The eighth juror is {person}.
  - title: The {place} Meteor
    kind: investigation
    needs: [outdoors]
    text: A hot metal ball has fallen among the {cover}. Something inside is knocking.
    skills: [Science, Mechanics, Pick Lock]
    perception: {minimal: Meteors do not have rivets., most: It came in low from the east., all: The knocking is a clockwork hammer.}
    consequence: The knocking stops, and a hissing begins.
    secret: It is a ranging shot from a giant gun. The next will not be hollow.

twists:
  - {kind: investigation, all: "The {local} knows one detail too many.", secret: "The {local} is behind it, and did it to get the attention of the police."}
  - {kind: investigation, all: A police bootprint lies under the dust., secret: "Inspector {person} was here before it happened, and has not said so."}
  - {kind: investigation, all: The clues are rather nicely arranged., secret: "It is a false trail, laid by {villain} to lead the heroes out of town."}
  - {kind: investigation, all: A page of a crime novel lies nearby., secret: "Somebody is acting out the book. Its author, {person}, dies in chapter nine."}
  - {kind: investigation, all: "A camera is hidden on the {above}.", secret: "It took a picture every minute. The plates show {villain} setting this up."}
  - {kind: investigation, all: A hero’s old school badge is left behind., secret: "It is a message from a classmate, long thought dead, who needs help."}
  - {kind: investigation, all: There is a trace of rare blue clay., secret: "That clay is found only in the new subway tunnel, where {villain} has a den."}
  - {kind: investigation, all: A bystander has been here all day., secret: "The culprit, {person}, dropped a ring here and cannot leave without it."}
  - {kind: investigation, all: "A tally on the {exit} stands at three.", secret: "This has happened twice before. On a map, the three sites point to a fourth."}
  - {kind: investigation, all: A cloakroom ticket is wedged in a crack., secret: "Whoever did this left a bag at the station. In it is {prize}."}
  - {kind: investigation, all: Someone has wiped away half the traces., secret: "One person did it and another covered up. Each thinks the other is in danger."}
  - {kind: investigation, all: A scent of cloves hangs over everything., secret: "The culprit has toothache, and an appointment with the dentist at ten."}
  - {kind: investigation, all: An invoice for the job lies crumpled., secret: "A firm arranges mysteries to order. This one was billed to {person}."}
  - {kind: investigation, all: "A bed is made up behind the {cover}.", secret: "A tramp saw the whole thing, and is now trying to blackmail {villain}."}
  - {kind: investigation, all: A stranger is timing your progress., secret: "It is an entrance examination, set by a club of detectives with a real case to offer."}
  - {kind: investigation, all: A hero’s own fingerprints are here., secret: "That hero did it, under hypnosis, and has one more order still to carry out."}
