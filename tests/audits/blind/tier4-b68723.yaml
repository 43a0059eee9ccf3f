format: 1
title: The Last Compline
canary: cranklock-canary-1d0cf20b197bf6cea62593df9503fea6
tier: 4
generator: {version: 1, tier: 4, seed: blind-r1, dials: {}, skin: 0, rewire: 0, presolved: false}
intro: >-
  The order that built this place held that nothing worth reaching should be reached directly. That
  includes the way out, which you must now find.
ending: Behind you a bell rings once, for nobody. You walk down through the wet grass.
start: room-1
win: player in room-33

rooms:
  room-1:
    name: Guest Hall
    text: >-
      Plain, but a little less plain than the rest, so that visitors might feel reproached. Against
      one wall is {a cistern-2}. It is {if wet-2}full to the brim{else}empty{end}.
    exits: {west: room-2, north: room-3}
  room-2:
    name: Almonry
    text: A hatch to the outside world has been bricked up, neatly, from within.
    exits: {north: room-4}
  room-3:
    name: Brewhouse
    text: >-
      A sour sweetness has soaked into the beams for good. Against one wall is {a cistern-3}. It is
      {if wet-5}full to the brim{else}empty{end}.
    exits: {west: room-4}
  room-4:
    name: Bakehouse
    text: >-
      The oven's mouth is still black with the last morning's work. Against one wall is {a
      cistern-1}. It is {if wet-1}full to the brim{else}empty{end}.
    exits:
      north: room-5
      west:
        to: room-7
        if: not wet-3
        blocked: That way is flooded to the ceiling.
        label: flooded
  room-5:
    name: Organ Loft
    text: The pipes have been taken for their lead. The bellows sag on alone.
    exits:
      west:
        to: room-6
        if: lever-1 is down and lever-2 is down and lever-3 is down and lever-4 is down
        blocked: You get no further than {the gate-1}.
        label: pewter portcullis, shut
      north: {to: room-10, door: door-1}
  room-6:
    name: Penitent's Cell
    text: Two hollows in the floor, a knee apart.
    exits: {north: room-11, west: room-13}
  room-7:
    name: Fish Stew
    text: A low stone tank of a room, green to the ceiling and slippery underfoot.
    exits:
      south:
        to: room-8
        if: not wet-4
        blocked: That way is flooded to the ceiling.
        label: flooded
  room-8:
    name: Mill Race
    text: A brick channel, lately emptied. Weed lies combed in one direction.
    exits: {west: room-9}
  room-9:
    name: Warming Room
    text: The only hearth the brothers were allowed. It is very large and very cold.
  room-10: {name: Crypt, text: "Abbots lie in a row, hands joined, noses gone."}
  room-11:
    name: Scriptorium
    text: Sloped desks face the windows. On one, a capital letter has been left without its word.
    exits: {north: room-12}
  room-12:
    name: Infirmary
    text: The beds here have a view of the altar, to shorten the journey.
    exits: {east: room-14, west: {to: room-18, one_way: true}}
  room-13:
    name: Muniment Room
    text: Pigeonholes full of deeds to fields that are now other people's.
  room-14:
    name: Rotunda
    text: A drum of dressed stone with two openings. A hairline gap runs all round the floor.
    exits: {north: room-15}
    rotates:
      openings: [north, east]
      by: {crank-1: 2, crank-3: 1}
      blocked: The doorway opens on a blank, curved wall.
  room-15:
    name: Baptistery
    text: A circular room that trembles underfoot, like a plate balanced on a finger.
    exits: {west: room-16}
    rotates:
      openings: [east, south]
      by: {crank-1: 3, crank-2: 3, crank-3: 3}
      blocked: The doorway opens on a blank, curved wall.
  room-16:
    name: Lantern Tower
    text: The foot of a round tower. The whole of it rests on a ring of greased rollers.
    exits: {north: room-17}
    rotates:
      openings: [north, west]
      by: {crank-2: 3}
      blocked: The doorway opens on a blank, curved wall.
  room-17:
    name: Herb Store
    text: Grey bunches hang from the rafters and turn to powder as you pass.
    exits: {west: room-20, north: room-22, northwest: room-21}
  room-18:
    name: Catacomb
    text: Shelves of the dead on every hand, all alike. The passages twist out of sight.
    exits:
      north: {to: room-18, one_way: true}
      east: {to: room-12, one_way: true}
      south: {to: room-18, one_way: true}
      west: {to: maze-1, one_way: true}
  room-19:
    name: Choir
    text: Under each tipped seat a carved face is putting out its tongue.
    exits: {south: {to: maze-3, one_way: true}}
  room-20:
    name: Sacristy
    text: Moths have had the vestments and left the gold thread hanging in their shapes.
    exits: {north: room-21}
  room-21:
    name: Refectory
    text: One long table, and a pulpit from which somebody read aloud so that nobody need talk.
    exits: {east: room-22, north: room-23}
  room-22:
    name: Chandlery
    text: Wicks hang in pairs over a vat of tallow gone hard as soap.
    exits:
      east:
        to: room-28
        if: lever-5 is up and lever-6 is down and lever-7 is down
        blocked: "{The gate-2} bars the way."
        label: tarnished gate, shut
      north: room-24
      northeast: room-25
  room-23:
    name: Buttery
    text: Casks lie on their sides with their bungs out, like sleepers.
    exits: {east: room-24, west: room-26}
  room-24:
    name: Chantry
    text: Someone paid to be prayed for here until the end of the world, and was short-changed.
    exits: {east: room-25, north: {to: room-29, door: door-2}}
  room-25: {name: Laundry, text: "Stone tubs, ribbed inside like the roof of a mouth."}
  room-26:
    name: Round Chapel
    text: Its curved wall does not quite touch the building. The dust is scored in long arcs.
    exits: {south: room-27}
    rotates:
      openings: [north, east]
      by: {crank-4: 1}
      blocked: The doorway opens on a blank, curved wall.
  room-27:
    name: Lady Chapel
    text: The blue has outlasted every other colour on the ceiling.
    exits: {down: room-30}
  room-28:
    name: Novices' School
    text: Generations of boys have carved the same three words under the same desk.
  room-29:
    name: Tithe Room
    text: A tenth of everything came through here, and a little of it stuck in the cracks.
  room-30:
    name: Apple Loft
    text: The slatted shelves are bare, but the smell has never been told.
    exits: {west: room-31}
  room-31:
    name: Abbot's Parlour
    text: There is a cushion on the chair. It must have been the talk of the house.
    exits: {west: room-32, south: {to: room-33, door: door-3}}
  room-32:
    name: Chapter House
    text: A stone bench runs round the wall, dished by four centuries of disagreement.
  room-33: {name: Orchard, text: "Old trees, wet grass, and no roof at all."}
  maze-1:
    like: room-18
    exits:
      north: {to: room-18, one_way: true}
      east: {to: room-18, one_way: true}
      south: {to: maze-2, one_way: true}
      west: {to: room-18, one_way: true}
  maze-2:
    like: room-18
    exits:
      north: {to: maze-1, one_way: true}
      east: {to: maze-2, one_way: true}
      south: {to: maze-3, one_way: true}
      west: {to: room-18, one_way: true}
  maze-3:
    like: room-18
    exits:
      north: {to: room-19, one_way: true}
      east: {to: maze-2, one_way: true}
      south: {to: maze-1, one_way: true}
      west: {to: maze-2, one_way: true}

