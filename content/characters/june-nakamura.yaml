name: June Nakamura
speciality: academic
archetype: Gadgeteer
strength: 2
willpower: 4
wounds: 7
hero_points: 8
experience: 4
disability: Deaf since childhood
skills:
  Radio: 3
  Mechanics: 2
  Lip Reading: 2
  Pick Lock: 1
  Drive: 1
  Search: 1
gadgets:
  Signal Compass:
    dots: 2
    text: A powder compact whose needle points to any transmitter.
    limits: Hopelessly attracted to passing trams.
  Grappling Umbrella:
    dots: 1
    reach: ranged
    text: Fires its own handle, trailing a line of piano wire.
    limits: Must be wound back in by hand.
equipment: [Tool roll, Spare valves, Notebook and pencil, Repair van]
background: >-
  The best radio engineer in Port Meridian has never heard a programme, and from the scripts she gathers
  that she is not missing much. June tunes a transmitter by fingertip and needle. She wired Station
  Halcyon herself, and she knows that the fire was **not** an electrical fault.
ties:
  - Vera Kestrel learnt to sign, mostly the rude words.
  - Dr Adeyemi dreams it up; I stop it exploding.
secret: The Lullaby cannot touch her. Mister Tomorrow has not thought of that, so let her discover it.
