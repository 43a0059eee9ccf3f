format: 1
title: The Works at Slag End
canary: cranklock-canary-fe8c4ef2c8c8124cd6d33b7152176a03
tier: 2

generator:
  version: 1
  tier: 2
  seed: blind-play-3
  dials: {}
  skin: 0
  rewire: 0
  presolved: false
intro: >-
  The whistle blew years ago and everyone went home but the machinery. The street door has locked
  behind you. Find another way out.
ending: You come out black to the elbows, into an evening that smells of nothing but rain.
start: room-1
win: player in room-7

rooms:
  room-1:
    name: Wire Mill
    text: Bright threads cross the room at every height, slack as old harp strings.
    exits: {east: room-2, south: room-4, west: room-5}
  room-2:
    name: Engine Hall
    text: A flywheel taller than a house stands half sunk in the floor, thinking.
    exits: {south: room-3, southwest: room-4}
  room-3:
    name: Rolling Mill
    text: The rollers have stopped with a tongue of steel still between them.
    exits: {west: room-4}
  room-4:
    name: Boiler House
    text: Three boilers lie side by side with their doors open, like patients.
  room-5:
    name: Smithy
    text: The anvil has gone, leaving a stump with a very clear conscience.
    exits: {west: room-6}
  room-6:
    name: Casting Floor
    text: The sand still holds the shapes of things that were never poured.
    exits: {west: {to: room-7, door: door-1}, north: room-8}
  room-7: {name: Cobbled Street, text: The lamps are just being lit.}
  room-8:
    name: Roundhouse
    text: A circular room on a circular rail, with two gaps in its wall.
    exits: {west: room-9}
    rotates:
      openings: [north, west]
      by: {crank-1: 1}
      blocked: The doorway opens on a blank, curved wall.
  room-9:
    name: Time Office
    text: The cards are all in the rack marked OUT.
    exits: {west: room-10}
  room-10:
    name: Packing Room
    text: Straw, stencils, and the names of ports that have since been renamed.

things:
  diagram-1:
    name: scorched diagram
    in: room-1
    also: [marks]
    text: A circle with a small glass mark at each compass point.
    diagram: room-8
  note-1:
    name: tarred notice
    in: room-1
    text: It was put here to be read by someone in your position.
    read: "\"Broad light means nothing to {the cache-3}. It remembers a single brown star.\""
  weight-2:
    name: blued billet
    in: room-1
    also: [weight]
    text: A squat lump with the figure 2 on its base.
    portable: true
  crank-1:
    name: rusty crank
    in: room-1
    text: A geared spindle, with a square socket at its hub.
    crank:
      sound: The floor hums, and a great weight rolls a little way off to the {northwest}.
      needs: handle-1
  note-2:
    name: scorched poster
    in: room-2
    text: Many fingers have followed these lines.
    read: >-
      "{The grille-1} answers to {the plate-1}. The burden must be the right one, and must stay."
  weight-1:
    name: rusty billet
    in: room-2
    also: [weight]
    text: A squat lump with the figure 9 on its base.
    portable: true
  cache-3:
    name: dented toolchest
    in: room-3
    text: In place of a keyhole it has a glass eye no wider than a pin, scorched round the edge.
    container: true
    sealed: true
  lamp-1:
    name: gunmetal limelight
    in: room-3
    also: [lamp, light, beam]
    text: A hooded light on a fixed mount, with a striker built in.
    light: unlit
  grille-1:
    name: galvanised grille
    in: room-4
    also: [grating]
    text: >-
      {if weight-1 on plate-1}It stands aside, baring a hollow in the wall.{else}Something is shut
      away behind it.{end} The number 9 is painted on its pulley.
  cache-2:
    name: dented recess
    in: room-4
    text: A hollow behind {the grille-1}.
    container: true
    visible: weight-1 on plate-1
  lens-2:
    name: forged lens
    in: room-5
    also: [glass]
    text: A thick round of red glass, which gathers light to a point.
    portable: true
  plate-1:
    name: riveted plate
    in: room-5
    also: [scale, needle]
    text: >-
      It is set in the floor on springs, and is too small to stand on. The needle beside it stands
      at {if weight-1 on plate-1}{if weight-2 on plate-1}11{else}9{end}{else}{if weight-2 on
      plate-1}2{else}0{end}{end}.
    surface: true
    accepts: [weight-1, weight-2]
  decoy-1: {name: lathe, in: room-6, text: It was switched off in the middle of a curl.}
  note-4:
    name: chipped placard
    in: room-6
    text: The writer seems to have been enjoying this.
    read: >-
      "Beside {the room-6} they built a room on a pivot, with two openings. Trust {the diagram-1}
      when it is green twice."
  note-3:
    name: dented docket
    in: room-9
    text: The lettering is small and sure.
    read: >-
      "They came to {the cache-1} one at a time: the spanner, then the bridge, then the shovel. It
      let them in."
  cache-1:
    name: shabby strongbox
    in: room-9
    text: >-
      A toothed bolt holds it, one tooth for each of these signs, listed by the alphabet: bridge,
      shovel, spanner.
    container: true
    sealed: true
  tile-1:
    name: enamelled plunger
    in: room-10
    also: [button]
    text: The sign of the bridge stands out on it. It gives a little.
  tile-2:
    name: grey plunger
    in: room-10
    also: [button]
    text: The sign of the spanner stands out on it. It gives a little.
  tile-3:
    name: tarred plunger
    in: room-10
    also: [button]
    text: The sign of the shovel stands out on it. It gives a little.
  key-2:
    name: gunmetal key
    in: cache-2
    text: The sign of the bulldog is cut into its bow.
    portable: true
  lens-1:
    name: zinc lens
    in: cache-2
    also: [glass]
    text: A thick round of brown glass, which gathers light to a point.
    portable: true
  key-3:
    name: forged key
    in: cache-3
    text: The sign of the acorn is cut into its bow.
    portable: true
  door-1:
    name: chipped hatch
    also: [door]
    text: Its three locks are engraved with the hammer, the bulldog and the acorn.
    locked_by: [key-1, key-2, key-3]
  handle-1:
    name: greasy handle
    in: cache-2
    text: One end is worn by hands, and the other is squared off.
    portable: true
  key-1:
    name: tin key
    in: cache-1
    text: The sign of the hammer is cut into its bow.
    portable: true
