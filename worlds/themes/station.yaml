format: 1
titles: [Station Nine, The Long Winter, The Observatory on the Ice, The Relief That Never Came, Eighty Degrees South, The Last Transmission]
intros:
  - The storm has sealed the hatch you came in by. The crew of this polar station had a long winter and a machine shop, and it shows. Find the way out.
  - Nobody has answered this station's radio for years. You came to learn why, and the snow has closed over the entrance. Find another way out.
  - The ice shifted as you climbed down, and the shaft is gone. The station has a second exit, behind everything its engineers did to stay sane. Find it.
endings:
  - The cold takes you by the face like an old friend. Far off, an engine is coming.
  - You stand on the ice under a green, slow-moving sky, and nothing at all needs solving.
rooms:
  Radio Shack: The headphones lie on the desk, still bent to the shape of a head.
  Mess: Six chairs, five of them pushed in.
  Galley: A menu on the wall offers the same stew under seven names.
  Bunkroom: Each bunk has a curtain, and behind each curtain a picture of somewhere with trees.
  Core Archive: Rods of ice lie in numbered trays, a hundred thousand winters end to end.
  Generator Room: The silence here has the exact shape of an engine.
  Weather Office: The pen of the barograph has run off its paper and on round the drum.
  Surgery: A textbook lies open at the appendix, with a mirror propped beside it.
  Greenhouse: A tomato plant stands freeze-dried at the height of its ambitions.
  Boot Room: Frost has grown in the boots like fur.
  Map Room: The chart is mostly white, and entirely accurate.
  Seismic Vault: A stylus hangs over smoked paper, waiting for the world to clear its throat.
  Balloon Shed: Limp rubber skins hang from the roof by their necks.
  Kennels: The names over the stalls are those of film stars.
  Library: Forty paperbacks, each missing its last page by common agreement.
  Sauna: The cedar remembers being warm, and gives off a little of it as scent.
  Fuel Dump: Drums stand three high, and all of them ring hollow.
  Sledge Store: Runners are racked like the ribs of something being studied.
  Commander's Cabin: The bed is made so tightly that it seems to be holding its breath.
  Laboratory: Every bottle has burst, and its contents stand there without it.
  Games Room: The billiard table has been burned for warmth, all but the pockets.
  Machine Shop: Someone has turned a whole set of egg cups out of a propeller shaft.
  Larder: The tins have lost their labels, which must have given the evenings some interest.
  Telescope Dome: Snow has sifted through the slit and laid a white meridian on the floor.
  Battery Room: Glass cells stand in rows, each with a crust of blue.
  Post Office: A rubber stamp, an ink pad, and a sack that was meant to catch the last ship.
  Drying Room: Long underwear hangs from the pipes, stiff as a row of witnesses.
  Drill Hall: A derrick straddles a hole no wider than a plate and a mile deep.
  Magnetic Hut: It was built without a single nail, and creaks to prove it.
  Cinema: A bedsheet, a bench, and one reel, worn nearly clear.
halls:
  Corridor: Cables run along it in a frosted bundle.
  Crawlway: The ice has pressed its walls into a gentle hourglass.
  Module: It arrived flat, and seems to wish it had stayed so.
  Trench: Its roof is tin and its walls are last century's snow.
  Annex: It was added in a hurry, from packing cases.
  Storeroom: An inventory on the wall has been crossed out line by line.
qualifiers: [Outer, Blue, Spare, Surveyors', Frozen, Inner, Emergency, Summer, Buckled, Cook's]
details:
  - Your breath goes up and joins the frost on the ceiling.
  - Days have been ticked off on the wall, and then weeks.
  - The ice outside groans, and settles an argument with itself.
  - A mitten has been nailed up in case its owner comes back.
  - Fine snow has come in through a hole too small to find.
  - Someone has drawn a window, with a palm tree in it.
  - It smells of paraffin and wool.
  - The floor slopes a little more than it was built to.
  - Icicles hang from the rivets, all leaning one way.
  - A thermometer has given up and gone down into its bulb.
special:
  drum:
    Rotary Airlock: A steel drum with two openings. A rubber seal runs all round the floor, scuffed sideways.
    Centrifuge: A round chamber on a central bearing. It sways a little as you move.
    Radar Turret: A cylindrical room on a toothed ring, with two gaps in its wall.
    Carousel: A circular store that was built to revolve. The frost on its sill is scraped in arcs.
  basin:
    Melt Tank: A steel cavern, wet to the roof and already beginning to glaze.
    Dive Well: A ladder of tidemarks climbs the walls, right to the top.
    Brine Gallery: The floor is slushy with salt, and the ceiling drips.
    Pump Pit: Everything here has been under water, and recently.
  dark:
    Darkroom: It has no windows. The walls have been dabbed with a dull, chalky paint.
    Aurora Hide: A sealed black booth. Smears of something pale show on the walls, meaning nothing.
  maze:
    Ice Caves: Four blue tunnels wander off from a blue chamber. You could be anywhere.
    Duct System: A tin junction of four kinked ducts, identical to the last rivet.
  outside:
    Ice Shelf: White to the horizon, and all of it open.
    Airstrip: A line of flags leads away over the snow.
metals: [aluminium, chrome, titanium, frosted, anodised, alloy, knurled, stainless, welded, burnished, matt, icy]
finishes: [plywood, insulated, khaki, laminated, rimed, scuffed, taped, white, stencilled, warped, olive, faded]
signs: [penguin, comet, snowflake, walrus, husky, sledge, moon, petrel, flag, whale, tent, bear, kite, pine, arrow, igloo]
curios:
  dartboard: The wall around it has suffered more than it has.
  gramophone: Its spring has snapped, perhaps with help.
  exercise bicycle: According to its counter, it has been to Peru.
  globe: The bottom has been rubbed bare by fingers.
  coffee urn: It is frozen to its shelf and holds one brown cylinder.
  snowman: Indoors, and in no danger.
nouns:
  door: [hatch, door]
  gate: [bulkhead, shutter]
  cache: [locker, footlocker, cabinet, canister]
  note: [logsheet, clipboard, bulletin, card, label]
  crank: [winch, crank]
  wheel: [stopcock, valve]
  cistern: [tank, reservoir]
  flame: [worklight, bulb]
  lamp: [projector, spotlight]
  lens: [lens, filter]
  bell: [harmonica, whistle]
  horn: [microphone, mouthpiece]
  tile: [button, pad]
  weight: [sinker, dumbbell]