things:
  lever-3:
    name: copper lever
    in: room-1
    text: Rods run from its foot into the wall.
    states: [up, down]
  note-1:
    name: ancient inscription
    in: room-1
    text: It was put here to be read by someone in your position.
    read: "\"One breath of the password belongs to the hare: '{secret-1.4}'.\""
  wheel-3:
    name: blackened wheel
    in: room-1
    also: [valve, sluice]
    text: It is mounted on a sweating pipe.
  cistern-2:
    name: oaken trough
    in: room-1
    also: [water]
    text: A wide pipe enters it at the bottom, and it is {if wet-2}full to the brim{else}empty{end}.
    scenery: true
  lever-1:
    name: blackened lever
    in: room-2
    text: Rods run from its foot into the wall.
    states: [up, down]
  note-4:
    name: humble scroll
    in: room-2
    text: It was put here to be read by someone in your position.
    read: "\"One breath of the password belongs to the chalice: '{secret-1.3}'.\""
  brake-1:
    name: brass clamp
    in: room-2
    also: [brake]
    text: >-
      {if not wet-1 and not wet-2}Its jaws are open, and the shaft between them is free.{else}It has
      a tight grip on the shaft that runs through it.{end} Floats work it. It stays closed for as
      long as there is water in {the cistern-1} and {the cistern-2}.
  lever-4:
    name: bronze lever
    in: room-3
    text: Rods run from its foot into the wall.
    states: [up, down]
  note-3:
    name: plain tablet
    in: room-3
    text: It was put here to be read by someone in your position.
    read: "\"One breath of the password belongs to the dove: '{secret-1.1}'.\""
  cistern-3:
    name: carved trough
    in: room-3
    also: [water]
    text: A wide pipe enters it at the bottom, and it is {if wet-5}full to the brim{else}empty{end}.
    scenery: true
  note-5:
    name: polished epitaph
    in: room-3
    text: The lettering is small and sure.
    read: "\"One breath of the password belongs to the lion: '{secret-1.2}'.\""
  note-2:
    name: polished plaque
    in: room-4
    text: The letters crowd together toward the end.
    read: "\"One breath of the password belongs to the pelican: '{secret-1.5}'.\""
  note-7:
    name: plain plaque
    in: room-4
    text: The words are worn, but still legible.
    read: >-
      "{The lever-1}, {the lever-2}, {the lever-3} and {the lever-4} each have their own pins in
      {the rack-1}, and some they share. The pattern that is asked for is on {the gate-1}."
  cistern-1:
    name: narrow trough
    in: room-4
    also: [water]
    text: A wide pipe enters it at the bottom, and it is {if wet-1}full to the brim{else}empty{end}.
    scenery: true
  wheel-4:
    name: silver wheel
    in: room-4
    also: [valve, sluice]
    text: It is mounted on a sweating pipe.
  wheel-1:
    name: brass wheel
    in: room-5
    also: [valve, sluice]
    text: It is mounted on a sweating pipe.
  rack-1:
    name: copper rack
    in: room-5
    also: [pins]
    text: >-
      It holds four pins, behind glass. From the left: {if pin-1}raised{else}sunk{end}, {if
      pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}, {if pin-4}raised{else}sunk{end}.
  gate-1:
    name: pewter portcullis
    in: room-5
    also: [gate]
    text: >-
      {if lever-1 is down and lever-2 is down and lever-3 is down and lever-4 is down}It stands
      open, held from somewhere else.{else}It is shut fast, with no handle on either side.{end} A
      row of pins is engraved on it: raised, raised, sunk, raised.
  note-6:
    name: oaken inscription
    in: room-5
    text: The lettering is small and sure.
    read: >-
      "One body of water serves the two sunken rooms past {the room-4}, {the cistern-1}, {the
      cistern-2} and {the cistern-3}. Each of {the wheel-1}, {the wheel-2}, {the wheel-3} and {the
      wheel-4} is piped to two of them, and makes those two trade what they hold. None is ever
      lost."
  gauge-2:
    name: silver disc
    in: room-6
    also: [disk, dial, notches]
    text: >-
      A small model of a round room, sealed under glass. Its two notches face {if room-15.turn ==
      0}{east} and {south}{end}{if room-15.turn == 1}{south} and {west}{end}{if room-15.turn ==
      2}{north} and {west}{end}{if room-15.turn == 3}{north} and {east}{end}.
  crank-1:
    name: leaden windlass
    in: room-6
    also: [crank]
    text: Its shaft splits into two, and each half leaves by a different hole.
    crank:
      sound: >-
        Two great weights grind round off to the {northeast}. {The gauge-1} shows its notches to the
        {if room-14.turn == 0}{north} and {east}{end}{if room-14.turn == 1}{east} and
        {south}{end}{if room-14.turn == 2}{south} and {west}{end}{if room-14.turn == 3}{north} and
        {west}{end}. {The gauge-2} shows its notches to the {if room-15.turn == 0}{east} and
        {south}{end}{if room-15.turn == 1}{south} and {west}{end}{if room-15.turn == 2}{north} and
        {west}{end}{if room-15.turn == 3}{north} and {east}{end}.
  gauge-1:
    name: latten disc
    in: room-6
    also: [disk, dial, notches]
    text: >-
      A small model of a round room, sealed under glass. Its two notches face {if room-14.turn ==
      0}{north} and {east}{end}{if room-14.turn == 1}{east} and {south}{end}{if room-14.turn ==
      2}{south} and {west}{end}{if room-14.turn == 3}{north} and {west}{end}.
  lever-2:
    name: silver lever
    in: room-9
    text: Rods run from its foot into the wall.
    states: [up, down]
  decoy-1: {name: font, in: room-10, text: "Dry, with a dead leaf in it."}
  wheel-2:
    name: gilt wheel
    in: room-10
    also: [valve, sluice]
    text: It is mounted on a sweating pipe.
  note-9:
    name: narrow scroll
    in: room-11
    text: It was put here to be read by someone in your position.
    read: >-
      "Beyond {the room-12}, three round rooms stand in a row, and the way bends in every one. Each
      of {the crank-1}, {the crank-2} and {the crank-3} moves two of them, always by the same
      amounts. Each room but one has a likeness among {the gauge-1} and {the gauge-2}."
  decoy-2:
    name: candlestand
    in: room-11
    text: Wax has run down it until it looks like something that grew.
  note-8:
    name: humble tablet
    in: room-12
    text: It was put here to be read by someone in your position.
    read: >-
      "One who had just stepped into {the room-18} walked after the dying day, then away from the
      pole star, then away from the pole star, then toward the pole star, and was not seen again on
      this side."
  decoy-6:
    name: pewter windlass
    in: room-12
    also: [crank]
    text: Every tooth has been stripped from its cog.
  crank-3:
    name: latten windlass
    in: room-13
    also: [crank]
    text: Its shaft splits into two, and each half leaves by a different hole.
    crank: {sound: "Two great weights grind round off to the {northeast}."}
  decoy-5:
    name: brass handbell
    in: room-13
    text: A crack runs from its lip to its crown.
    portable: true
  bell-2:
    name: blackened bell
    in: room-17
    text: Small and finely tuned, to judge by the file marks.
    portable: true
  diagram-1:
    name: narrow diagram
    in: room-17
    also: [marks]
    text: A circle with a small glass mark at each compass point.
    diagram: room-26
  decoy-3:
    name: pewter key
    in: room-19
    text: A blank, with no teeth and no mark.
    portable: true
  crank-2:
    name: copper windlass
    in: room-19
    also: [crank]
    text: Its shaft splits into two, and each half leaves by a different hole.
    crank: {sound: "Two great weights grind round off to the {east}."}
  note-12:
    name: narrow plaque
    in: room-20
    text: The words are worn, but still legible.
    read: >-
      "The wall beyond {the room-23} is not always a wall. Where two doorways agree, {the diagram-1}
      shows green."
  note-11:
    name: painted inscription
    in: room-20
    text: The words are worn, but still legible.
    read: >-
      "What one of {the lever-5}, {the lever-6} and {the lever-7} raises in {the rack-2}, another
      may sink. Nothing yields until the pins agree with a picture on {the brake-2} and {the
      gate-2}."
  horn-2:
    name: brass funnel
    in: room-20
    also: [horn, ear]
    text: It is shaped like an ear and piped to somewhere else. It bears the sign of the lamb.
  horn-1:
    name: bronze funnel
    in: room-21
    also: [horn, ear]
    text: It is shaped like an ear and piped to somewhere else. It bears the sign of the ladder.
  bell-1:
    name: pewter bell
    in: room-21
    text: Small and finely tuned, to judge by the file marks.
    portable: true
  lever-7:
    name: latten lever
    in: room-22
    text: It has two positions, and a bundle of wires at its root.
    states: [up, down]
  gate-2:
    name: tarnished gate
    in: room-22
    text: >-
      {if lever-5 is up and lever-6 is down and lever-7 is down}It is drawn up clear of the
      way.{else}It is shut fast, with no handle on either side.{end} A row of pins is engraved on
      it: sunk, sunk, sunk.
  bell-3:
    name: tarnished bell
    in: room-23
    text: Small and finely tuned, to judge by the file marks.
    portable: true
  lever-5:
    name: brass lever
    in: room-23
    text: It has two positions, and a bundle of wires at its root.
    states: [up, down]
  note-10:
    name: carved epitaph
    in: room-24
    text: It was put here to be read by someone in your position.
    read: >-
      "{The door-2} would open to a voice like its own, but it keeps its ear elsewhere, under the
      sign of the lamb."
  rack-2:
    name: tarnished rack
    in: room-25
    also: [pins]
    text: >-
      Three pins stand in it, out of reach. Left to right, they are: {if
      pin-5}raised{else}sunk{end}, {if pin-6}raised{else}sunk{end}, {if pin-7}raised{else}sunk{end}.
  brake-2:
    name: brass brake
    in: room-25
    text: >-
      {if lever-5 is down and lever-6 is down and lever-7 is down}It has let go of the shaft that
      runs through it.{else}Its jaws are closed on a shaft.{end} A row of pins is engraved on it:
      sunk, raised, raised.
  crank-4:
    name: silver crank
    in: room-25
    text: A geared spindle, with a square socket at its hub.
    crank:
      sound: A long grinding comes from somewhere to the {west}, and stops with a thud.
      needs: handle-1
  cache-2:
    name: polished niche
    in: room-27
    text: A hollow behind {the grille-1}.
    container: true
    visible: >-
      weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1 and weight-4 not on
      plate-1
  grille-1:
    name: brass grille
    in: room-27
    also: [grating]
    text: >-
      {if weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1 and weight-4 not
      on plate-1}It has slid clear of a hollow in the wall.{else}Something is shut away behind
      it.{end} The words "exactly 11" are painted on its pulley.
  weight-2:
    name: copper ingot
    in: room-27
    also: [weight]
    text: It was stamped with a number once, but that has worn away.
    portable: true
  handle-1:
    name: iron handle
    in: room-28
    text: A bent grip that ends in a square peg.
    portable: true
  decoy-4:
    name: iron lever
    in: room-28
    text: The rod at its foot has rusted through.
    states: [up, down]
  lever-6:
    name: gilt lever
    in: room-29
    text: It has two positions, and a bundle of wires at its root.
    states: [up, down]
  note-13:
    name: oaken tablet
    in: room-30
    text: It is brief, and pleased with itself.
    read: >-
      "{The grille-1} answers to {the plate-1}. The burden must be the right one, and must stay."
  lens-2:
    name: gilt lens
    in: room-30
    also: [glass]
    text: Its glass is violet and bulges on both sides.
    portable: true
  weight-1:
    name: tarnished ingot
    in: room-30
    also: [weight]
    text: It was stamped with a number once, but that has worn away.
    portable: true
  weight-4:
    name: wrought ingot
    in: room-31
    also: [weight]
    text: It was stamped with a number once, but that has worn away.
    portable: true
  note-14:
    name: studded scroll
    in: room-31
    text: Many fingers have followed these lines.
    read: "\"{The cache-1} has one eye, and will wake for nothing but a very small blue sun.\""
  plate-1:
    name: pewter plate
    in: room-31
    also: [scale, needle]
    text: >-
      A small platform in a wall slot, which gives a little to the touch. The needle beside it
      stands at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on plate-1}{if weight-4
      on plate-1}24{else}17{end}{else}{if weight-4 on plate-1}16{else}9{end}{end}{else}{if weight-3
      on plate-1}{if weight-4 on plate-1}18{else}11{end}{else}{if weight-4 on
      plate-1}10{else}3{end}{end}{end}{else}{if weight-2 on plate-1}{if weight-3 on plate-1}{if
      weight-4 on plate-1}21{else}14{end}{else}{if weight-4 on plate-1}13{else}6{end}{end}{else}{if
      weight-3 on plate-1}{if weight-4 on plate-1}15{else}8{end}{else}{if weight-4 on
      plate-1}7{else}0{end}{end}{end}{end}.
    surface: true
    accepts: [weight-1, weight-2, weight-3, weight-4]
  lens-3:
    name: blackened lens
    in: room-32
    also: [glass]
    text: Its glass is brown and bulges on both sides.
    portable: true
  weight-3:
    name: iron ingot
    in: room-32
    also: [weight]
    text: It was stamped with a number once, but that has worn away.
    portable: true
  mirror-1:
    name: bronze mirror
    in: room-32
    text: It faces {the lamp-1}, on a hinge with three stops.
    states: [level, raised, lowered]
  cache-1:
    name: sooty reliquary
    in: room-32
    text: It has no lock, only a tiny crystal bead with burn marks all about it.
    container: true
    sealed: true
  lamp-1:
    name: copper lantern
    in: room-32
    also: [lamp, light, beam]
    text: It is bolted to a bracket, and made to throw a beam.
    light: unlit
  key-2:
    name: latten key
    in: cache-2
    text: The sign of the shell is cut into its bow.
    portable: true
  door-1:
    name: ancient door
    text: >-
      It has an ear carved on it, waiting for one word. Under the ear is a row of signs: dove, lion,
      chalice, hare, pelican.
    sealed: true
  lens-1:
    name: tarnished lens
    in: cache-2
    also: [glass]
    text: Its glass is blue and bulges on both sides.
    portable: true
  door-3:
    name: carved door
    text: Its two locks are engraved with the eagle and the shell.
    locked_by: [key-1, key-2]
  door-2:
    name: mossy wicket
    also: [door]
    text: Where a lock should be there is a thin reed, which the draught makes sing like a wolf.
    sealed: true
  key-1:
    name: copper key
    in: cache-1
    text: The sign of the eagle is cut into its bow.
    portable: true

