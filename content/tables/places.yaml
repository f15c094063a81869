# Where generated scenes happen. docs/generate.md explains every table.
# A situation names the tags that it needs, and borrows the place's words:
# cover (plural), exit, above and local (a person who belongs there).
places:
  - name: Museum
    tags: [indoors, grand, quiet]
    text: [Moonlight falls on the museum’s old bones., The museum closed an hour ago., Glass eyes line the museum gallery.]
    words: {cover: showcases, exit: turnstile, above: balcony, local: curator}
    consequence: [A dinosaur comes down in instalments., The burglar shutters drop on every door.]
  - name: Opera
    tags: [indoors, grand, crowd]
    text: [It is the interval at the opera., The opera house is humming with overture., Diamonds crowd the opera house stairs.]
    words: {cover: curtains, exit: stage door, above: royal box, local: usher}
    consequence: [A hero stumbles on stage and is expected to sing., The chandelier drops a yard and thinks it over.]
  - name: Hotel
    tags: [indoors, grand, crowd]
    text: [A trio is playing in the Grand Hotel., The hotel lobby smells of money and ferns., Tea is being served at the Hotel Splendide.]
    words: {cover: palms, exit: lift gate, above: mezzanine, local: bellhop}
    consequence: [The house detective picks the wrong suspect., A luggage trolley carries a hero into the street.]
  - name: Casino
    tags: [indoors, grand, crowd]
    text: [The casino wheel ticks to a stop., Smoke hangs low over the casino tables., Somebody has just broken the casino bank.]
    words: {cover: tables, exit: side door, above: gallery, local: croupier}
    consequence: [Five aces fall out of a hero’s sleeve. A plant!, The chips go flying and the whole room dives.]
  - name: Manor
    tags: [indoors, grand, quiet]
    text: [Thunder rattles the manor windows., Every clock in the manor strikes ten., Dust sheets shroud the old manor.]
    words: {cover: sofas, exit: cellar door, above: landing, local: butler}
    consequence: [A bookcase revolves and takes a hero with it., Somebody lets the wolfhounds in.]
  - name: Library
    tags: [indoors, grand, quiet]
    text: [One green lamp burns in the library., The library is as quiet as a held breath., Rain ticks on the library dome.]
    words: {cover: shelves, exit: oak door, above: gallery, local: archivist}
    consequence: [The bookcases topple from A to Z., The rolling ladder sets off with a hero on it.]
  - name: Embassy
    tags: [indoors, grand, crowd]
    text: [The embassy ball is in full swing., Medals clink at the embassy reception., A waltz drifts through the embassy.]
    words: {cover: pillars, exit: garden door, above: balcony, local: attaché}
    consequence: [The ambassador takes it as an act of war., The guards lock the gates and ask for papers.]
  - name: Waxworks
    tags: [indoors, quiet]
    text: [Nobody in the waxworks is breathing., Gaslight flickers over the waxworks., The waxworks is warmer than it should be.]
    words: {cover: dummies, exit: turnstile, above: scaffold, local: modeller}
    consequence: [A vat of warm wax tips across the floor., The model guillotine proves not to be a model.]
  - name: Studio
    tags: [indoors, crowd]
    text: [The radio studio goes live in one minute., The studio audience has been told to hush., A red lamp glows in the radio studio.]
    words: {cover: screens, exit: fire door, above: booth, local: announcer}
    consequence: [A live microphone tells the city everything., The orchestra takes it as a cue and drowns all speech.]
  - name: Nightclub
    tags: [indoors, crowd]
    text: [The nightclub band is playing too fast., It is two in the morning at the Blue Heron., A mirror ball turns over the nightclub floor.]
    words: {cover: tables, exit: back door, above: bandstand, local: singer}
    consequence: [The police choose this moment for a raid., A tower of champagne glasses gives way.]
  - name: Foundry
    tags: [indoors, works]
    text: [The foundry glows like a bad conscience., Sparks drift through the foundry., The night shift has left the foundry hot.]
    words: {cover: moulds, exit: yard door, above: gantry, local: foreman}
    consequence: [A ladle tips and molten iron splits the party., A chain hoist whisks a hero off the floor.]
  - name: Brewery
    tags: [indoors, works, quiet]
    text: [The brewery vats mutter in the dark., The air in the brewery could be sliced., Something drips in the old brewery.]
    words: {cover: barrels, exit: hatch, above: catwalk, local: cooper}
    consequence: [A vat bursts and the stout comes in waist deep., Forty barrels start down the ramp.]
  - name: Pressroom
    tags: [indoors, works]
    text: [The presses are rolling for the late edition., The pressroom floor shakes with bad news., Ink hangs in the pressroom air.]
    words: {cover: paper rolls, exit: street door, above: catwalk, local: editor}
    consequence: [A coat-tail catches in the rollers., A flashbulb pops. The heroes make the front page.]
  - name: Hangar
    tags: [indoors, works, quiet]
    text: [Wind booms on the hangar doors., A silver monoplane sleeps in the hangar., The hangar reeks of petrol and varnish.]
    words: {cover: oil drums, exit: side door, above: gantry, local: mechanic}
    consequence: [An engine fires and an empty plane starts to roll., A parachute opens over everybody.]
  - name: Dynamo
    tags: [indoors, works]
    text: [The power station hums in your teeth., Blue light crawls over the city’s dynamos., Every needle in the power station twitches.]
    words: {cover: turbines, exit: steel door, above: catwalk, local: engineer}
    consequence: [Half the city goes dark and so does this room., A great magnet takes everything made of steel.]
  - name: Dockside
    tags: [outdoors, water, works, street]
    text: [Fog rolls in over the docks., A foghorn grieves beyond the docks., The tide slaps at the dock wall.]
    words: {cover: crates, exit: dock gate, above: crane, local: watchman}
    consequence: [A cargo net scoops up a hero., Something precious skids off the quay.]
  - name: Pier
    tags: [outdoors, water, crowd]
    text: [Coloured lamps swing along the pier., The pier band is losing to the wind., Gulls patrol the pleasure pier.]
    words: {cover: deckchairs, exit: turnstile, above: bandstand, local: pier master}
    consequence: [A plank gives way over deep water., The penny machines all pay out and a crowd swarms.]
  - name: Canal
    tags: [outdoors, water, quiet, street]
    text: [Mist lies on the canal like a lid., One lamp lights the canal towpath., Barges creak in the canal basin.]
    words: {cover: coal sacks, exit: wicket gate, above: footbridge, local: lock keeper}
    consequence: [The lock gates burst open., A tow rope snaps taut and sweeps the path.]
  - name: Ferry
    tags: [outdoors, water, crowd, aboard]
    text: [The night ferry is an hour from either shore., Spray blows across the ferry deck., The ferry leans into a rising sea.]
    words: {cover: lifeboats, exit: hatchway, above: bridge, local: purser}
    consequence: [A wave sends everyone to the rail., The captain orders the heroes put in irons.]
  - name: Express
    tags: [indoors, crowd, aboard]
    text: [The night express howls through a halt., Spoons rattle in the dining car., The express is making up for lost time.]
    words: {cover: trunks, exit: end door, above: roof, local: guard}
    consequence: [A tunnel! Something is missing when it ends., The coupling parts behind the engine.]
  - name: Airship
    tags: [indoors, grand, aboard]
    text: [Clouds slide past the airship’s windows., The airship is a mile above the sea., Engines murmur through the airship lounge.]
    words: {cover: mailbags, exit: keel hatch, above: catwalk, local: steward}
    consequence: [The ballast drops and the deck tilts steeply., A window goes and every paper follows it.]
  - name: Liner
    tags: [outdoors, water, crowd, aboard]
    text: [The liner is three days out of port., Stars swing over the liner’s boat deck., Deck games have begun aboard the liner.]
    words: {cover: deckchairs, exit: hatchway, above: bridge, local: steward}
    consequence: [The alarm sounds and everyone runs for the boats., The ship rolls and a hero goes over the rail.]
  - name: Riverboat
    tags: [indoors, water, crowd, aboard]
    text: [The riverboat’s paddles thump upstream., Lamps sway in the riverboat saloon., The riverboat has just left the last town.]
    words: {cover: tables, exit: cabin door, above: top deck, local: purser}
    consequence: [The boat hits a sandbank and everyone falls flat., A hero is carried round on the paddle wheel.]
  - name: Market
    tags: [outdoors, crowd, street]
    text: [The night market is roaring its prices., Dawn breaks over the fruit market., Rain drums on the market awnings.]
    words: {cover: stalls, exit: market gate, above: clock tower, local: fishwife}
    consequence: [Ten thousand oranges get loose., A pickpocket makes the most of the moment.]
  - name: Funfair
    tags: [outdoors, crowd, street]
    text: [The funfair organ is slightly flat., Screams drift over from the funfair rides., The funfair smells of toffee and hot wire.]
    words: {cover: booths, exit: main gate, above: big wheel, local: showman}
    consequence: [The roundabout runs wild with a hero aboard., The crowd takes it for a show and closes in.]
  - name: Zoo
    tags: [outdoors, quiet]
    text: [Dusk has emptied the city zoo., Something large coughs in the darkened zoo., At the zoo even the parrots have hushed.]
    words: {cover: cages, exit: staff gate, above: aviary roof, local: keeper}
    consequence: [A gibbon makes off with something vital., The rhinoceros finds its gate unlatched.]
  - name: Cemetery
    tags: [outdoors, quiet, street]
    text: [Stone angels watch the cemetery road., An owl clocks on in the cemetery., Frost whitens the cemetery paths.]
    words: {cover: tombs, exit: lychgate, above: belfry, local: sexton}
    consequence: [The turf gives way into a family vault., The chapel bell rouses the whole parish.]
  - name: Rooftop
    tags: [outdoors, quiet]
    text: [The rooftops shine with rain., Forty floors up the wind has opinions., A neon sign stains the rooftop red.]
    words: {cover: chimneys, exit: stair door, above: water tower, local: janitor}
    consequence: [A hero is left hanging from the gutter., A skylight gives way above a dinner party.]
  - name: Railyard
    tags: [outdoors, works, street, quiet]
    text: [Wagons clank in the goods yard., Steam drifts across the railway sidings., A signal drops in the empty railyard.]
    words: {cover: wagons, exit: yard gate, above: signal box, local: shunter}
    consequence: [The points close on a hero’s boot., A goods train rolls between the heroes.]
  - name: Terminus
    tags: [indoors, crowd]
    text: [Whistles echo under the terminus roof., The boat train is in and the station is full., The station clock says a minute to six.]
    words: {cover: trunks, exit: barrier, above: footbridge, local: porter}
    consequence: [The rush hour carries a hero on to a train., A hero’s bag is swapped for its twin.]

# Words that any text may use. A scene keeps the same one throughout.
words:
  # These four stand in when a place has none of its own.
  cover: [crates]
  exit: [gate]
  above: [roof]
  local: [caretaker]
  villain: [Doctor Nil, the Dowager, Mr Sunday, Baron Ash, Madame Vesper, the Auditor, Captain Wick,
            the Grey Glove, Lady Arsenic, Colonel Frost, the Locksmith, Judge Marrow, Sister Sly, Uncle Mercury]
  prize: [the Moth Ruby, the code book, the blueprint, the lost will, the Comet Opal, the treaty, the star chart,
          the formula, the black ledger, the master key, the iron violin, the microfilm, the royal seal, the glass crown]
  person: [Ida Finch, Otto Brandt, Nell Okoro, Sam Varga, Rosa Quill, Leo Haddad, Dot Mercer, Felix Rao,
           Mina Castell, Abe Lindqvist, Pearl Soto, Hugo Tran, Greta Noon, Cyril Banks, Lola Petrie, Ivo Marsden]
