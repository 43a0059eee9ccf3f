format: 1
titles: [The Wreck of the Perpetua, The Ship in the Cliff, The Purser's Puzzle, The Stranded Leviathan, The Last Voyage of the Halcyon, Low Water]
intros:
  - You boarded the stranded liner at low tide, and the gangway has since gone to sea without you. Find another way out.
  - The great ship has lain on the rocks for fifty years, and her engineer never stopped improving her. The hatch has jammed behind you. Find the way out.
  - A wave slams the port you climbed in by. Somewhere there is a hole in this hull on the landward side. Find the way out.
endings:
  - You drop on to wet sand. Behind you the ship sighs, like a host whose guest has finally gone.
  - Land, and it keeps still. The gulls have plenty to say about it.
rooms:
  Grand Saloon: The chandelier hangs at a slant, and is the only thing here that is upright.
  Purser's Office: A list of valuables is pinned up, with a different hand's ticks beside it.
  Chart House: The last pencilled course ends in a small, thoughtful dot.
  Wheelhouse: The telegraph is set to FULL ASTERN, a little late.
  Captain's Cabin: His dress uniform is laid out on the bunk, for the inquiry.
  Steerage: Bunks four high, with just enough room between them to be homesick in.
  Stokehold: Shovels stand in the coal where they were left, like a small cemetery.
  Sail Locker: She never carried sail, but the owners liked to feel prepared.
  Chain Locker: Each link is the size of a ham, and rusted to the next.
  Ballroom: The parquet has risen in waves, having seen how it was done.
  Smoking Room: The leather chairs have grown a fine green nap.
  Ship's Galley: Pans hang from their hooks, all pointing to the true vertical.
  Barber's Shop: The chair is tipped back for a customer who left half shaved.
  Mail Room: The letters have become one large letter, addressed to everybody.
  Cargo Hold: A motor car sits under a net, with a crab at the wheel.
  Brig: The bars have rusted away, leaving only the principle.
  Sick Berth: Brown bottles lean against their rail, cures for everything but rocks.
  Wireless Cabin: The operator's chair is pushed back, and his cocoa has a skin like leather.
  Gymnasium: The rowing machine has come closer to real use than its makers intended.
  Bridal Suite: Barnacles have made a start on the headboard.
  Bread Room: The biscuit is exactly as good as it ever was.
  Carpenter's Store: Wedges and plugs of every size, except the one that was needed.
  Lamp Locker: It reeks of colza oil and old wicks.
  Shaft Alley: The propeller shaft runs off into the gloom, bent like a dropped spoon.
  Palm Court: The palms were silk, and are thriving.
  Nursery: A rocking horse nods slightly with the tide.
  Officers' Mess: The table has raised edges, to keep the dinner from leaving first.
  Linen Store: Two thousand napkins, folded into two thousand boats.
  Forepeak: The ship narrows to a point here, and the point has been made.
  Baggage Room: Trunks wear the labels of hotels that are still expecting them.
halls:
  Alleyway: A handrail runs along it, and you find that you are using it.
  Companionway: Its brass treads have gone the green of a duck's head.
  Stateroom: The wardrobe door opens and shuts with the swell.
  Lobby: A plan of the ship says that you are here, and has the decency to look sorry.
  Promenade: Its windows give on to solid rock.
  Pantry: Cups swing on their hooks without touching.
qualifiers: [Forward, Aft, Stewards', Port, Starboard, Tilted, Midships, Panelled, Second-Class, Bosun's]
details:
  - The hull booms softly as a wave leans on it.
  - A line of dried weed shows how high the spring tides come.
  - Something small and sideways leaves as you arrive.
  - Salt has furred every screw head.
  - A lifebelt hangs here, in perfect condition.
  - The carpet squelches in a refined way.
  - Paint is coming off the ceiling in leaves.
  - It smells of tar, and of fifty years of low tide.
  - A deckchair has folded itself up for good.
  - Limpets have spelled out nothing in particular.
special:
  drum:
    Gun Turret: A round steel room with two openings, mounted on a ring of rollers.
    Revolving Lounge: A circular room that once followed the sunset. The carpet is cut all round its edge.
    Capstan Drum: You are inside a great upright barrel, which creaks on its spindle.
    Gimbal Room: A cylinder hung free of the hull, with two gaps in its side and a scraped sill.
  basin:
    Bilge: Ribs arch up out of the ooze, and all of them are dripping.
    Ballast Tank: A steel cell, wet to the top, where a stranded shrimp is reconsidering.
    Swimming Bath: Tiled mermaids stream with water, even those on the ceiling.
    Cofferdam: A slot between two bulkheads, just emptied and smelling of it.
  dark:
    Fish Hold: It has no portholes. A dull slime coats the walls, colourless in this light.
    Powder Magazine: A sealed, copper-lined room, where the sea has left a pale bloom on everything.
  maze:
    Double Bottom: One steel cell among hundreds, with a crooked crawlway on each side.
    Coal Bunkers: Four black chutes twist away from a black hollow, with nothing to choose between them.
  outside:
    Shingle Beach: Stones rattle in the backwash, and a path goes up the cliff.
    Rock Pools: The tide is out, and so are you.
metals: [corroded, verdigrised, barnacled, plated, pitted, coppered, salty, heavy, slender, gleaming, crusted, bent]
finishes: [teak, mahogany, sodden, bleached, weedy, caulked, walnut, peeling, mildewed, swollen, briny, stained]
signs: [anchor, mermaid, dolphin, trident, lighthouse, albatross, crab, starfish, oar, knot, seahorse, turtle, octopus, herring, sail, pearl]
curios:
  figurehead: She was brought indoors for safety, and has never forgiven it.
  barometer: It says CHANGE.
  piano: It is bolted down, and full of sand.
  diving suit: It stands by itself, and you decide not to look through the window.
  stuffed marlin: It has come nearer to getting home than most.
  hammock: It hangs level, which makes everything else look worse.
nouns:
  door: [door, hatch]
  gate: [bulkhead, gate]
  cache: [trunk, locker, strongbox, chest]
  note: [notice, signboard, logbook, plaque, slate]
  crank: [capstan, winch]
  wheel: [seacock, handwheel]
  cistern: [tank, butt]
  flame: [lamp, sconce]
  lamp: [searchlight, lantern]
  bell: [bell, gong]
  horn: [voicepipe, funnel]
  weight: [sinker, weight]
  tile: [knob, button]
