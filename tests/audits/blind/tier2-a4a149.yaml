format: 1
title: Eighty Degrees South
canary: cranklock-canary-a2ebaf830a2529d4bfa85f5eedb4e04a
tier: 2
generator: {version: 1, tier: 2, seed: blind-r2/1, dials: {}, skin: 0, rewire: 0, presolved: false}
intro: >-
  Nobody has answered this station's radio for years. You came to learn why, and the snow has closed
  over the entrance. Find another way out.
ending: The cold takes you by the face like an old friend. Far off, an engine is coming.
start: room-1
win: player in room-5

rooms:
  room-1:
    name: Generator Room
    text: The silence here has the exact shape of an engine.
    exits: {south: room-2, north: room-4, southeast: room-3}
  room-2:
    name: Battery Room
    text: Glass cells stand in rows, each with a crust of blue.
    exits: {east: room-3}
  room-3:
    name: Surgery
    text: A textbook lies open at the appendix, with a mirror propped beside it.
    exits: {east: {to: room-5, door: door-1}, south: room-6}
  room-4:
    name: Post Office
    text: A rubber stamp, an ink pad, and a sack that was meant to catch the last ship.
  room-5: {name: Airstrip, text: A line of flags leads away over the snow.}
  room-6:
    name: Radar Turret
    text: A cylindrical room on a toothed ring, with two gaps in its wall.
    exits: {west: room-7, east: room-8}
    rotates:
      openings: [east, south]
      by: {crank-1: 1}
      blocked: A curved wall fills the doorway. It is scratched from side to side.
  room-7:
    name: Magnetic Hut
    text: It was built without a single nail, and creaks to prove it.
    exits: {south: room-9}
  room-8:
    name: Laboratory
    text: Every bottle has burst, and its contents stand there without it.
    exits: {south: room-10}
  room-9: {name: Fuel Dump, text: "Drums stand three high, and all of them ring hollow."}
  room-10:
    name: Core Archive
    text: Rods of ice lie in numbered trays, a hundred thousand winters end to end.

