# Names for generated heroes, and for the spare people of a pack, who also get a trade and a manner.

given_names: [Ada, Alma, Amos, Anil, Beatrix, Bruno, Carmen, Cecil, Clara, Cora, Dmitri, Dolores, Edith, Elias,
  Emeka, Esther, Ezra, Farida, Fergus, Flora, Gideon, Hana, Hattie, Hector, Ines, Irving, Isaac, Ivy, Jasper,
  Josephine, Kenji, Kofi, Leila, Lena, Lionel, Lucia, Mabel, Magnus, Mateo, Maud, Mei, Milo, Miriam, Nadia, Ned,
  Nora, Olive, Omar, Oscar, Pilar, Priya, Quentin, Rafael, Rex, Ruby, Rufus, Sadie, Silas, Sunita, Thea, Tobias,
  Ursula, Wallace, Zelda]
surnames: [Abara, Alvarez, Ashdown, Baptiste, Bellweather, Blackwood, Bose, Brannigan, Calloway, Chandra, Chen,
  Costa, Dacosta, Dunmore, Eriksen, Fairfax, Farouk, Fontaine, Gallagher, Goldberg, Greaves, Halloran, Hartley,
  Ibarra, Ishida, Jablonski, Kaplan, Khoury, Kovacs, Larkin, Lockhart, Lombardi, Mbeki, Mensah, Merriweather,
  Moreau, Navarro, Nightingale, Novak, Okafor, Oyelaran, Papadakis, Park, Pemberton, Quinn, Rahman, Ravenscroft,
  Reyes, Rosen, Sandoval, Sato, Singh, Sokolov, Sterling, Tanaka, Thackeray, Underhill, Valentine, Voss, Whitlock,
  Wong, Yardley, Zamora, Zielinski]

trades: [Bank teller, Barber, Bellhop, Bookmaker, Cab driver, Chauffeur, Cinema organist, Coal merchant, Cook,
  Dance teacher, Dentist, Docker, Elevator operator, Ferry pilot, Florist, Hat-check attendant, Hotel detective,
  Ice seller, Insurance agent, Jockey, Laundry worker, Librarian, Locksmith, Lodging-house keeper, Milliner,
  News vendor, Night nurse, Night porter, Pawnbroker, Piano tuner, Police constable, Projectionist, Radio repairer,
  Railway guard, Soda jerk, Stenographer, Switchboard operator, Tailor, Telegraph clerk, Tram conductor, Undertaker,
  Window cleaner]

manners: [Whispers everything, Never stops eating, Calls everyone “chief”, Answers with a question,
  Is always just leaving, Hums between sentences, Quotes an aunt, Laughs in the wrong places, Has a streaming cold,
  Talks like a telegram, Agrees far too quickly, Takes offence at once, Gets every name wrong, Is half asleep,
  Shouts as if at sea, Apologises to furniture, Counts on both hands, Expects a tip, Has seen it all before,
  Repeats your last word, Speaks very slowly, Never ends a sentence, Is cheerful about doom, Corrects your grammar,
  Keeps checking the door, Flatters shamelessly, Sighs before speaking, Knows a cousin of yours,
  Writes everything down, Swears you to secrecy, Is on the edge of tears, Bets on everything, Polishes things,
  Speaks only in proverbs, Wants to be on the radio, Blames the government]
