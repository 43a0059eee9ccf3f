format: 1
title: The Last Voyage of the Halcyon
canary: cranklock-canary-69e62e934e5708f2782a575ef2595f6f
tier: 2
generator: {version: 1, tier: 2, seed: blind-r2, dials: {}, skin: 0, rewire: 0, presolved: false}
intro: >-
  A wave slams the port you climbed in by. Somewhere there is a hole in this hull on the landward
  side. Find the way out.
ending: >-
  You drop on to wet sand. Behind you the ship sighs, like a host whose guest has finally gone.
start: room-1
win: player in room-6

rooms:
  room-1:
    name: Baggage Room
    text: Trunks wear the labels of hotels that are still expecting them.
    exits: {east: room-2}
  room-2:
    name: Chart House
    text: The last pencilled course ends in a small, thoughtful dot.
    exits: {east: room-3, northeast: room-4}
  room-3:
    name: Wheelhouse
    text: The telegraph is set to FULL ASTERN, a little late.
    exits: {north: room-4, south: room-7}
  room-4:
    name: Sail Loft
    text: She never carried sail, but the owners liked to feel prepared.
    exits: {north: room-5}
  room-5:
    name: Officers' Mess
    text: The table has raised edges, to keep the dinner from leaving first.
    exits: {north: {to: room-6, door: door-1}}
  room-6:
    name: Shingle Beach
    text: Stones rattle in the backwash, and a path goes up the cliff.
  room-7:
    name: Gimbal Room
    text: A cylinder hung free of the hull, with two gaps in its side and a scraped sill.
    exits: {west: room-8}
    rotates:
      openings: [south, west]
      by: {crank-1: 3}
      blocked: The doorway opens on a blank, curved wall.
  room-8:
    name: Captain's Cabin
    text: His dress uniform is laid out on the bunk, for the inquiry.
    exits: {south: room-9, southeast: room-10}
  room-9: {name: Lamp Locker, text: It reeks of colza oil and old wicks., exits: {east: room-10}}
  room-10: {name: Smoking Room, text: The leather chairs have grown a fine green nap.}

