format: 1
title: The Priory Under the Hill
canary: cranklock-canary-71b5bba5492bbfb6a5bd88616e51923a
tier: 3

generator:
  version: 1
  tier: 3
  seed: blind-play-2
  dials: {}
  skin: 0
  rewire: 0
  presolved: false
intro: >-
  The porter's door has closed behind you, and there has been no porter for a century. The brothers
  left one other gate. Find the way out.
ending: You are released from your vows. The road is muddy and entirely straightforward.
start: room-1
win: player in room-19

rooms:
  room-1:
    name: Laundry
    text: Stone tubs, ribbed inside like the roof of a mouth.
    exits: {north: room-2, east: room-3}
  room-2: {name: Buttery, text: "Casks lie on their sides with their bungs out, like sleepers."}
  room-3:
    name: Refectory
    text: One long table, and a pulpit from which somebody read aloud so that nobody need talk.
    exits: {east: room-4}
  room-4:
    name: Bakehouse
    text: The oven's mouth is still black with the last morning's work.
    exits: {east: room-5}
  room-5:
    name: Abbot's Parlour
    text: There is a cushion on the chair. It must have been the talk of the house.
    exits:
      north:
        to: room-6
        if: weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1
        blocked: "{The gate-1} bars the way."
        label: blackened gate, shut
      east: {to: room-7, door: door-1}
  room-6:
    name: Nave
    text: Pillars go up into the gloom and meet there, out of your hearing.
    exits: {north: room-8, east: room-9}
  room-7:
    name: Novices' School
    text: Generations of boys have carved the same three words under the same desk.
  room-8:
    name: Lady Chapel
    text: The blue has outlasted every other colour on the ceiling.
    exits: {east: room-10}
  room-9:
    name: Chantry
    text: >-
      Someone paid to be prayed for here until the end of the world, and was short-changed. Against
      one wall is {a cistern-2}. It is {if wet-2}full to the brim{else}drained dry{end}.
    exits: {north: room-10, east: room-12, northeast: room-11}
  room-10:
    name: Penitent's Cell
    text: >-
      Two hollows in the floor, a knee apart. Against one wall is {a cistern-1}. It is {if
      wet-1}full to the brim{else}drained dry{end}.
    exits: {east: room-11}
  room-11:
    name: Cloister Walk
    text: The arches on the garden side are walled up. Ivy has got a finger through.
    exits: {south: room-12}
  room-12:
    name: Brewhouse
    text: >-
      A sour sweetness has soaked into the beams for good. Against one wall is {a cistern-3}. It is
      {if wet-3}full to the brim{else}drained dry{end}.
    exits: {south: room-13}
  room-13:
    name: Rotunda
    text: A drum of dressed stone with two openings. A hairline gap runs all round the floor.
    exits: {east: room-14}
    rotates:
      openings: [south, west]
      by: {crank-1: 1}
      blocked: A curved wall fills the doorway. It is scratched from side to side.
  room-14:
    name: Ossuary
    text: The bones are sorted by kind and not by owner, which must have seemed humbler.
    exits: {north: room-15}
  room-15:
    name: Herb Store
    text: Grey bunches hang from the rafters and turn to powder as you pass.
    exits: {east: room-16}
  room-16:
    name: Infirmary
    text: The beds here have a view of the altar, to shorten the journey.
    exits: {north: room-17, east: {to: room-19, door: door-2}}
  room-17:
    name: Chapter House
    text: A stone bench runs round the wall, dished by four centuries of disagreement.
    exits: {north: room-18}
  room-18:
    name: Apple Loft
    text: The slatted shelves are bare, but the smell has never been told.
  room-19: {name: Hillside, text: Sheep look up at you without surprise.}