counters: {step-1: 2}

rules:
  - during: light lamp-1
    say: >-
      {if lamp-1.lit}The beam falls on {the cache-3}, broad and weak.{else}The beam glances off to a
      bare wall.{end}
  - when: [use lens-1 on cache-3, use lens-1 on lamp-1, use lens-1]
    if: player in room-3 and cache-3.closed and lamp-1.lit
    do: open cache-3
    say: >-
      A spark of brown, too bright to watch, settles on {the cache-3}. With a sigh of old springs,
      {the cache-3} comes open.
  - when: [use lens-1 on cache-3, use lens-1 on lamp-1, use lens-1]
    if: player in room-3 and cache-3.closed
    say: >-
      {if lamp-1.lit}A spark of brown, too bright to watch, settles on {the cache-3}. That is not
      the colour it answers to.{else}No beam falls on {the cache-3}, so there is nothing to
      gather.{end}
  - when: [use lens-2 on cache-3, use lens-2 on lamp-1, use lens-2]
    if: player in room-3 and cache-3.closed
    say: >-
      {if lamp-1.lit}A spark of red, too bright to watch, settles on {the cache-3}. That is not the
      colour it answers to.{else}No beam falls on {the cache-3}, so there is nothing to gather.{end}
  - {when: [use lens-1, use lens-2], say: Everything looks larger through it.}
  - during: [put weight-1 on plate-1, put weight-2 on plate-1]
    say: >-
      The needle beside it stands at {if weight-1 on plate-1}{if weight-2 on
      plate-1}11{else}9{end}{else}{if weight-2 on plate-1}2{else}0{end}{end}.
  - when: [open grille-1, close grille-1, move grille-1]
    say: "{The grille-1} does not yield to hands. It is worked from somewhere else."
  - when: push tile-2
    if: cache-1.closed
    do: set step-1 to 1
    say: "{The tile-2} sinks and springs back. Somewhere, a tooth clicks forward and holds."
  - {when: push tile-2, say: "{The tile-2} sinks and springs back."}
  - when: push tile-1
    if: cache-1.closed and step-1 == 1
    do: set step-1 to 2
    say: "{The tile-1} sinks and springs back. Somewhere, a tooth clicks forward and holds."
  - when: push tile-1
    if: cache-1.closed
    do: set step-1 to 0
    say: "{The tile-1} sinks and springs back. Somewhere, a spring unwinds all the way."
  - {when: push tile-1, say: "{The tile-1} sinks and springs back."}
  - when: push tile-3
    if: cache-1.closed and step-1 == 2
    do: open cache-1, set step-1 to 0
    say: >-
      {The tile-3} sinks and springs back. A catch drops to the {east}, and something swings open.
  - when: push tile-3
    if: cache-1.closed
    do: set step-1 to 0
    say: "{The tile-3} sinks and springs back. Somewhere, a spring unwinds all the way."
  - {when: push tile-3, say: "{The tile-3} sinks and springs back."}

cues:
  - watch: weight-1 on plate-1
    say: >-
      {if player in room-4}{The grille-1} slides aside.{else}Then, in another room, something draws
      back with a boom.{end}
    undone: >-
      {if player in room-4}{The grille-1} slides shut.{else}Then, in another room, something falls
      to with a crash.{end}

puzzles:
  p5-lens:
    family: lens
    solved: cache-3.open
    parts: [lens-1, lens-2, cache-3, lamp-1]
    clues: [cache-3, note-1]
    needs: [p4-plate]
    links: [{cause: lamp-1, effect: cache-3}]
    explain: With {the lamp-1} lit, {the lens-1} gathers the beam on {the cache-3} and opens it.
  p4-plate:
    family: plate
    solved: weight-1 on plate-1
    parts: [weight-1, weight-2, plate-1, grille-1, cache-2]
    clues: [plate-1, grille-1, note-2]
    links: [{cause: plate-1, effect: grille-1}]
    explain: "{The grille-1} is out of the way while {the plate-1} bears {the weight-1}."
  p3-order:
    family: order
    solved: cache-1.open
    parts: [tile-1, tile-2, tile-3, cache-1]
    clues: [cache-1, note-3]
    needs: [p2-rotation]
    links:
      - {cause: tile-2, effect: cache-1}
      - {cause: tile-1, effect: cache-1}
      - {cause: tile-3, effect: cache-1}
    explain: >-
      {The cache-1} opens after {the tile-2}, then {the tile-1}, then {the tile-3}, with no other
      between.
  p2-rotation:
    family: rotation
    solved: player in room-9
    parts: [handle-1, crank-1, room-8, diagram-1]
    clues: [diagram-1, note-4]
    needs: [p4-plate]
    explain: >-
      Each turn of {the crank-1} rotates {the room-8} a quarter turn clockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p1-lock:
    family: lock
    solved: door-1.open
    parts: [key-1, key-2, key-3, door-1]
    clues: [door-1]
    needs: [p2-rotation, p3-order, p4-plate, p5-lens]
    explain: "{The door-1} is unlocked with {the key-1}, {the key-2} and {the key-3}."