things:
  cache-2:
    name: mildewed locker
    in: room-1
    text: In place of a keyhole it has a glass eye no wider than a pin, scorched round the edge.
    container: true
    sealed: true
  crank-1:
    name: verdigrised capstan
    in: room-1
    also: [crank]
    text: A geared spindle, with a square socket at its hub.
    crank:
      sound: Something enormous shifts off to the {southeast}. Dust sifts down.
      needs: handle-1
  diagram-1:
    name: walnut diagram
    in: room-1
    also: [marks]
    text: Four glass beads are set round a ring, like the points of a compass.
    diagram: room-7
  lamp-1:
    name: salty searchlight
    in: room-1
    also: [lamp, light, beam]
    text: A hooded light on a fixed mount, with a striker built in.
    light: unlit
  lens-2:
    name: slender lens
    in: room-2
    also: [glass]
    text: A thick round of violet glass, which gathers light to a point.
    portable: true
  note-2:
    name: teak plaque
    in: room-2
    text: The words are worn, but still legible.
    read: "\"{The cache-2} has one eye, and will wake for nothing but a very small red sun.\""
  cache-3:
    name: peeling trunk
    in: room-3
    text: >-
      A toothed bolt holds it, one tooth for each of these signs, listed by the alphabet: crab,
      herring, mermaid.
    container: true
    sealed: true
  note-4:
    name: briny slate
    in: room-4
    text: It was put here to be read by someone in your position.
    read: >-
      "Next to {the room-3} is a room that will not keep still. It has two mouths, and {the
      diagram-1} knows when they are fed."
  note-1:
    name: walnut signboard
    in: room-4
    text: The lettering is small and sure.
    read: >-
      "{The cache-3} opens when all have been called once, in their proper order. The crab leads the
      herring, with none between. The herring leads the mermaid, with none between."
  tile-3:
    name: bleached knob
    in: room-5
    also: [button]
    text: It bears the sign of the herring, and is sprung like a button.
  tile-1:
    name: mildewed knob
    in: room-5
    also: [button]
    text: It bears the sign of the crab, and is sprung like a button.
  tile-2:
    name: walnut knob
    in: room-5
    also: [button]
    text: It bears the sign of the mermaid, and is sprung like a button.
  lever-2:
    name: slender lever
    in: room-8
    text: Rods run from its foot into the wall.
    states: [up, down]
  lever-1:
    name: gleaming lever
    in: room-8
    text: Rods run from its foot into the wall.
    states: [up, down]
  lever-3:
    name: verdigrised lever
    in: room-8
    text: Rods run from its foot into the wall.
    states: [up, down]
  rack-1:
    name: slender rack
    in: room-8
    also: [pins]
    text: >-
      Three pins stand in it, out of reach. Left to right, they are: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  cache-1:
    name: mahogany recess
    in: room-9
    text: It is what {the grille-1} was made to guard.
    container: true
    visible: lever-1 is up and lever-2 is down and lever-3 is down
  grille-1:
    name: plated grille
    in: room-9
    also: [grating]
    text: >-
      {if lever-1 is up and lever-2 is down and lever-3 is down}It stands aside, baring a hollow in
      the wall.{else}Something is shut away behind it.{end} It bears a picture of pins, from the
      left: raised, raised, sunk.
  note-3:
    name: peeling logbook
    in: room-10
    text: Many fingers have followed these lines.
    read: >-
      "What one of {the lever-1}, {the lever-2} and {the lever-3} raises in {the rack-1}, another
      may sink. Nothing yields until the pins agree with a picture on {the grille-1}."
  decoy-1: {name: piano, in: room-10, text: "It is bolted down, and full of sand."}
  lens-1:
    name: barnacled lens
    in: cache-1
    also: [glass]
    text: A thick round of red glass, which gathers light to a point.
    portable: true
  key-3:
    name: slender key
    in: cache-3
    text: The sign of the trident is cut into its bow.
    portable: true
  key-2:
    name: crusted key
    in: cache-2
    text: The sign of the oar is cut into its bow.
    portable: true
  handle-1:
    name: verdigrised handle
    in: cache-3
    text: A bent grip that ends in a square peg.
    portable: true
  key-1:
    name: bent key
    in: cache-1
    text: The sign of the dolphin is cut into its bow.
    portable: true
  door-1:
    name: weedy door
    text: Its three locks are engraved with the dolphin, the oar and the trident.
    locked_by: [key-1, key-2, key-3]
flags: {pin-1: false, pin-2: true, pin-3: true}
counters: {step-1: 2}

