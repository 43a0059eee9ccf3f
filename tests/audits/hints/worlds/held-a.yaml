format: 1
title: The Cold Foundry
canary: cranklock-canary-f92dcde9fad97c59e99a5b1609edea8f
tier: 2

generator:
  version: 1
  tier: 2
  seed: hints-held-a
  dials: {}
  skin: 0
  rewire: 0
  presolved: false
intro: >-
  You only meant to look through the gate. Now it has dropped behind you, and the way out lies on
  the far side of the works.
ending: Behind you the works tick as they cool. Nobody asks to see your card.
start: room-1
win: player in room-5

rooms:
  room-1:
    name: Coke Store
    text: The floor crunches, and the walls drink your shadow.
    exits: {west: room-2, north: room-3}
  room-2:
    name: Casting Floor
    text: The sand still holds the shapes of things that were never poured.
    exits: {northeast: room-3}
  room-3:
    name: Crane Gantry
    text: A hook the size of a calf hangs at the level of your head.
    exits: {north: room-4}
  room-4:
    name: Engine Hall
    text: A flywheel taller than a house stands half sunk in the floor, thinking.
    exits: {east: {to: room-5, door: door-1}, west: room-6}
  room-5: {name: Cobbled Street, text: The lamps are just being lit.}
  room-6:
    name: Cupola
    text: The inside of a round iron shell, mounted on rollers. The sill is scraped bright.
    exits: {south: room-7, north: room-8}
    rotates:
      openings: [north, west]
      by: {crank-1: 3}
      blocked: The doorway opens on a blank, curved wall.
  room-7:
    name: Apprentices' Bench
    text: Twelve vices hold twelve attempts at the same hinge.
    exits: {west: room-9}
  room-8:
    name: Canteen
    text: Tin mugs hang on numbered hooks. Number forty has been promoted to a nail.
    exits: {east: room-10}
  room-9:
    name: Wire Mill
    text: Bright threads cross the room at every height, slack as old harp strings.
  room-10:
    name: Rolling Mill
    text: >-
      The rollers have stopped with a tongue of steel still between them. Against one wall is {a
      cistern-1}. It is {if wet-1}full to the brim{else}empty{end}. Against one wall is {a
      cistern-2}. It is {if wet-2}full to the brim{else}empty{end}. Against one wall is {a
      cistern-3}. It is {if wet-3}full to the brim{else}empty{end}.