flags:
  wet-1: true
  wet-2: true
  wet-3: true
  wet-4: false
  wet-5: false
  pin-1: true
  pin-2: false
  pin-3: false
  pin-4: false
  pin-5: true
  pin-6: false
  pin-7: false
secrets: {secret-1: {value: [sim, zel, dram, then, vim]}}

rules:
  - when: say secret-1 to door-1
    if: door-1.closed
    do: open door-1
    say: >-
      Your voice comes back to you from inside it. With a sigh of old springs, {the door-1} comes
      open.
  - when: say anything to door-1
    if: door-1.closed
    say: That is not the word that {the door-1} is waiting for.
  - when: [open brake-1, close brake-1, move brake-1]
    say: "{The brake-1} does not yield to hands. It is worked from somewhere else."
  - when: turn wheel-1
    if: wet-3 and not wet-4
    do: clear wet-3, set wet-4
    say: "{The wheel-1} squeals round. Something empties to the {southwest} with a long swallow."
  - when: turn wheel-1
    if: wet-4 and not wet-3
    do: clear wet-4, set wet-3
    say: "{The wheel-1} squeals round. Something empties to the {southwest} with a long swallow."
  - when: turn wheel-1
    say: "{The wheel-1} squeals round. A valve thumps over, and nothing flows."
  - when: turn wheel-2
    if: wet-4 and not wet-5
    do: clear wet-4, set wet-5
    say: "{The wheel-2} squeals round. Something empties to the {south} with a long swallow."
  - when: turn wheel-2
    if: wet-5 and not wet-4
    do: clear wet-5, set wet-4
    say: "{The wheel-2} squeals round. Something empties to the {southeast} with a long swallow."
  - when: turn wheel-2
    say: "{The wheel-2} squeals round. A valve thumps over, and nothing flows."
  - when: turn wheel-3
    if: wet-2 and not wet-5
    do: clear wet-2, set wet-5
    say: >-
      {The wheel-3} squeals round. Something empties in this very room with a long swallow. That
      leaves {the cistern-2} empty.
  - when: turn wheel-3
    if: wet-5 and not wet-2
    do: clear wet-5, set wet-2
    say: >-
      {The wheel-3} squeals round. Something empties to the {north} with a long swallow. That leaves
      {the cistern-2} full to the brim.
  - when: turn wheel-3
    say: "{The wheel-3} squeals round. A valve thumps over, and nothing flows."
  - when: turn wheel-4
    if: wet-5 and not wet-1
    do: clear wet-5, set wet-1
    say: >-
      {The wheel-4} squeals round. Something empties to the {east} with a long swallow. That leaves
      {the cistern-1} full to the brim.
  - when: turn wheel-4
    if: wet-1 and not wet-5
    do: clear wet-1, set wet-5
    say: >-
      {The wheel-4} squeals round. Something empties in this very room with a long swallow. That
      leaves {the cistern-1} empty.
  - when: turn wheel-4
    say: "{The wheel-4} squeals round. A valve thumps over, and nothing flows."
  - when:
      - open wheel-1
      - close wheel-1
      - open wheel-2
      - close wheel-2
      - open wheel-3
      - close wheel-3
      - open wheel-4
      - close wheel-4
    say: It has no open or shut position. It only goes round.
  - when: pull lever-1
    if: not (not wet-1 and not wet-2)
    say: You strain at {the lever-1}, but {the brake-1} holds it fast.
  - when: pull lever-1
    do: toggle lever-1, toggle pin-2
    say: >-
      {The lever-1} goes {lever-1.state} with a clack. From somewhere off to the {north} you count
      one click.
  - when: pull lever-2
    do: toggle lever-2, toggle pin-1, toggle pin-2
    say: >-
      {The lever-2} goes {lever-2.state} with a clack. From somewhere off to the {northeast} you
      count two clicks.
  - when: pull lever-3
    do: toggle lever-3, toggle pin-1, toggle pin-3
    say: >-
      {The lever-3} goes {lever-3.state} with a clack. From somewhere off to the {northwest} you
      count two clicks.
  - when: pull lever-4
    do: toggle lever-4, toggle pin-2, toggle pin-3, toggle pin-4
    say: >-
      {The lever-4} goes {lever-4.state} with a clack. From somewhere off to the {northwest} you
      count three clicks.
  - when: [open gate-1, close gate-1, move gate-1]
    say: "{The gate-1} does not yield to hands. It is worked from somewhere else."
  - when: listen door-2
    say: Where a lock should be there is a thin reed, which the draught makes sing like a wolf.
  - when: ring bell-3
    if: player in room-20 and door-2.closed
    do: open door-2
    say: >-
      {The bell-3} sounds, for all the world like a wolf. A catch drops to the {northeast}, and
      something swings open.
  - when: ring bell-1
    say: "{The bell-1} sounds, for all the world like a kitten. Nothing takes it up."
  - when: ring bell-2
    say: "{The bell-2} sounds, for all the world like a wasp. Nothing takes it up."
  - when: ring bell-3
    say: "{The bell-3} sounds, for all the world like a wolf. Nothing takes it up."
  - when: pull lever-5
    do: toggle lever-5, toggle pin-6, toggle pin-7
    say: >-
      You haul {the lever-5} {lever-5.state}. From somewhere off to the {east} you count two clicks.
  - when: pull lever-6
    do: toggle lever-6, toggle pin-5, toggle pin-6
    say: >-
      You haul {the lever-6} {lever-6.state}. From somewhere off to the {southeast} you count two
      clicks.
  - when: pull lever-7
    do: toggle lever-7, toggle pin-6
    say: >-
      You haul {the lever-7} {lever-7.state}. From somewhere off to the {northeast} you count one
      click.
  - when: [open brake-2, close brake-2, move brake-2]
    say: "{The brake-2} does not yield to hands. It is worked from somewhere else."
  - when: [open gate-2, close gate-2, move gate-2]
    say: "{The gate-2} does not yield to hands. It is worked from somewhere else."
  - when: turn crank-4
    if: not (lever-5 is down and lever-6 is down and lever-7 is down)
    say: "{The crank-4} will not move: {the brake-2} has hold of its shaft."
  - during:
      - put weight-1 on plate-1
      - put weight-2 on plate-1
      - put weight-3 on plate-1
      - put weight-4 on plate-1
    say: >-
      The needle beside it stands at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}{if weight-4 on plate-1}24{else}17{end}{else}{if weight-4 on
      plate-1}16{else}9{end}{end}{else}{if weight-3 on plate-1}{if weight-4 on
      plate-1}18{else}11{end}{else}{if weight-4 on plate-1}10{else}3{end}{end}{end}{else}{if
      weight-2 on plate-1}{if weight-3 on plate-1}{if weight-4 on plate-1}21{else}14{end}{else}{if
      weight-4 on plate-1}13{else}6{end}{end}{else}{if weight-3 on plate-1}{if weight-4 on
      plate-1}15{else}8{end}{else}{if weight-4 on plate-1}7{else}0{end}{end}{end}{end}.
  - when: [open grille-1, close grille-1, move grille-1]
    say: "{The grille-1} does not yield to hands. It is worked from somewhere else."
  - during: light lamp-1
    say: >-
      {if lamp-1.lit and mirror-1 is raised}The beam falls on {the cache-1}, broad and
      weak.{else}The beam glances off to a bare wall.{end}
  - when: turn mirror-1
    do: advance mirror-1
    say: >-
      You tip {the mirror-1} until it is {mirror-1.state}. {if lamp-1.lit}{if lamp-1.lit and
      mirror-1 is raised}The beam falls on {the cache-1}, broad and weak.{else}The beam glances off
      to a bare wall.{end}{end}
  - when: [use lens-1 on cache-1, use lens-1 on lamp-1, use lens-1 on mirror-1, use lens-1]
    if: player in room-32 and cache-1.closed and lamp-1.lit and mirror-1 is raised
    do: open cache-1
    say: >-
      The beam narrows to a point of blue on {the cache-1}. A catch drops, and {the cache-1} opens
      wide.
  - when: [use lens-1 on cache-1, use lens-1 on lamp-1, use lens-1 on mirror-1, use lens-1]
    if: player in room-32 and cache-1.closed
    say: >-
      {if lamp-1.lit and mirror-1 is raised}The beam narrows to a point of blue on {the cache-1}. It
      seems to be waiting for another colour.{else}No beam falls on {the cache-1}, so there is
      nothing to gather.{end}
  - when: [use lens-2 on cache-1, use lens-2 on lamp-1, use lens-2 on mirror-1, use lens-2]
    if: player in room-32 and cache-1.closed
    say: >-
      {if lamp-1.lit and mirror-1 is raised}The beam narrows to a point of violet on {the cache-1}.
      It seems to be waiting for another colour.{else}No beam falls on {the cache-1}, so there is
      nothing to gather.{end}
  - when: [use lens-3 on cache-1, use lens-3 on lamp-1, use lens-3 on mirror-1, use lens-3]
    if: player in room-32 and cache-1.closed
    say: >-
      {if lamp-1.lit and mirror-1 is raised}The beam narrows to a point of brown on {the cache-1}.
      It seems to be waiting for another colour.{else}No beam falls on {the cache-1}, so there is
      nothing to gather.{end}
  - {when: [use lens-1, use lens-2, use lens-3], say: Everything looks larger through it.}
  - when: pull decoy-4
    do: toggle decoy-4
    say: "{The decoy-4} moves freely, and moves nothing else."
  - {when: ring decoy-5, say: It gives a dead clank.}
  - {when: turn decoy-6, say: "{The decoy-6} moves freely, and moves nothing else."}