rules:
  - when: push tile-1
    if: cache-3.closed
    do: set step-1 to 1
    say: "{The tile-1} goes in with a knock and comes out again. A ratchet catches."
  - {when: push tile-1, say: "{The tile-1} goes in with a knock and comes out again."}
  - when: push tile-3
    if: cache-3.closed and step-1 == 1
    do: set step-1 to 2
    say: "{The tile-3} goes in with a knock and comes out again. A ratchet catches."
  - when: push tile-3
    if: cache-3.closed
    do: set step-1 to 0
    say: >-
      {The tile-3} goes in with a knock and comes out again. Somewhere, a spring unwinds all the
      way.
  - {when: push tile-3, say: "{The tile-3} goes in with a knock and comes out again."}
  - when: push tile-2
    if: cache-3.closed and step-1 == 2
    do: open cache-3, set step-1 to 0
    say: >-
      {The tile-2} goes in with a knock and comes out again. A catch drops off to the {south}, and
      something swings open.
  - when: push tile-2
    if: cache-3.closed
    do: set step-1 to 0
    say: >-
      {The tile-2} goes in with a knock and comes out again. Somewhere, a spring unwinds all the
      way.
  - {when: push tile-2, say: "{The tile-2} goes in with a knock and comes out again."}
  - when: [touch tile-1, strike tile-1, touch tile-2, strike tile-2, touch tile-3, strike tile-3]
    say: It rocks a little. It would take a steady press.
  - during: light lamp-1
    say: >-
      {if lamp-1.lit}A wide, mild patch of light spreads over {the cache-2}.{else}The beam is thrown
      into an empty corner.{end}
  - when: [use lens-1 on cache-2, use lens-1 on lamp-1, use lens-1]
    if: player in room-1 and cache-2.closed and lamp-1.lit
    do: open cache-2
    say: >-
      A spark of red, too bright to watch, settles on {the cache-2}. A catch drops, and {the
      cache-2} opens wide.
  - when: [use lens-1 on cache-2, use lens-1 on lamp-1, use lens-1]
    if: player in room-1 and cache-2.closed
    say: >-
      {if lamp-1.lit}A spark of red, too bright to watch, settles on {the cache-2}. That is not the
      colour it answers to.{else}Without a beam on {the cache-2}, the glass only makes things
      larger.{end}
  - when: [use lens-2 on cache-2, use lens-2 on lamp-1, use lens-2]
    if: player in room-1 and cache-2.closed
    say: >-
      {if lamp-1.lit}A spark of violet, too bright to watch, settles on {the cache-2}. That is not
      the colour it answers to.{else}Without a beam on {the cache-2}, the glass only makes things
      larger.{end}
  - {when: [use lens-1, use lens-2], say: "It swells whatever you look at, and colours it."}
  - when: pull lever-1
    do: toggle lever-1, toggle pin-1
    say: >-
      You haul {the lever-1} {lever-1.state}. The pins of {the rack-1} now stand: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: pull lever-2
    do: toggle lever-2, toggle pin-2, toggle pin-3
    say: >-
      You haul {the lever-2} {lever-2.state}. The pins of {the rack-1} now stand: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: pull lever-3
    do: toggle lever-3, toggle pin-1, toggle pin-2
    say: >-
      You haul {the lever-3} {lever-3.state}. The pins of {the rack-1} now stand: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: [open grille-1, close grille-1, move grille-1]
    say: You could not shift {the grille-1} with a team of horses. Some mechanism moves it.

cues:
  - watch: lever-1 is up and lever-2 is down and lever-3 is down
    say: >-
      {if player in room-9}{The grille-1} slides aside.{else}Somewhere else, something heavy slides
      open.{end}
    undone: >-
      {if player in room-9}{The grille-1} snaps back into place.{else}Then, in another room,
      something falls to with a crash.{end}

puzzles:
  p5-order:
    family: order
    solved: cache-3.open
    parts: [tile-1, tile-2, tile-3, cache-3]
    clues: [cache-3, note-1]
    links:
      - {cause: tile-1, effect: cache-3}
      - {cause: tile-3, effect: cache-3}
      - {cause: tile-2, effect: cache-3}
    explain: >-
      {The cache-3} opens after {the tile-1}, then {the tile-3}, then {the tile-2}, with no other
      between.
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
    solved: lever-1 is up and lever-2 is down and lever-3 is down
    parts: [lever-1, lever-2, lever-3, rack-1, grille-1, cache-1]
    clues: [rack-1, grille-1, note-3]
    needs: [p2-rotation]
    links:
      - {cause: lever-1, effect: rack-1}
      - {cause: lever-2, effect: rack-1}
      - {cause: lever-3, effect: rack-1}
      - {cause: lever-1, effect: grille-1}
      - {cause: lever-2, effect: grille-1}
      - {cause: lever-3, effect: grille-1}
    explain: "{The grille-1} is out of the way while only {the lever-2} and {the lever-3} are down."
  p2-rotation:
    family: rotation
    solved: player in room-8
    parts: [handle-1, crank-1, room-7, diagram-1]
    clues: [diagram-1, note-4]
    needs: [p5-order]
    explain: >-
      Each turn of {the crank-1} rotates {the room-7} a quarter turn anticlockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p1-lock:
    family: lock
    solved: door-1.open
    parts: [key-1, key-2, key-3, door-1]
    clues: [door-1]
    needs: [p2-rotation, p3-levers, p4-lens, p5-order]
    explain: "{The door-1} is unlocked with {the key-1}, {the key-2} and {the key-3}."
