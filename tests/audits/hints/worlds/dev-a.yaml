format: 1
title: The Rule of Saint Orrery
canary: cranklock-canary-52e0f1fbee395d3a0e9d33cd6df39d54
tier: 2
generator: {version: 1, tier: 2, seed: hints-dev-a, dials: {}, skin: 0, rewire: 0, presolved: false}
intro: >-
  The order that built this place held that nothing worth reaching should be reached directly. That
  includes the way out, which you must now find.
ending: You are released from your vows. The road is muddy and entirely straightforward.
start: room-1
win: player in room-7

rooms:
  room-1:
    name: Choir
    text: Under each tipped seat a carved face is putting out its tongue.
    exits: {north: room-2, northwest: room-3}
  room-2:
    name: Muniment Room
    text: Pigeonholes full of deeds to fields that are now other people's.
    exits: {west: room-3}
  room-3:
    name: Abbot's Parlour
    text: There is a cushion on the chair. It must have been the talk of the house.
    exits: {west: room-4}
  room-4:
    name: Novices' School
    text: Generations of boys have carved the same three words under the same desk.
    exits: {west: room-5, northwest: room-6}
  room-5:
    name: Cloister Walk
    text: The arches on the garden side are walled up. Ivy has got a finger through.
    exits: {north: room-6, west: room-8}
  room-6:
    name: Crypt
    text: Abbots lie in a row, hands joined, noses gone.
    exits: {north: {to: room-7, door: door-1}}
  room-7: {name: Orchard, text: "Old trees, wet grass, and no roof at all."}
  room-8:
    name: Rotunda
    text: A drum of dressed stone with two openings. A hairline gap runs all round the floor.
    exits: {south: room-9}
    rotates:
      openings: [south, west]
      by: {crank-1: 1}
      blocked: A curved wall fills the doorway. It is scratched from side to side.
  room-9:
    name: Herb Store
    text: Grey bunches hang from the rafters and turn to powder as you pass.
    exits: {south: room-10}
  room-10: {name: Laundry, text: "Stone tubs, ribbed inside like the roof of a mouth."}

things:
  note-1:
    name: carved scroll
    in: room-1
    text: It is brief, and pleased with itself.
    read: >-
      "{The grille-1} answers to {the plate-1}. The burden must be the right one, and must stay."
  note-6:
    name: painted scroll
    in: room-1
    text: It was put here to be read by someone in your position.
    read: >-
      "The wall beyond {the room-5} is not always a wall. Where two doorways agree, {the diagram-1}
      shows green."
  cache-2:
    name: humble aumbry
    in: room-2
    text: >-
      A toothed bolt holds it, one tooth for each of these signs, listed by the alphabet: lion,
      mitre, pelican, stag.
    container: true
    sealed: true
  crank-1:
    name: gilt crank
    in: room-3
    text: Its axle vanishes into the wall. There is a square hole in the hub.
    crank:
      sound: The floor hums, and a great weight rolls a little way to the {west}.
      needs: handle-1
  diagram-1:
    name: humble diagram
    in: room-3
    also: [marks]
    text: Four glass beads are set round a ring, like the points of a compass.
    diagram: room-8
  grille-1:
    name: latten grille
    in: room-3
    also: [grating]
    text: >-
      {if weight-1 on plate-1}It stands aside, baring a hollow in the wall.{else}Something is shut
      away behind it.{end} The number 9 is painted on its pulley.
  cache-3:
    name: painted recess
    in: room-3
    text: It is what {the grille-1} was made to guard.
    container: true
    visible: weight-1 on plate-1
  tile-4:
    name: humble tile
    in: room-4
    also: [button]
    text: It bears the sign of the lion, and is sprung like a button.
  tile-1:
    name: ancient tile
    in: room-4
    also: [button]
    text: It bears the sign of the mitre, and is sprung like a button.
  tile-2:
    name: painted tile
    in: room-4
    also: [button]
    text: It bears the sign of the stag, and is sprung like a button.
  tile-3:
    name: sooty tile
    in: room-4
    also: [button]
    text: It bears the sign of the pelican, and is sprung like a button.
  weight-2:
    name: tarnished weight
    in: room-4
    text: It is stamped with the number 2.
    portable: true
  plate-1:
    name: latten plate
    in: room-5
    also: [scale, needle]
    text: >-
      A small platform in a wall slot, which gives a little to the touch. Its needle points to {if
      weight-1 on plate-1}{if weight-2 on plate-1}11{else}9{end}{else}{if weight-2 on
      plate-1}2{else}0{end}{end}.
    surface: true
    accepts: [weight-1, weight-2]
  decoy-1:
    name: brass key
    in: room-5
    text: A blank, with no teeth and no mark.
    portable: true
  note-2:
    name: sooty plaque
    in: room-6
    text: The lettering is small and sure.
    read: >-
      "{The cache-2} opens when all have been called once, in their proper order. The pelican treads
      on the heels of the lion. The mitre leads the stag, with none between. The pelican leads the
      mitre, with none between."
  note-5:
    name: painted epitaph
    in: room-9
    text: The letters crowd together toward the end.
    read: "\"One breath of the password belongs to the shell: '{secret-1.1}'.\""
  cache-1:
    name: humble chest
    in: room-9
    text: >-
      It has an ear carved on it, waiting for one word. Under the ear is a row of signs: shell,
      lamb, rose.
    container: true
    sealed: true
    also: [signs]
  note-4:
    name: humble tablet
    in: room-10
    text: The lettering is small and sure.
    read: "\"One breath of the password belongs to the lamb: '{secret-1.2}'.\""
  note-3:
    name: sooty inscription
    in: room-10
    text: Someone took trouble over these words.
    read: "\"One breath of the password belongs to the rose: '{secret-1.3}'.\""
  weight-1:
    name: silver weight
    in: cache-1
    text: It is stamped with the number 9.
    portable: true
  door-1:
    name: carved door
    text: Its three locks are engraved with the eagle, the ox and the hare.
    locked_by: [key-1, key-2, key-3]
  key-3:
    name: blackened key
    in: cache-3
    text: It is stamped with the sign of the hare.
    portable: true
  handle-1:
    name: silver handle
    in: cache-2
    text: One end is worn by hands, and the other is squared off.
    portable: true
  key-2:
    name: pewter key
    in: cache-2
    text: It is stamped with the sign of the ox.
    portable: true
  key-1:
    name: tarnished key
    in: cache-1
    text: It is stamped with the sign of the eagle.
    portable: true