things:
  note-1:
    name: narrow plaque
    in: room-1
    text: The words are worn, but still legible.
    read: >-
      "Of the procession to {the door-1}, each in its turn and none twice, this is recalled. The
      chalice goes just before the thorn. The thorn goes just before the stag. The shell goes just
      before the chalice."
  decoy-1:
    name: pewter windlass
    in: room-1
    also: [crank]
    text: Its shaft ends an inch short of the wall.
  note-2:
    name: carved tablet
    in: room-2
    text: The letters crowd together toward the end.
    read: >-
      "{The gate-1} answers to {the plate-1}. The burden must be the right one, and must stay."
  weight-2:
    name: blackened weight
    in: room-2
    text: It is stamped with the number 8.
    portable: true
  tile-4:
    name: mossy tile
    in: room-3
    also: [button]
    text: It bears the sign of the shell, and is sprung like a button.
  plate-1:
    name: tarnished plate
    in: room-3
    also: [scale, needle]
    text: >-
      It is set in the floor on springs, and is too small to stand on. Its needle points to {if
      weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on plate-1}15{else}13{end}{else}{if
      weight-3 on plate-1}7{else}5{end}{end}{else}{if weight-2 on plate-1}{if weight-3 on
      plate-1}10{else}8{end}{else}{if weight-3 on plate-1}2{else}0{end}{end}{end}.
    surface: true
    accepts: [weight-1, weight-2, weight-3]
  tile-2:
    name: humble tile
    in: room-3
    also: [button]
    text: It bears the sign of the chalice, and is sprung like a button.
  tile-1:
    name: carved tile
    in: room-3
    also: [button]
    text: It bears the sign of the thorn, and is sprung like a button.
  tile-3:
    name: narrow tile
    in: room-3
    also: [button]
    text: It bears the sign of the stag, and is sprung like a button.
  weight-3: {name: gilt weight, in: room-4, text: It is stamped with the number 2., portable: true}
  decoy-4:
    name: brass key
    in: room-4
    text: It bears no sign, and its teeth were never cut.
    portable: true
  gate-1:
    name: blackened gate
    in: room-5
    text: >-
      {if weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1}It stands open,
      held from somewhere else.{else}It is shut fast, with no handle on either side.{end} The words
      "exactly 7" are painted on its pulley.
  cache-3:
    name: painted recess
    in: room-6
    text: It is what {the grille-1} was made to guard.
    container: true
    visible: not wet-1
  grille-1:
    name: silver grille
    in: room-6
    also: [grating]
    text: >-
      {if not wet-1}It stands aside, baring a hollow in the wall.{else}It covers a hollow in the
      wall, too closely to see into.{end} It is wired to floats. Any water in {the cistern-1} keeps
      it closed.
  weight-1:
    name: wrought weight
    in: room-7
    text: It is stamped with the number 5.
    portable: true
  decoy-2:
    name: tapestry
    in: room-7
    text: It shows a hunt, or a wedding. The moths have had the difference.
  note-4:
    name: humble inscription
    in: room-8
    text: It was put here to be read by someone in your position.
    read: >-
      "The wall beyond {the room-12} is not always a wall. Where two doorways agree, {the diagram-1}
      shows green."
  wheel-2:
    name: leaden wheel
    in: room-8
    also: [valve, sluice]
    text: It is mounted on a sweating pipe.
  cistern-2:
    name: polished trough
    in: room-9
    also: [water]
    text: >-
      A wide pipe enters it at the bottom, and it is {if wet-2}full to the brim{else}drained
      dry{end}.
    scenery: true
  cistern-1:
    name: ancient trough
    in: room-10
    also: [water]
    text: >-
      A wide pipe enters it at the bottom, and it is {if wet-1}full to the brim{else}drained
      dry{end}.
    scenery: true
  crank-1:
    name: bronze crank
    in: room-10
    text: A geared spindle, with a square socket at its hub.
    crank:
      sound: Something enormous shifts off to the {southeast}. Dust sifts down.
      needs: handle-1
  diagram-1:
    name: narrow diagram
    in: room-10
    also: [marks]
    text: A circle with a small glass mark at each compass point.
    diagram: room-13
  note-3:
    name: carved scroll
    in: room-11
    text: Someone took trouble over these words.
    read: >-
      "The same water goes round {the cistern-1}, {the cistern-2} and {the cistern-3}, for ever.
      Each of {the wheel-1} and {the wheel-2} knows just two of these, and gives to each what the
      other had."
  wheel-1:
    name: iron wheel
    in: room-11
    also: [valve, sluice]
    text: It is mounted on a sweating pipe.
  decoy-3:
    name: gilt lens
    in: room-12
    also: [glass]
    text: Its glass has gone as cloudy as milk.
    portable: true
  cistern-3:
    name: carved trough
    in: room-12
    also: [water]
    text: >-
      A wide pipe enters it at the bottom, and it is {if wet-3}full to the brim{else}drained
      dry{end}.
    scenery: true
  grille-2:
    name: iron grille
    in: room-14
    also: [grating]
    text: >-
      {if lever-1 is down}It has slid clear of a hollow in the wall.{else}It covers a hollow in the
      wall, too closely to see into.{end} The rod that works it comes in from another room, and
      bears the sign of the dove.
  cache-2:
    name: limed niche
    in: room-14
    text: It is what {the grille-2} was made to guard.
    container: true
    visible: lever-1 is down
  lever-2:
    name: copper lever
    in: room-15
    text: The sign of the hare is cast into its grip.
    states: [up, down]
  lens-2:
    name: blackened lens
    in: room-15
    also: [glass]
    text: A thick round of pink glass, which gathers light to a point.
    portable: true
  lever-1:
    name: bronze lever
    in: room-16
    text: The sign of the dove is cast into its grip.
    states: [up, down]
  cache-1:
    name: carved reliquary
    in: room-17
    text: In place of a keyhole it has a glass eye no wider than a pin, scorched round the edge.
    container: true
    sealed: true
  lamp-1:
    name: latten lantern
    in: room-17
    also: [lamp, light, beam]
    text: A hooded light on a fixed mount, with a striker built in.
    light: unlit
  note-5:
    name: ancient epitaph
    in: room-18
    text: The letters crowd together toward the end.
    read: "\"{The cache-1} has one eye, and will wake for nothing but a very small pink sun.\""
  lens-1:
    name: iron lens
    in: room-18
    also: [glass]
    text: A thick round of brown glass, which gathers light to a point.
    portable: true
  key-2:
    name: gilt key
    in: cache-2
    text: It is stamped with the sign of the eagle.
    portable: true
  handle-1:
    name: bronze handle
    in: cache-3
    text: One end is worn by hands, and the other is squared off.
    portable: true
  door-1:
    name: polished door
    text: >-
      It has no lock, but a ratchet, ringed with signs in no special order: chalice, shell, stag,
      thorn.
    sealed: true
  door-2:
    name: oaken wicket
    also: [door]
    text: Its two locks are engraved with the pelican and the eagle.
    locked_by: [key-1, key-2]
  key-1:
    name: tarnished key
    in: cache-1
    text: It is stamped with the sign of the pelican.
    portable: true