things:
  crank-1:
    name: galvanised winch
    in: room-1
    also: [crank]
    text: A geared spindle, with a square socket at its hub.
    crank:
      sound: The floor hums, and a great weight rolls a little way off to the {northwest}.
      needs: handle-1
  diagram-1:
    name: maroon diagram
    in: room-1
    also: [marks]
    text: Four glass beads are set round a ring, like the points of a compass.
    diagram: room-6
  lever-2:
    name: steel lever
    in: room-1
    text: The sign of the crown is cast into its grip.
    states: [up, down]
  lever-1:
    name: blued lever
    in: room-2
    text: The sign of the shovel is cast into its grip.
    states: [up, down]
  note-3:
    name: grey memo
    in: room-2
    text: The words are worn, but still legible.
    read: >-
      "Next to {the room-4} is a room that will not keep still. It has two mouths, and {the
      diagram-1} knows when they are fed."
  grille-2:
    name: oily grille
    in: room-3
    also: [grating]
    text: >-
      {if lever-1 is down}It stands aside, baring a hollow in the wall.{else}Something is shut away
      behind it.{end} It hangs from a cable that runs off through the wall, tagged with the sign of
      the shovel.
  cache-2:
    name: scorched niche
    in: room-3
    text: It is what {the grille-2} was made to guard.
    container: true
    visible: lever-1 is down
  decoy-1:
    name: rusty key
    in: room-4
    text: A blank, with no teeth and no mark.
    portable: true
  weight-3:
    name: blued ingot
    in: room-7
    also: [weight]
    text: A squat lump with the figure 3 on its base.
    portable: true
  grille-3:
    name: rusty grille
    in: room-7
    also: [grating]
    text: >-
      {if weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1}It has slid clear
      of a hollow in the wall.{else}Something is shut away behind it.{end} The words "exactly 5" are
      painted on its pulley.
  cache-1:
    name: enamelled recess
    in: room-7
    text: It is what {the grille-3} was made to guard.
    container: true
    visible: weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1
  grille-1:
    name: galvanised grille
    in: room-8
    also: [grating]
    text: >-
      {if not wet-1}It has slid clear of a hollow in the wall.{else}It covers a hollow in the wall,
      too closely to see into.{end} Floats work it. It stays closed for as long as there is water in
      {the cistern-1}.
  note-1:
    name: varnished placard
    in: room-8
    text: The letters crowd together toward the end.
    read: >-
      "The same water goes round {the cistern-1}, {the cistern-2} and {the cistern-3}, for ever.
      Each of {the wheel-1} and {the wheel-2} knows just two of these, and gives to each what the
      other had."
  cache-3:
    name: stout recess
    in: room-8
    text: A hollow behind {the grille-1}.
    container: true
    visible: not wet-1
  weight-2:
    name: zinc ingot
    in: room-9
    also: [weight]
    text: A squat lump with the figure 4 on its base.
    portable: true
  plate-1:
    name: tin plate
    in: room-9
    also: [scale, needle]
    text: >-
      It is set in the floor on springs, and is too small to stand on. The needle beside it stands
      at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}9{else}6{end}{else}{if weight-3 on plate-1}5{else}2{end}{end}{else}{if weight-2 on
      plate-1}{if weight-3 on plate-1}7{else}4{end}{else}{if weight-3 on
      plate-1}3{else}0{end}{end}{end}.
    surface: true
    accepts: [weight-1, weight-2, weight-3]
  note-2:
    name: dented docket
    in: room-9
    text: The writer seems to have been enjoying this.
    read: >-
      "One rope joins {the plate-1} and {the grille-3}. When the two are in balance, the second
      gives way."
  cistern-2:
    name: grimy vat
    in: room-10
    also: [water]
    text: It is piped to somewhere else. Just now it is {if wet-2}full to the brim{else}empty{end}.
    scenery: true
  cistern-1:
    name: varnished vat
    in: room-10
    also: [water]
    text: It is piped to somewhere else. Just now it is {if wet-1}full to the brim{else}empty{end}.
    scenery: true
  cistern-3:
    name: dented vat
    in: room-10
    also: [water]
    text: It is piped to somewhere else. Just now it is {if wet-3}full to the brim{else}empty{end}.
    scenery: true
  wheel-1:
    name: blued valve
    in: room-10
    also: [wheel, sluice]
    text: It is mounted on a sweating pipe.
  wheel-2:
    name: nickel valve
    in: room-10
    also: [wheel, sluice]
    text: It is mounted on a sweating pipe.
  weight-1:
    name: greasy ingot
    in: cache-3
    also: [weight]
    text: A squat lump with the figure 2 on its base.
    portable: true
  handle-1:
    name: galvanised handle
    in: cache-2
    text: One end is worn by hands, and the other is squared off.
    portable: true
  key-1:
    name: tin key
    in: cache-1
    text: The sign of the beehive is cut into its bow.
    portable: true
  key-3:
    name: steel key
    in: cache-3
    text: The sign of the piston is cut into its bow.
    portable: true
  key-2:
    name: nickel key
    in: cache-2
    text: The sign of the bridge is cut into its bow.
    portable: true
  door-1:
    name: dented hatch
    also: [door]
    text: It has three keyholes, marked with the beehive, the bridge and the piston.
    locked_by: [key-1, key-2, key-3]
flags: {wet-1: true, wet-2: true, wet-3: false}

