format: 1
titles: [The Tomb of the Engineer King, The House of a Million Years, The Queen Who Counted, The Sand-Clock Tomb, The Architect's Revenge, The Ninth Dynasty]
intros:
  - A slab has come down behind you with the air of having waited three thousand years to do it. The builders left themselves a way out. Find it.
  - The king buried here meant to get up again, and had a way out made that no fool could use. You will have to find it.
  - Your rope lies at your feet, both ends of it. Somewhere in this tomb is the workmen's passage. Find the way out.
endings:
  - The sun hits you like a gong. You are out, and feel rich.
  - You crawl out under more stars than the ceilings ever showed.
rooms:
  Antechamber: Earlier visitors have left a broken jar and a remark about the architect.
  Hall of Offerings: Stone loaves and stone figs are laid out for a guest with all the time in the world.
  Embalming Room: The table has a gutter round it, and a pillow.
  Treasury: It has been robbed so thoroughly that it looks swept.
  Boat Pit: A cedar ship lies here in a thousand numbered pieces, ready to sail.
  Scribes' Room: Reed pens lie about, chewed at the end by long-dead apprentices.
  Granary: The barley has kept its shape and lost everything else.
  Queen's Chamber: She is painted a head shorter than the king, and looking past him.
  Hall of Judgement: A heart and a feather are being weighed, and the god has his thumb on the pan.
  Chariot Room: The wheels have been taken off and stacked, as if against thieves.
  Star Chamber: The ceiling shows the night sky of a year when the pole was elsewhere.
  Servants' Gallery: Hundreds of clay labourers stand ready to do the king's share of eternity.
  Cat Cemetery: Small bundles fill the shelves, each with a look of having been interrupted.
  Wine Store: The jars are labelled by year and vineyard. One says only "good".
  Unfinished Room: The carving stops halfway along a wall and goes on in red chalk.
  Hall of Pillars: Stone reeds as thick as towers crowd together to hold up the desert.
  False Burial: A splendid coffin, solid all the way through.
  Linen Room: Folded sheets stand in piles that a sneeze would end.
  Perfume Store: Something sweet is still here, at the very bottom of each breath.
  Masons' Camp: A hearth, some onion skins, and a tally of days owed.
  Hall of Ancestors: Seventy kings sit in a row, all with the same ears.
  Garden Room: Painted ducks rise for ever from a painted marsh.
  Armoury: The bows have straightened themselves in their sleep.
  Throne Room: The footstool is carved with enemies, for comfort.
  Harpers' Alcove: A blind musician is shown mid-note. The echo here is excellent.
  Priests' Vestry: A leopard skin hangs on a peg, bald at the shoulders.
  Gaming Room: The king never lost here, and the dice still look ashamed.
  Jar Chamber: Four stoppered jars keep those parts of the king that he could not take lying down.
  Robbers' Breach: A hole has been chewed through nine feet of granite, and into more granite.
  Sarcophagus Hall: The lid is ajar by about the width of a wrist.
halls:
  Ramp: Grooves show where something huge was dragged along it.
  Causeway: Bearers march along both walls with geese.
  Shrine: The god has been chiselled out, all but his feet.
  Vault: Its roof narrows by steps to a slot of black.
  Colonnade: Each column is a bundle of stone papyrus.
  Recess: It was cut for some purpose that the plans forgot.
qualifiers: [Granite, Vizier's, Ochre, Sloping, Second, Hidden, Limestone, Mourners', Royal, Silent]
details:
  - Sand trickles from a joint in the roof, in no hurry.
  - A painter's thumbprint is as fresh as this morning's.
  - The air is so dry that it seems to be reading you.
  - A beetle crosses the floor on business of its own.
  - Bats have left their opinion along one wall.
  - A row of eyes is painted at the height of your own.
  - The blocks fit so closely that the joints look drawn on.
  - A withered garland lies where somebody let it fall.
  - Salt has flowered over the lower paintings.
  - A bare footprint in the plaster is going the other way.
special:
  drum:
    Sun Drum: A round room cut from one stone, with two openings. Sand hisses in a gap around the floor.
    Potter's Wheel: A circular chamber balanced on a pivot. Its threshold is worn in long curves.
    Millstone Room: The whole room is a hollow cylinder, and does not touch the rock around it.
    Wheel of Hours: Twelve goddesses circle a round wall, which stands on stone rollers.
  basin:
    Sacred Lake: A roofed pool, lately drained. Mud shines on every step.
    Nilometer: Flood marks climb the walls, and the highest is on the ceiling.
    Crocodile Pool: It is empty of both water and crocodiles, though only just of water.
    Purifying Bath: An alabaster hollow, wet to the roof.
  dark:
    Chamber of Night: No daylight was ever meant to matter here. A dull, pale crust covers the walls.
    Twelfth Hour: The walls are black, and dabbed with a paste that looks like nothing in this light.
  maze:
    Robbers' Despair: Four crooked passages leave a square cell with no mark of any kind.
    Serpent's Coils: Painted scales cover a junction of four winding ways, all the same.
  outside:
    Dunes: Sand, sky, and a long blue shadow that is yours.
    Dry Valley: Cliffs stand back on either hand, and a kite turns overhead.
metals: [golden, electrum, basalt, obsidian, jasper, onyx, flint, granite, ivory, ebony, turquoise, agate]
finishes: [cedar, alabaster, sandstone, glazed, dusty, inlaid, gilded, clay, cracked, ochre, lacquered, slate]
signs: [ibis, jackal, scarab, cobra, falcon, lotus, feather, crocodile, vulture, reed, bee, hippo, palm, scorpion, baboon, gazelle]
curios:
  sphinx: It is the size of a dog, and has no questions.
  obelisk: It lists the king's victories, some of them twice.
  mummy case: The face on the lid is having a better time than you are.
  offering table: The flies gave up on it long ago.
  sundial: It was buried with every honour, and has not worked since.
  urn: It is too large to move and too empty to matter.
nouns:
  door: [door, portal]
  gate: [slab, portcullis]
  cache: [casket, coffer, chest, box]
  grille: [screen, lattice]
  note: [stela, tablet, cartouche, inscription, frieze]
  crank: [capstan, windlass]
  cistern: [cistern, basin]
  flame: [brazier, cresset]
  lamp: [beacon, lamp]
  bell: [sistrum, cymbal]
  tile: [tile, boss]
  weight: [weight, block]