flags: {wet-1: true, wet-2: true, wet-3: false}
counters: {step-1: 3}

rules:
  - when: push tile-4
    if: door-1.closed
    do: set step-1 to 1
    say: "{The tile-4} sinks and springs back. A ratchet catches."
  - {when: push tile-4, say: "{The tile-4} sinks and springs back."}
  - when: push tile-2
    if: door-1.closed and step-1 == 1
    do: set step-1 to 2
    say: "{The tile-2} sinks and springs back. A ratchet catches."
  - when: push tile-2
    if: door-1.closed
    do: set step-1 to 0
    say: "{The tile-2} sinks and springs back. A ratchet slips and runs back to its start."
  - {when: push tile-2, say: "{The tile-2} sinks and springs back."}
  - when: push tile-1
    if: door-1.closed and step-1 == 2
    do: set step-1 to 3
    say: "{The tile-1} sinks and springs back. A ratchet catches."
  - when: push tile-1
    if: door-1.closed
    do: set step-1 to 0
    say: "{The tile-1} sinks and springs back. A ratchet slips and runs back to its start."
  - {when: push tile-1, say: "{The tile-1} sinks and springs back."}
  - when: push tile-3
    if: door-1.closed and step-1 == 3
    do: open door-1, set step-1 to 0
    say: >-
      {The tile-3} sinks and springs back. A catch drops off to the {east}, and something swings
      open.
  - when: push tile-3
    if: door-1.closed
    do: set step-1 to 0
    say: "{The tile-3} sinks and springs back. A ratchet slips and runs back to its start."
  - {when: push tile-3, say: "{The tile-3} sinks and springs back."}
  - during: [put weight-1 on plate-1, put weight-2 on plate-1, put weight-3 on plate-1]
    say: >-
      Its needle points to {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}15{else}13{end}{else}{if weight-3 on plate-1}7{else}5{end}{end}{else}{if weight-2 on
      plate-1}{if weight-3 on plate-1}10{else}8{end}{else}{if weight-3 on
      plate-1}2{else}0{end}{end}{end}.
  - when: [open gate-1, close gate-1, move gate-1]
    say: You could not shift {the gate-1} with a team of horses. Some mechanism moves it.
  - when: [open grille-1, close grille-1, move grille-1]
    say: "{The grille-1} does not yield to hands. It is worked from somewhere else."
  - when: turn wheel-1
    if: wet-3 and not wet-2
    do: clear wet-3, set wet-2
    say: >-
      You spin {the wheel-1}. Something empties off to the {south} with a long swallow. You hear it
      thunder into some hollow off to the {southwest}.
  - when: turn wheel-1
    if: wet-2 and not wet-3
    do: clear wet-2, set wet-3
    say: >-
      You spin {the wheel-1}. Something empties off to the {southwest} with a long swallow. You hear
      it thunder into some hollow off to the {south}.
  - {when: turn wheel-1, say: "You spin {the wheel-1}. The pipes knock, but no water moves."}
  - when: turn wheel-2
    if: wet-1 and not wet-2
    do: clear wet-1, set wet-2
    say: >-
      You spin {the wheel-2}. Something empties off to the {east} with a long swallow. You hear it
      thunder into some hollow off to the {southeast}.
  - when: turn wheel-2
    if: wet-2 and not wet-1
    do: clear wet-2, set wet-1
    say: >-
      You spin {the wheel-2}. Something empties off to the {southeast} with a long swallow. You hear
      it thunder into some hollow off to the {east}.
  - {when: turn wheel-2, say: "You spin {the wheel-2}. The pipes knock, but no water moves."}
  - when: [open wheel-1, close wheel-1, open wheel-2, close wheel-2]
    say: It has no open or shut position. It only goes round.
  - when: pull lever-1
    do: toggle lever-1
    say: "{The lever-1} goes {lever-1.state} with a clack. Links rattle away to the {southwest}."
  - when: pull lever-2
    do: toggle lever-2
    say: "{The lever-2} goes {lever-2.state} with a clack."
  - when: [open grille-2, close grille-2, move grille-2]
    say: "{The grille-2} does not yield to hands. It is worked from somewhere else."
  - during: light lamp-1
    say: >-
      {if lamp-1.lit}The beam falls on {the cache-1}, broad and weak.{else}The beam glances off to a
      bare wall.{end}
  - when: [use lens-2 on cache-1, use lens-2 on lamp-1, use lens-2]
    if: player in room-17 and cache-1.closed and lamp-1.lit
    do: open cache-1
    say: >-
      A spark of pink, too bright to watch, settles on {the cache-1}. With a sigh of old springs,
      {the cache-1} comes open.
  - when: [use lens-1 on cache-1, use lens-1 on lamp-1, use lens-1]
    if: player in room-17 and cache-1.closed
    say: >-
      {if lamp-1.lit}A spark of brown, too bright to watch, settles on {the cache-1}. That is not
      the colour it answers to.{else}Without a beam on {the cache-1}, the glass only makes things
      larger.{end}
  - when: [use lens-2 on cache-1, use lens-2 on lamp-1, use lens-2]
    if: player in room-17 and cache-1.closed
    say: >-
      {if lamp-1.lit}A spark of pink, too bright to watch, settles on {the cache-1}. That is not the
      colour it answers to.{else}Without a beam on {the cache-1}, the glass only makes things
      larger.{end}
  - {when: [use lens-1, use lens-2], say: Everything looks larger through it.}
  - {when: turn decoy-1, say: "{The decoy-1} offers no resistance at all."}