rules:
  - when: [open grille-1, close grille-1, move grille-1]
    say: "{The grille-1} does not yield to hands. It is worked from somewhere else."
  - when: turn wheel-1
    if: wet-3 and not wet-2
    do: clear wet-3, set wet-2
    say: >-
      You spin {the wheel-1}. Something empties in this very room with a long swallow. You hear it
      thunder into some hollow in this very room. {The cistern-3} is now empty. {The cistern-2} is
      now full to the brim.
  - when: turn wheel-1
    if: wet-2 and not wet-3
    do: clear wet-2, set wet-3
    say: >-
      You spin {the wheel-1}. Something empties in this very room with a long swallow. You hear it
      thunder into some hollow in this very room. {The cistern-2} is now empty. {The cistern-3} is
      now full to the brim.
  - {when: turn wheel-1, say: "You spin {the wheel-1}. A valve thumps over, and nothing flows."}
  - when: turn wheel-2
    if: wet-2 and not wet-1
    do: clear wet-2, set wet-1
    say: >-
      You spin {the wheel-2}. Something empties in this very room with a long swallow. You hear it
      thunder into some hollow in this very room. {The cistern-2} is now empty. {The cistern-1} is
      now full to the brim.
  - when: turn wheel-2
    if: wet-1 and not wet-2
    do: clear wet-1, set wet-2
    say: >-
      You spin {the wheel-2}. Something empties in this very room with a long swallow. You hear it
      thunder into some hollow in this very room. {The cistern-1} is now empty. {The cistern-2} is
      now full to the brim.
  - {when: turn wheel-2, say: "You spin {the wheel-2}. A valve thumps over, and nothing flows."}
  - when: [open wheel-1, close wheel-1, open wheel-2, close wheel-2]
    say: It has no open or shut position. It only goes round.
  - when: pull lever-1
    do: toggle lever-1
    say: You haul {the lever-1} {lever-1.state}. You hear a pulley squeal off to the {northeast}.
  - {when: pull lever-2, do: toggle lever-2, say: "You haul {the lever-2} {lever-2.state}."}
  - when: [open grille-2, close grille-2, move grille-2]
    say: You could not shift {the grille-2} with a team of horses. Some mechanism moves it.
  - during: [put weight-1 on plate-1, put weight-2 on plate-1, put weight-3 on plate-1]
    say: >-
      The needle beside it stands at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}9{else}6{end}{else}{if weight-3 on plate-1}5{else}2{end}{end}{else}{if weight-2 on
      plate-1}{if weight-3 on plate-1}7{else}4{end}{else}{if weight-3 on
      plate-1}3{else}0{end}{end}{end}.
  - when: [open grille-3, close grille-3, move grille-3]
    say: "{The grille-3} does not yield to hands. It is worked from somewhere else."

cues:
  - watch: not wet-1
    say: >-
      {if player in room-8}{The grille-1} slides aside.{else}Then, in another room, something draws
      back with a boom.{end}
    undone: >-
      {if player in room-8}{The grille-1} slides shut.{else}Somewhere else, something heavy slams
      shut.{end}
  - watch: lever-1 is down
    say: >-
      {if player in room-3}{The grille-2} rattles open.{else}Somewhere else, something heavy slides
      open.{end}
    undone: >-
      {if player in room-3}{The grille-2} snaps back into place.{else}Then, in another room,
      something falls to with a crash.{end}
  - watch: weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1
    say: >-
      {if player in room-7}{The grille-3} slides aside.{else}Somewhere else, something heavy slides
      open.{end}
    undone: >-
      {if player in room-7}{The grille-3} slides shut.{else}Then, in another room, something falls
      to with a crash.{end}

puzzles:
  p5-sluice:
    family: sluice
    solved: not wet-1
    parts: [cistern-1, grille-1, cache-3, cistern-2, cistern-3, wheel-1, wheel-2]
    clues: [cistern-1, grille-1, cistern-2, cistern-3, note-1]
    needs: [p2-rotation]
    links:
      - {cause: wheel-1, effect: cistern-3}
      - {cause: wheel-1, effect: cistern-2}
      - {cause: wheel-2, effect: cistern-2}
      - {cause: wheel-2, effect: cistern-1}
    explain: >-
      {The grille-1} is out of the way while there is no water in {the cistern-1}. {The wheel-1}
      swaps the water of {the cistern-3} and {the cistern-2}. {The wheel-2} swaps the water of {the
      cistern-2} and {the cistern-1}.
  p4-levers:
    family: levers
    solved: lever-1 is down
    parts: [lever-1, lever-2, grille-2, cache-2]
    clues: [grille-2]
    links: [{cause: lever-1, effect: grille-2}]
    explain: "{The grille-2} is out of the way while {the lever-1} is down."
  p3-plate:
    family: plate
    solved: weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1
    parts: [weight-1, weight-2, weight-3, plate-1, grille-3, cache-1]
    clues: [plate-1, grille-3, note-2]
    needs: [p2-rotation, p5-sluice]
    links: [{cause: plate-1, effect: grille-3}]
    explain: >-
      {The grille-3} is out of the way while {the plate-1} bears {the weight-1} and {the weight-3}
      and nothing else.
  p2-rotation:
    family: rotation
    solved: player in room-7 or player in room-8
    parts: [handle-1, crank-1, room-6, diagram-1]
    clues: [diagram-1, note-3]
    needs: [p4-levers]
    explain: >-
      Each turn of {the crank-1} rotates {the room-6} a quarter turn anticlockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p1-lock:
    family: lock
    solved: door-1.open
    parts: [key-1, key-2, key-3, door-1]
    clues: [door-1]
    needs: [p2-rotation, p3-plate, p4-levers, p5-sluice]
    explain: "{The door-1} is unlocked with {the key-1}, {the key-2} and {the key-3}."
