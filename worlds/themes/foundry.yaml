format: 1
titles: [The Cold Foundry, The Night Shift, The Works at Slag End, The Ironmaster's Folly, The Idle Mill, The Patent Manufactory]
intros:
  - The whistle blew years ago and everyone went home but the machinery. The street door has locked behind you. Find another way out.
  - The owner of these works trusted no employee with a simple door. You are not even an employee. Find the way out.
  - You only meant to look through the gate. Now it has dropped behind you, and the way out lies on the far side of the works.
endings:
  - You come out black to the elbows, into an evening that smells of nothing but rain.
  - Behind you the works tick as they cool. Nobody asks to see your card.
rooms:
  Casting Floor: The sand still holds the shapes of things that were never poured.
  Pattern Shop: Wooden cogs hang by size, each a little larger than the iron it stood for.
  Counting House: High stools face a long ledger shelf. The ink has dried to beetles in the wells.
  Boiler House: Three boilers lie side by side with their doors open, like patients.
  Smithy: The anvil has gone, leaving a stump with a very clear conscience.
  Rolling Mill: The rollers have stopped with a tongue of steel still between them.
  Drawing Office: Blueprints have faded on the boards to an even, peaceful sky.
  Canteen: Tin mugs hang on hooks, each tanned inside to the colour of a saddle.
  Coke Store: The floor crunches, and the walls drink your shadow.
  Tool Crib: Every tool has its outline painted on the wall, and every outline is vacant.
  Fettling Shop: Filings have drifted into the corners and rusted there, like red snow.
  Assay Room: Tiny crucibles stand in ranks, each with a bead of something disappointing in it.
  Time Office: The cards are all in the rack marked OUT.
  Manager's Office: The carpet begins here, and so does the window.
  Engine Hall: A flywheel taller than a house stands half sunk in the floor, thinking.
  Loading Bay: Rails run up to a wall of newer brick and are not seen again.
  Paint Shop: Years of drips have raised the floor an inch, in battleship grey.
  Wash House: A long zinc sink, and a cake of soap with a grain like slate.
  Rivet Store: A sack has burst, and walking has become a skill.
  Furnace Mouth: The bricks have run like toffee. It is strange to be cold here.
  Wire Mill: Bright threads cross the room at every height, slack as old harp strings.
  Apprentices' Bench: Twelve vices hold twelve attempts at the same hinge.
  Oil Cellar: Everything is soft-edged and amber, and nothing has rusted.
  Weighhouse: A table of charges covers one wall, amended always upward.
  Crane Gantry: A hook the size of a calf hangs at the level of your head.
  Sick Bay: One cot, one basin, and a poster about fingers.
  Core Shop: Little loaves of baked sand cool on trays, as they have for decades.
  Packing Room: Straw, stencils, and the names of ports that have since been renamed.
  Board Room: The founder's portrait has been hung where it can see the clock.
  Ash Pit: Fine grey dunes, with the tracks of one optimistic mouse.
halls:
  Catwalk: The treads ring under you, each on a different note.
  Shed: Corrugated walls tick in the draught.
  Tunnel: A narrow tramway runs down the middle of it.
  Workshop: Belts hang from the ceiling with nothing left to drive.
  Stockroom: The shelves are labelled with numbers that meant a great deal.
  Landing: The handrail has been polished by sleeves.
qualifiers: [Back, Long, Foreman's, Disused, Brick, New, Draughty, Pipefitters', Low, Carters']
details:
  - Soot has settled on the upper side of everything.
  - Somebody has chalked the foreman on the wall, unkindly.
  - A single glove lies palm up, asking for its wages.
  - Rain gets in somewhere and keeps time in a tin.
  - The windows are too dirty to have an opinion about the weather.
  - A pigeon has been here, at length.
  - It smells of cold oil and wet cinders.
  - An old calendar shows a girl, a lake and the wrong year.
  - The floor is patched with the lids of drums.
  - Rust has wept down from every bolt.
special:
  drum:
    Turntable: A riveted drum with two openings. Its floor is cut off from the building by a ring of grease.
    Cupola: The inside of a round iron shell, mounted on rollers. The sill is scraped bright.
    Tumbling Barrel: A cylinder big enough to stand in. It rocks very slightly on its pivot.
    Roundhouse: A circular room on a circular rail, with two gaps in its wall.
  basin:
    Quenching Pit: Scale crunches underfoot, and water still runs down the walls.
    Sump: The lowest place in the works, with an oily tidemark along the ceiling.
    Culvert: A brick throat, lately cleared, and still dripping.
    Cooling Pond: A roofed tank, slick with what the water left behind.
  dark:
    Dial Painters' Room: It has no windows. The benches are spattered with a dull, whitish paint.
    Match Store: Something pale has soaked into the walls. In this light it is merely a stain.
  maze:
    Flue Warren: Four sooty flues meet here and writhe away, each the image of the others.
    Crate Stacks: Identical crates wall in a junction of four crooked alleys.
  outside:
    Towpath: A canal, a heron, and a great deal of sky.
    Cobbled Street: The lamps are just being lit.
metals: [steel, rusty, nickel, zinc, oily, riveted, galvanised, tin, blued, gunmetal, greasy, forged]
finishes: [grimy, dented, enamelled, scorched, battered, varnished, grey, tarred, chipped, stout, shabby, maroon]
signs: [hammer, anvil, beehive, piston, bridge, chimney, bulldog, spanner, crown, acorn, horseshoe, shovel, fox, kiln, thistle, ram]
curios:
  time clock: It has stopped at one minute to the end of a shift.
  fire bucket: It is bolted to the wall and full of cigarette ends.
  lathe: It was switched off in the middle of a curl.
  bust: The founder, in his own iron, with a casting flaw behind the ear.
  stove: Cold, with a ring on top where the tea used to stand.
  coat rail: One hook has been bent straight by someone's feelings.
nouns:
  door: [door, hatch]
  gate: [shutter, barrier]
  cache: [locker, strongbox, toolchest, safe]
  note: [notice, placard, memo, poster, docket]
  crank: [crank, winch]
  wheel: [valve, handwheel]
  cistern: [tank, vat]
  flame: [gaslight, burner]
  lamp: [limelight, headlamp]
  bell: [whistle, triangle]
  tile: [plunger, treadle]
  weight: [ingot, billet]