cues:
  - watch: weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1
    say: >-
      {if player in room-5}{The gate-1} grinds open.{else}Then, in another room, something draws
      back with a boom.{end}
    undone: >-
      {if player in room-5}{The gate-1} runs back across the way.{else}Then, in another room,
      something falls to with a crash.{end}
  - watch: not wet-1
    say: >-
      {if player in room-6}{The grille-1} rattles open.{else}Somewhere else, something heavy slides
      open.{end}
    undone: >-
      {if player in room-6}{The grille-1} slides shut.{else}Somewhere else, something heavy slams
      shut.{end}
  - watch: lever-1 is down
    say: >-
      {if player in room-14}{The grille-2} rattles open.{else}Somewhere else, something heavy slides
      open.{end}
    undone: >-
      {if player in room-14}{The grille-2} snaps back into place.{else}Then, in another room,
      something falls to with a crash.{end}

puzzles:
  p6-order:
    family: order
    solved: door-1.open
    parts: [tile-1, tile-2, tile-3, tile-4, door-1]
    clues: [door-1, note-1]
    links:
      - {cause: tile-4, effect: door-1}
      - {cause: tile-2, effect: door-1}
      - {cause: tile-1, effect: door-1}
      - {cause: tile-3, effect: door-1}
    explain: >-
      {The door-1} opens after {the tile-4}, then {the tile-2}, then {the tile-1}, then {the
      tile-3}, with no other between.
  p1-plate:
    family: plate
    solved: weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1
    parts: [weight-1, weight-2, weight-3, plate-1, gate-1]
    clues: [plate-1, gate-1, note-2]
    needs: [p6-order]
    links: [{cause: plate-1, effect: gate-1}]
    explain: >-
      {The gate-1} is out of the way while {the plate-1} bears {the weight-1} and {the weight-3} and
      nothing else.
  p7-sluice:
    family: sluice
    solved: not wet-1
    parts: [cistern-1, grille-1, cache-3, cistern-2, cistern-3, wheel-1, wheel-2]
    clues: [cistern-1, grille-1, cistern-2, cistern-3, note-3]
    needs: [p1-plate]
    links:
      - {cause: wheel-1, effect: cistern-3}
      - {cause: wheel-1, effect: cistern-2}
      - {cause: wheel-2, effect: cistern-1}
      - {cause: wheel-2, effect: cistern-2}
    explain: >-
      {The grille-1} is out of the way while there is no water in {the cistern-1}. {The wheel-1}
      swaps the water of {the cistern-3} and {the cistern-2}. {The wheel-2} swaps the water of {the
      cistern-1} and {the cistern-2}.
  p2-rotation:
    family: rotation
    solved: player in room-14
    parts: [handle-1, crank-1, room-13, diagram-1]
    clues: [diagram-1, note-4]
    needs: [p1-plate, p7-sluice]
    explain: >-
      Each turn of {the crank-1} rotates {the room-13} a quarter turn clockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p5-levers:
    family: levers
    solved: lever-1 is down
    parts: [lever-1, lever-2, grille-2, cache-2]
    clues: [grille-2]
    needs: [p2-rotation]
    links: [{cause: lever-1, effect: grille-2}]
    explain: "{The grille-2} is out of the way while {the lever-1} is down."
  p4-lens:
    family: lens
    solved: cache-1.open
    parts: [lens-1, lens-2, cache-1, lamp-1]
    clues: [cache-1, note-5]
    needs: [p2-rotation]
    links: [{cause: lamp-1, effect: cache-1}]
    explain: With {the lamp-1} lit, {the lens-2} gathers the beam on {the cache-1} and opens it.
  p3-lock:
    family: lock
    solved: door-2.open
    parts: [key-1, key-2, door-2]
    clues: [door-2]
    needs: [p2-rotation, p4-lens, p5-levers]
    explain: "{The door-2} is unlocked with {the key-1} and {the key-2}."