things:
  cache-2:
    name: khaki locker
    in: room-1
    text: In place of a keyhole it has a glass eye no wider than a pin, scorched round the edge.
    container: true
    sealed: true
  lamp-1:
    name: icy spotlight
    in: room-1
    also: [lamp, light, beam]
    text: It is bolted to a bracket, and made to throw a beam.
    light: unlit
  note-2:
    name: faded label
    in: room-2
    text: The letters crowd together toward the end.
    read: "\"{The cache-2} has one eye, and will wake for nothing but a very small brown sun.\""
  decoy-1:
    name: stainless key
    in: room-2
    text: It bears no sign, and its teeth were never cut.
    portable: true
  note-4:
    name: stencilled clipboard
    in: room-3
    text: It was put here to be read by someone in your position.
    read: >-
      "The wall beyond {the room-3} is not always a wall. Where two doorways agree, {the diagram-1}
      shows green."
  diagram-1:
    name: faded diagram
    in: room-4
    also: [marks]
    text: Four glass beads are set round a ring, like the points of a compass.
    diagram: room-6
  crank-1:
    name: stainless winch
    in: room-4
    also: [crank]
    text: It drives a greasy axle, which vanishes into the wall.
    crank: {sound: "A long grinding comes from somewhere to the {south}, and stops with a thud."}
  lens-2:
    name: burnished filter
    in: room-4
    also: [lens, glass]
    text: Its glass is pink and bulges on both sides.
    portable: true
  grille-2:
    name: chrome grille
    in: room-7
    also: [grating]
    text: >-
      {if lever-1 is down and lever-2 is down and lever-3 is up}It stands aside, baring a hollow in
      the wall.{else}Something is shut away behind it.{end} It bears a picture of pins, from the
      left: raised, sunk, sunk.
  note-3:
    name: khaki logsheet
    in: room-7
    text: The words are worn, but still legible.
    read: >-
      "{The lever-1}, {the lever-2} and {the lever-3} each have their own pins in {the rack-1}, and
      some they share. The pattern that is asked for is on {the grille-2}."
  cache-1:
    name: faded niche
    in: room-7
    text: It is what {the grille-2} was made to guard.
    container: true
    visible: lever-1 is down and lever-2 is down and lever-3 is up
  weight-2:
    name: matt dumbbell
    in: room-8
    also: [weight]
    text: It is stamped with the number 4.
    portable: true
  plate-1:
    name: welded plate
    in: room-8
    also: [scale, needle]
    text: >-
      It is set in the floor on springs, and is too small to stand on. The needle beside it stands
      at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}9{else}7{end}{else}{if weight-3 on plate-1}5{else}3{end}{end}{else}{if weight-2 on
      plate-1}{if weight-3 on plate-1}6{else}4{end}{else}{if weight-3 on
      plate-1}2{else}0{end}{end}{end}.
    surface: true
    accepts: [weight-1, weight-2, weight-3]
  note-1:
    name: taped card
    in: room-8
    text: The lettering is small and sure.
    read: >-
      "One rope joins {the plate-1} and {the grille-1}. When the two are in balance, the second
      gives way."
  lever-1:
    name: matt lever
    in: room-9
    text: Rods run from its foot into the wall.
    states: [up, down]
  lever-3:
    name: stainless lever
    in: room-9
    text: Rods run from its foot into the wall.
    states: [up, down]
  rack-1:
    name: icy rack
    in: room-9
    also: [pins]
    text: >-
      It holds three pins, behind glass. From the left: {if pin-1}raised{else}sunk{end}, {if
      pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  lever-2:
    name: frosted lever
    in: room-9
    text: Rods run from its foot into the wall.
    states: [up, down]
  cache-3:
    name: faded recess
    in: room-10
    text: A hollow behind {the grille-1}.
    container: true
    visible: weight-1 on plate-1 and weight-2 on plate-1 and weight-3 not on plate-1
  weight-3:
    name: stainless dumbbell
    in: room-10
    also: [weight]
    text: It is stamped with the number 2.
    portable: true
  grille-1:
    name: alloy grille
    in: room-10
    also: [grating]
    text: >-
      {if weight-1 on plate-1 and weight-2 on plate-1 and weight-3 not on plate-1}It stands aside,
      baring a hollow in the wall.{else}Something is shut away behind it.{end} Its counterweight is
      marked "7, no more and no less".
  lens-1:
    name: icy filter
    in: cache-1
    also: [lens, glass]
    text: Its glass is brown and bulges on both sides.
    portable: true
  weight-1:
    name: icy dumbbell
    in: cache-1
    also: [weight]
    text: It is stamped with the number 3.
    portable: true
  key-2:
    name: chrome key
    in: cache-2
    text: The sign of the comet is cut into its bow.
    portable: true
  key-3:
    name: welded key
    in: cache-3
    text: The sign of the pine is cut into its bow.
    portable: true
  key-1:
    name: anodised key
    in: cache-1
    text: The sign of the petrel is cut into its bow.
    portable: true
  door-1:
    name: scuffed hatch
    also: [door]
    text: It has three keyholes, marked with the petrel, the comet and the pine.
    locked_by: [key-1, key-2, key-3]
flags: {pin-1: true, pin-2: true, pin-3: true}

rules:
  - during: [put weight-1 on plate-1, put weight-2 on plate-1, put weight-3 on plate-1]
    say: >-
      The needle beside it stands at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}9{else}7{end}{else}{if weight-3 on plate-1}5{else}3{end}{end}{else}{if weight-2 on
      plate-1}{if weight-3 on plate-1}6{else}4{end}{else}{if weight-3 on
      plate-1}2{else}0{end}{end}{end}.
  - when: [open grille-1, close grille-1, move grille-1]
    say: You could not shift {the grille-1} with a team of horses. Some mechanism moves it.
  - during: light lamp-1
    say: >-
      {if lamp-1.lit}The beam falls on {the cache-2}, broad and weak.{else}The beam glances off to a
      bare wall.{end}
  - when: [use lens-1 on cache-2, use lens-1 on lamp-1, use lens-1]
    if: player in room-1 and cache-2.closed and lamp-1.lit
    do: open cache-2
    say: >-
      A spark of brown, too bright to watch, settles on {the cache-2}. Something lets go, and {the
      cache-2} swings open.
  - when: [use lens-1 on cache-2, use lens-1 on lamp-1, use lens-1]
    if: player in room-1 and cache-2.closed
    say: >-
      {if lamp-1.lit}A spark of brown, too bright to watch, settles on {the cache-2}. It seems to be
      waiting for another colour.{else}No beam falls on {the cache-2}, so there is nothing to
      gather.{end}
  - when: [use lens-2 on cache-2, use lens-2 on lamp-1, use lens-2]
    if: player in room-1 and cache-2.closed
    say: >-
      {if lamp-1.lit}A spark of pink, too bright to watch, settles on {the cache-2}. It seems to be
      waiting for another colour.{else}No beam falls on {the cache-2}, so there is nothing to
      gather.{end}
  - {when: [use lens-1, use lens-2], say: "It swells whatever you look at, and colours it."}
  - when: pull lever-1
    do: toggle lever-1, toggle pin-1, toggle pin-3
    say: >-
      You haul {the lever-1} {lever-1.state}. In {the rack-1} the pins jump to: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: pull lever-2
    do: toggle lever-2, toggle pin-1, toggle pin-2
    say: >-
      You haul {the lever-2} {lever-2.state}. In {the rack-1} the pins jump to: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: pull lever-3
    do: toggle lever-3, toggle pin-1
    say: >-
      You haul {the lever-3} {lever-3.state}. In {the rack-1} the pins jump to: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: [open grille-2, close grille-2, move grille-2]
    say: "{The grille-2} does not yield to hands. It is worked from somewhere else."

