format: 1
titles: [The Silent Abbey, The House of Late Vespers, The Priory Under the Hill, The Clockmakers' Cloister, The Rule of Saint Orrery, The Last Compline]
intros:
  - The porter's door has closed behind you, and there has been no porter for a century. The brothers left one other gate. Find the way out.
  - You came in out of the rain, and the abbey took it for a vow. Its monks prayed in gearwheels, and somewhere past them is the way out.
  - The order that built this place held that nothing worth reaching should be reached directly. That includes the way out, which you must now find.
endings:
  - Behind you a bell rings once, for nobody. You walk down through the wet grass.
  - You are released from your vows. The road is muddy and entirely straightforward.
rooms:
  Chapter House: A stone bench runs round the wall, dished by four centuries of disagreement.
  Refectory: One long table, and a pulpit from which somebody read aloud so that nobody need talk.
  Scriptorium: Sloped desks face the windows. On one, a capital letter has been left without its word.
  Dormitory: Two rows of plank beds, each exactly as uncomfortable as the next.
  Infirmary: The beds here have a view of the altar, to shorten the journey.
  Buttery: Casks lie on their sides with their bungs out, like sleepers.
  Almonry: A hatch to the outside world has been bricked up, neatly, from within.
  Warming Room: The only hearth the brothers were allowed. It is very large and very cold.
  Sacristy: Moths have had the vestments and left the gold thread hanging in their shapes.
  Nave: Pillars go up into the gloom and meet there, out of your hearing.
  Choir: Under each tipped seat a carved face is putting out its tongue.
  Lady Chapel: The blue has outlasted every other colour on the ceiling.
  Crypt: Abbots lie in a row, hands joined, noses gone.
  Ossuary: The bones are sorted by kind and not by owner, which must have seemed humbler.
  Bakehouse: The oven's mouth is still black with the last morning's work.
  Brewhouse: A sour sweetness has soaked into the beams for good.
  Herb Store: Grey bunches hang from the rafters and turn to powder as you pass.
  Abbot's Parlour: There is a cushion on the chair. It must have been the talk of the house.
  Novices' School: The benches have been polished by four hundred years of fidgeting.
  Cloister Walk: The arches on the garden side are walled up. Ivy has got a finger through.
  Chandlery: Wicks hang in pairs over a vat of tallow gone hard as soap.
  Muniment Room: Pigeonholes full of deeds to fields that are now other people's.
  Guest Hall: Plain, but a little less plain than the rest, so that visitors might feel reproached.
  Penitent's Cell: Two hollows in the floor, a knee apart.
  Apple Store: The slatted shelves are bare, but the smell of autumn has stayed on.
  Laundry: Stone tubs, ribbed inside like the roof of a mouth.
  Chantry: Someone paid to be prayed for here until the end of the world, and was short-changed.
  Organ Chamber: The pipes have been taken for their lead. The bellows sag on alone.
  Tithe Room: A tenth of everything came through here, and a little of it stuck in the cracks.
  Anchorhold: A room the size of a resolution, with one slit to see the candles through.
halls:
  Aisle: Grave slabs pave it, their names walked smooth.
  Passage: It is just wide enough for two monks to pass without touching.
  Vestibule: A place for lowering the hood and the voice.
  Undercroft: Squat columns take the weight of holier rooms.
  Gallery: A row of empty pedestals keeps its distance from the wall.
  Oratory: There is room for one person and one thought.
qualifiers: [Old, Narrow, Pilgrims', Prior's, Painted, Cold, Lesser, Whispering, Lenten, Beggars']
details:
  - Candle smoke has drawn long tongues up the plaster.
  - A saint looks down from a corbel, reserving judgement.
  - The masons have left their chisel strokes on every stone.
  - Something has nested in the vaulting and since thought better of it.
  - One sandal lies by the wall.
  - Damp has brought an older painting up through the whitewash.
  - Your footsteps arrive a moment after you do.
  - Rushes were strewn here once, and have become a kind of felt.
  - It smells of wet stone and, very far back, of incense.
  - A crack in the wall has been stitched with lead.
special:
  drum:
    Rotunda: A drum of dressed stone with two openings. A hairline gap runs all round the floor.
    Round Chapel: Its curved wall does not quite touch the building. The dust is scored in long arcs.
    Baptistery: A circular room that trembles underfoot, like a plate balanced on a finger.
    Lantern Tower: The foot of a round tower. The whole of it rests on a ring of greased rollers.
  basin:
    Sunken Crypt: Silt covers the tombs, and the vault is still dripping.
    Fish Stew: A low stone tank of a room, green to the ceiling and slippery underfoot.
    Mill Race: A brick channel, lately emptied. Weed lies combed in one direction.
    Great Drain: The brothers' finest masonry, and wet to the keystone.
  dark:
    Tenebrae Chapel: It has no windows. A dull fur grows on the walls, the colour of nothing in this light.
    Vigil Cell: The walls are daubed with something pale and waxy, in no pattern you can see.
  maze:
    Penitents' Labyrinth: A bare cell with four crooked passages, each as unpromising as the last.
    Catacomb: Shelves of the dead on every hand, all alike. The passages twist out of sight.
  outside:
    Orchard: Old trees, wet grass, and no roof at all.
    Hillside: Sheep look up at you without surprise.
metals: [brass, iron, pewter, bronze, leaden, silver, copper, gilt, tarnished, blackened, wrought, latten]
finishes: [oaken, carved, limed, ancient, plain, painted, sooty, mossy, narrow, polished, humble, studded]
signs: [lamb, pelican, lily, mitre, dove, thorn, chalice, lion, ox, eagle, ladder, rose, crozier, shell, hare, stag]
curios:
  lectern: The book is gone. The eagle that carried it looks relieved.
  sandglass: It is fixed in its stand, and the sand has set solid.
  statue: A bishop, blessing a spot a little to your left.
  tapestry: It shows a hunt, or a wedding. The moths have had the difference.
  font: Dry, with a dead leaf in it.
  candlestand: Wax has run down it until it looks like something that grew.
nouns:
  door: [door, wicket]
  cache: [reliquary, coffer, aumbry, chest]
  note: [plaque, tablet, inscription, epitaph, scroll]
  crank: [crank, windlass]
  cistern: [cistern, trough]
  flame: [sconce, cresset]
  bell: [bell, handbell]