cues:
  - watch: not wet-1 and not wet-2
    if: player in room-2
    say: "{The brake-1} lets go."
    undone: The jaws of {the brake-1} close.
  - watch: lever-1 is down and lever-2 is down and lever-3 is down and lever-4 is down
    if: player in room-5
    say: "{The gate-1} grinds open."
    undone: "{The gate-1} slams shut."
  - watch: lever-5 is down and lever-6 is down and lever-7 is down
    if: player in room-25
    say: The jaws of {the brake-2} spring apart.
    undone: "{The brake-2} bites shut."
  - watch: lever-5 is up and lever-6 is down and lever-7 is down
    if: player in room-22
    say: "{The gate-2} grinds open."
    undone: "{The gate-2} slams shut."
  - watch: >-
      weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1 and weight-4 not on
      plate-1
    if: player in room-27
    say: "{The grille-1} rattles open."
    undone: "{The grille-1} snaps back into place."

puzzles:
  p10-code:
    family: code
    solved: door-1.open
    parts: [secret-1, door-1]
    clues: [note-1, note-2, note-3, note-4, note-5, door-1]
    explain: >-
      {The door-1} opens to a word. Each part is written beside a sign, and it shows the signs in
      order.
  p7-sluice:
    family: sluice
    solved: not wet-1 and not wet-2 or not wet-3 and not wet-4
    parts:
      - cistern-1
      - cistern-2
      - brake-1
      - room-7
      - room-8
      - cistern-3
      - wheel-1
      - wheel-2
      - wheel-3
      - wheel-4
    clues: [cistern-1, cistern-2, brake-1, cistern-3, note-6]
    needs: [p10-code]
    links:
      - {cause: wheel-1, effect: room-7}
      - {cause: wheel-1, effect: room-8}
      - {cause: wheel-2, effect: room-8}
      - {cause: wheel-2, effect: cistern-3}
      - {cause: wheel-3, effect: cistern-2}
      - {cause: wheel-3, effect: cistern-3}
      - {cause: wheel-4, effect: cistern-3}
      - {cause: wheel-4, effect: cistern-1}
    explain: >-
      {The brake-1} is out of the way while there is no water in {the cistern-1} and {the
      cistern-2}. {The wheel-1} swaps the water of {the room-7} and {the room-8}. {The wheel-2}
      swaps the water of {the room-8} and {the cistern-3}. {The wheel-3} swaps the water of {the
      cistern-2} and {the cistern-3}. {The wheel-4} swaps the water of {the cistern-3} and {the
      cistern-1}.
  p1-levers:
    family: levers
    solved: lever-1 is down and lever-2 is down and lever-3 is down and lever-4 is down
    parts: [lever-1, lever-2, lever-3, lever-4, rack-1, gate-1]
    clues: [rack-1, gate-1, note-7]
    needs: [p7-sluice]
    links:
      - {cause: brake-1, effect: lever-1}
      - {cause: lever-1, effect: rack-1}
      - {cause: lever-2, effect: rack-1}
      - {cause: lever-3, effect: rack-1}
      - {cause: lever-4, effect: rack-1}
      - {cause: lever-1, effect: gate-1}
      - {cause: lever-2, effect: gate-1}
      - {cause: lever-3, effect: gate-1}
      - {cause: lever-4, effect: gate-1}
    explain: >-
      {The gate-1} is out of the way while only {the lever-1}, {the lever-2}, {the lever-3} and {the
      lever-4} are down. Its first control is free only while {the brake-1} is off.
  p9-maze:
    family: maze
    solved: player in room-19
    parts: [room-18, maze-1, maze-2, maze-3]
    clues: [note-8]
    needs: [p1-levers]
    explain: >-
      {The room-18} is 4 rooms that look alike. Wrong turnings lead back, and a verse gives the way
      through by the sun and the pole star.
  p2-gears:
    family: gears
    solved: player in room-17
    parts: [gauge-1, gauge-2, crank-1, crank-2, crank-3, room-14, room-15, room-16]
    clues: [gauge-1, gauge-2, note-9]
    needs: [p1-levers, p9-maze]
    links: [{cause: room-14, effect: gauge-1}, {cause: room-15, effect: gauge-2}]
    explain: >-
      {The crank-1} rotates {the room-14} half a turn and {the room-15} a quarter turn
      anticlockwise. {The crank-2} rotates {the room-15} a quarter turn anticlockwise and {the
      room-16} a quarter turn anticlockwise. {The crank-3} rotates {the room-14} a quarter turn
      clockwise and {the room-15} a quarter turn anticlockwise.
  p11-sound:
    family: sound
    solved: door-2.open
    parts: [bell-1, bell-2, bell-3, door-2, horn-1, horn-2]
    clues: [door-2, note-10]
    needs: [p2-gears]
    links: [{cause: horn-2, effect: door-2}]
    explain: Sounding {the bell-3} in {the room-20} opens {the door-2}.
  p8-levers:
    family: levers
    solved: >-
      lever-5 is down and lever-6 is down and lever-7 is down or lever-5 is up and lever-6 is down
      and lever-7 is down
    parts: [lever-5, lever-6, lever-7, rack-2, brake-2, gate-2]
    clues: [rack-2, brake-2, gate-2, note-11]
    needs: [p2-gears, p11-sound]
    links:
      - {cause: lever-5, effect: rack-2}
      - {cause: lever-6, effect: rack-2}
      - {cause: lever-7, effect: rack-2}
      - {cause: lever-5, effect: brake-2}
      - {cause: lever-6, effect: brake-2}
      - {cause: lever-7, effect: brake-2}
      - {cause: lever-5, effect: gate-2}
      - {cause: lever-6, effect: gate-2}
      - {cause: lever-7, effect: gate-2}
    explain: >-
      {The brake-2} is out of the way while only {the lever-5}, {the lever-6} and {the lever-7} are
      down. {The gate-2} is out of the way while only {the lever-6} and {the lever-7} are down.
  p3-rotation:
    family: rotation
    solved: player in room-27
    parts: [handle-1, crank-4, room-26, diagram-1]
    clues: [diagram-1, note-12]
    needs: [p2-gears, p8-levers]
    links: [{cause: brake-2, effect: crank-4}]
    explain: >-
      Each turn of {the crank-4} rotates {the room-26} a quarter turn clockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway. Its first control is free only
      while {the brake-2} is off.
  p6-plate:
    family: plate
    solved: >-
      weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1 and weight-4 not on
      plate-1
    parts: [weight-1, weight-2, weight-3, weight-4, plate-1, grille-1, cache-2]
    clues: [plate-1, grille-1, note-13]
    needs: [p3-rotation]
    links: [{cause: plate-1, effect: grille-1}]
    explain: >-
      {The grille-1} is out of the way while {the plate-1} bears {the weight-1} and {the weight-3}
      and nothing else.
  p5-lens:
    family: lens
    solved: cache-1.open
    parts: [lens-1, lens-2, lens-3, cache-1, lamp-1, mirror-1]
    clues: [cache-1, note-14]
    needs: [p3-rotation, p6-plate]
    links: [{cause: mirror-1, effect: cache-1}, {cause: lamp-1, effect: cache-1}]
    explain: >-
      With {the lamp-1} lit and {the mirror-1} raised, {the lens-1} gathers the beam on {the
      cache-1} and opens it.
  p4-lock:
    family: lock
    solved: door-3.open
    parts: [key-1, key-2, door-3]
    clues: [door-3]
    needs: [p3-rotation, p5-lens, p6-plate]
    explain: "{The door-3} is unlocked with {the key-1} and {the key-2}."