cues:
  - watch: weight-1 on plate-1 and weight-2 on plate-1 and weight-3 not on plate-1
    say: >-
      {if player in room-10}{The grille-1} slides aside.{else}Somewhere else, something heavy slides
      open.{end}
    undone: >-
      {if player in room-10}{The grille-1} slides shut.{else}Somewhere else, something heavy slams
      shut.{end}
  - watch: lever-1 is down and lever-2 is down and lever-3 is up
    say: >-
      {if player in room-7}{The grille-2} rattles open.{else}Then, in another room, something draws
      back with a boom.{end}
    undone: >-
      {if player in room-7}{The grille-2} snaps back into place.{else}Then, in another room,
      something falls to with a crash.{end}

puzzles:
  p5-plate:
    family: plate
    solved: weight-1 on plate-1 and weight-2 on plate-1 and weight-3 not on plate-1
    parts: [weight-1, weight-2, weight-3, plate-1, grille-1, cache-3]
    clues: [plate-1, grille-1, note-1]
    needs: [p2-rotation, p3-levers]
    links: [{cause: plate-1, effect: grille-1}]
    explain: >-
      {The grille-1} is out of the way while {the plate-1} bears {the weight-1} and {the weight-2}
      and nothing else.
  p4-lens:
    family: lens
    solved: cache-2.open
    parts: [lens-1, lens-2, cache-2, lamp-1]
    clues: [cache-2, note-2]
    needs: [p3-levers]
    links: [{cause: lamp-1, effect: cache-2}]
    explain: With {the lamp-1} lit, {the lens-1} gathers the beam on {the cache-2} and opens it.
  p3-levers:
    family: levers
    solved: lever-1 is down and lever-2 is down and lever-3 is up
    parts: [lever-1, lever-2, lever-3, rack-1, grille-2, cache-1]
    clues: [rack-1, grille-2, note-3]
    needs: [p2-rotation]
    links:
      - {cause: lever-1, effect: rack-1}
      - {cause: lever-2, effect: rack-1}
      - {cause: lever-3, effect: rack-1}
      - {cause: lever-1, effect: grille-2}
      - {cause: lever-2, effect: grille-2}
      - {cause: lever-3, effect: grille-2}
    explain: "{The grille-2} is out of the way while only {the lever-1} and {the lever-2} are down."
  p2-rotation:
    family: rotation
    solved: player in room-7 or player in room-8
    parts: [crank-1, room-6, diagram-1]
    clues: [diagram-1, note-4]
    explain: >-
      Each turn of {the crank-1} rotates {the room-6} a quarter turn clockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p1-lock:
    family: lock
    solved: door-1.open
    parts: [key-1, key-2, key-3, door-1]
    clues: [door-1]
    needs: [p2-rotation, p3-levers, p4-lens, p5-plate]
    explain: "{The door-1} is unlocked with {the key-1}, {the key-2} and {the key-3}."