counters: {step-1: 3}
secrets: {secret-1: {value: [dil, glun, jal]}}

rules:
  - during: [put weight-1 on plate-1, put weight-2 on plate-1]
    say: >-
      Its needle points to {if weight-1 on plate-1}{if weight-2 on plate-1}11{else}9{end}{else}{if
      weight-2 on plate-1}2{else}0{end}{end}.
  - when: [open grille-1, close grille-1, move grille-1]
    say: You could not shift {the grille-1} with a team of horses. Some mechanism moves it.
  - when: push tile-4
    if: cache-2.closed
    do: set step-1 to 1
    say: "{The tile-4} sinks and springs back. A ratchet catches."
  - {when: push tile-4, say: "{The tile-4} sinks and springs back."}
  - when: push tile-3
    if: cache-2.closed and step-1 == 1
    do: set step-1 to 2
    say: "{The tile-3} sinks and springs back. A ratchet catches."
  - when: push tile-3
    if: cache-2.closed
    do: set step-1 to 0
    say: "{The tile-3} sinks and springs back. A ratchet slips and runs back to its start."
  - {when: push tile-3, say: "{The tile-3} sinks and springs back."}
  - when: push tile-1
    if: cache-2.closed and step-1 == 2
    do: set step-1 to 3
    say: "{The tile-1} sinks and springs back. A ratchet catches."
  - when: push tile-1
    if: cache-2.closed
    do: set step-1 to 0
    say: "{The tile-1} sinks and springs back. A ratchet slips and runs back to its start."
  - {when: push tile-1, say: "{The tile-1} sinks and springs back."}
  - when: push tile-2
    if: cache-2.closed and step-1 == 3
    do: open cache-2, set step-1 to 0
    say: >-
      {The tile-2} sinks and springs back. You hear something unlatch to the {east}, then a creak of
      hinges.
  - when: push tile-2
    if: cache-2.closed
    do: set step-1 to 0
    say: "{The tile-2} sinks and springs back. A ratchet slips and runs back to its start."
  - {when: push tile-2, say: "{The tile-2} sinks and springs back."}
  - when:
      - touch tile-1
      - strike tile-1
      - touch tile-2
      - strike tile-2
      - touch tile-3
      - strike tile-3
      - touch tile-4
      - strike tile-4
    say: It rocks a little. It would take a steady press.
  - when: say secret-1 to cache-1
    if: cache-1.closed
    do: open cache-1
    say: >-
      Your voice comes back to you from inside it. Something lets go, and {the cache-1} swings open.
  - when: say anything to cache-1
    if: cache-1.closed
    say: That is not the word that {the cache-1} is waiting for.

cues:
  - watch: weight-1 on plate-1
    say: >-
      {if player in room-3}{The grille-1} rattles open.{else}Then, in another room, something draws
      back with a boom.{end}
    undone: >-
      {if player in room-3}{The grille-1} slides shut.{else}Somewhere else, something heavy slams
      shut.{end}

puzzles:
  p5-plate:
    family: plate
    solved: weight-1 on plate-1
    parts: [weight-1, weight-2, plate-1, grille-1, cache-3]
    clues: [plate-1, grille-1, note-1]
    needs: [p3-code]
    links: [{cause: plate-1, effect: grille-1}]
    explain: "{The grille-1} is out of the way while {the plate-1} bears {the weight-1}."
  p4-order:
    family: order
    solved: cache-2.open
    parts: [tile-1, tile-2, tile-3, tile-4, cache-2]
    clues: [cache-2, note-2]
    links:
      - {cause: tile-4, effect: cache-2}
      - {cause: tile-3, effect: cache-2}
      - {cause: tile-1, effect: cache-2}
      - {cause: tile-2, effect: cache-2}
    explain: >-
      {The cache-2} opens after {the tile-4}, then {the tile-3}, then {the tile-1}, then {the
      tile-2}, with no other between.
  p3-code:
    family: code
    solved: cache-1.open
    parts: [secret-1, cache-1]
    clues: [note-3, note-4, note-5, cache-1]
    needs: [p2-rotation]
    explain: >-
      {The cache-1} opens to a word. Each part is written beside a sign, and it shows the signs in
      order.
  p2-rotation:
    family: rotation
    solved: player in room-9
    parts: [handle-1, crank-1, room-8, diagram-1]
    clues: [diagram-1, note-6]
    needs: [p4-order]
    explain: >-
      Each turn of {the crank-1} rotates {the room-8} a quarter turn clockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p1-lock:
    family: lock
    solved: door-1.open
    parts: [key-1, key-2, key-3, door-1]
    clues: [door-1]
    needs: [p2-rotation, p3-code, p4-order, p5-plate]
    explain: "{The door-1} is unlocked with {the key-1}, {the key-2} and {the key-3}."
