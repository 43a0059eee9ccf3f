format: 1
title: The Purser's Puzzle
canary: cranklock-canary-12a4d0f30d422bfdb1a03460abaa3480
tier: 2

generator:
  version: 1
  tier: 2
  seed: blind-play-1
  dials: {}
  skin: 0
  rewire: 0
  presolved: false
intro: >-
  The great ship has lain on the rocks for fifty years, and her engineer never stopped improving
  her. The hatch has jammed behind you. Find the way out.
ending: >-
  You drop on to wet sand. Behind you the ship sighs, like a host whose guest has finally gone.
start: room-1
win: player in room-7

rooms:
  room-1:
    name: Ship's Galley
    text: Pans hang from their hooks, all pointing to the true vertical.
    exits: {north: room-2}
  room-2:
    name: Sail Loft
    text: She never carried sail, but the owners liked to feel prepared.
    exits: {east: room-3, northeast: room-6}
  room-3:
    name: Captain's Cabin
    text: His dress uniform is laid out on the bunk, for the inquiry.
    exits: {east: room-4, north: room-6}
  room-4:
    name: Ballroom
    text: The parquet has risen in waves, having seen how it was done.
    exits: {north: room-5, south: {to: room-7, door: door-1}, east: room-8}
  room-5:
    name: Officers' Mess
    text: The table has raised edges, to keep the dinner from leaving first.
    exits: {west: room-6}
  room-6:
    name: Sick Berth
    text: Brown bottles lean against their rail, cures for everything but rocks.
  room-7:
    name: Shingle Beach
    text: Stones rattle in the backwash, and a path goes up the cliff.
  room-8:
    name: Gimbal Room
    text: A cylinder hung free of the hull, with two gaps in its side and a scraped sill.
    exits: {south: room-9}
    rotates:
      openings: [north, east]
      by: {crank-1: 3}
      blocked: A curved wall fills the doorway. It is scratched from side to side.
  room-9:
    name: Baggage Room
    text: Trunks wear the labels of hotels that are still expecting them.
    exits: {east: room-10}
  room-10:
    name: Grand Saloon
    text: The chandelier hangs at a slant, and is the only thing here that is upright.

things:
  cache-2:
    name: mildewed strongbox
    in: room-1
    text: It has no lock. A taut wire inside it murmurs faintly, like a gull.
    container: true
    sealed: true
  diagram-1:
    name: peeling diagram
    in: room-2
    also: [marks]
    text: A circle with a small glass mark at each compass point.
    diagram: room-8
  crank-1:
    name: plated winch
    in: room-2
    also: [crank]
    text: A geared spindle, with a square socket at its hub.
    crank:
      sound: A long grinding comes from somewhere to the {east}, and stops with a thud.
      needs: handle-1
  note-3:
    name: briny logbook
    in: room-2
    text: The lettering is small and sure.
    read: "\"One breath of the password belongs to the herring: '{secret-1.2}'.\""
  note-2:
    name: weedy slate
    in: room-3
    text: Someone took trouble over these words.
    read: "\"One breath of the password belongs to the lighthouse: '{secret-1.1}'.\""
  note-4:
    name: bleached notice
    in: room-3
    text: It was put here to be read by someone in your position.
    read: >-
      "No fist and no word will wake {the cache-2}. It waits for its own note, close at hand."
  decoy-1:
    name: gleaming capstan
    in: room-3
    also: [crank]
    text: Its shaft ends an inch short of the wall.
  note-6:
    name: briny signboard
    in: room-4
    text: The words are worn, but still legible.
    read: >-
      "Beside {the room-4} they built a room on a pivot, with two openings. Trust {the diagram-1}
      when it is green twice."
  bell-1:
    name: corroded gong
    in: room-4
    text: It is made to be sounded. You would have to hear it to know its voice.
    portable: true
  cache-3:
    name: caulked chest
    in: room-5
    text: >-
      It has an ear carved on it, waiting for one word. Under the ear is a row of signs: lighthouse,
      herring, knot.
    container: true
    sealed: true
  note-1:
    name: swollen signboard
    in: room-6
    text: It was put here to be read by someone in your position.
    read: "\"One breath of the password belongs to the knot: '{secret-1.3}'.\""
  bell-2:
    name: slender gong
    in: room-6
    text: It is made to be sounded. You would have to hear it to know its voice.
    portable: true
  lens-2:
    name: plated lens
    in: room-9
    also: [glass]
    text: Its glass is brown and bulges on both sides.
    portable: true
  note-5:
    name: teak plaque
    in: room-9
    text: It is brief, and pleased with itself.
    read: "\"{The cache-1} has one eye, and will wake for nothing but a very small yellow sun.\""
  cache-1:
    name: bleached locker
    in: room-10
    text: In place of a keyhole it has a glass eye no wider than a pin, scorched round the edge.
    container: true
    sealed: true
  lamp-1:
    name: heavy lantern
    in: room-10
    also: [lamp, light, beam]
    text: It is bolted to a bracket, and made to throw a beam.
    light: unlit
  key-3:
    name: corroded key
    in: cache-3
    text: It is stamped with the sign of the trident.
    portable: true
  key-2:
    name: gleaming key
    in: cache-2
    text: It is stamped with the sign of the sail.
    portable: true
  handle-1:
    name: pitted handle
    in: cache-3
    text: A bent grip that ends in a square peg.
    portable: true
  lens-1:
    name: heavy lens
    in: cache-2
    also: [glass]
    text: Its glass is yellow and bulges on both sides.
    portable: true
  key-1:
    name: coppered key
    in: cache-1
    text: It is stamped with the sign of the albatross.
    portable: true
  door-1:
    name: mildewed door
    text: Its three locks are engraved with the albatross, the sail and the trident.
    locked_by: [key-1, key-2, key-3]
secrets: {secret-1: {value: [trul, din, lan]}}

rules:
  - when: say secret-1 to cache-3
    if: cache-3.closed
    do: open cache-3
    say: >-
      Your voice comes back to you from inside it. With a sigh of old springs, {the cache-3} comes
      open.
  - {when: say anything to cache-3, if: cache-3.closed, say: "{The cache-3} is unmoved."}
  - when: listen cache-2
    say: It has no lock. A taut wire inside it murmurs faintly, like a gull.
  - when: ring bell-1
    if: player in room-1 and cache-2.closed
    do: open cache-2
    say: >-
      {The bell-1} sounds, for all the world like a gull. A catch drops, and {the cache-2} opens
      wide.
  - when: ring bell-1
    say: "{The bell-1} sounds, for all the world like a gull. Nothing takes it up."
  - when: ring bell-2
    say: "{The bell-2} sounds, for all the world like a kitten. Nothing takes it up."
  - during: light lamp-1
    say: >-
      {if lamp-1.lit}A wide, mild patch of light spreads over {the cache-1}.{else}The beam glances
      off to a bare wall.{end}
  - when: [use lens-1 on cache-1, use lens-1 on lamp-1, use lens-1]
    if: player in room-10 and cache-1.closed and lamp-1.lit
    do: open cache-1
    say: >-
      A spark of yellow, too bright to watch, settles on {the cache-1}. With a sigh of old springs,
      {the cache-1} comes open.
  - when: [use lens-1 on cache-1, use lens-1 on lamp-1, use lens-1]
    if: player in room-10 and cache-1.closed
    say: >-
      {if lamp-1.lit}A spark of yellow, too bright to watch, settles on {the cache-1}. That is not
      the colour it answers to.{else}No beam falls on {the cache-1}, so there is nothing to
      gather.{end}
  - when: [use lens-2 on cache-1, use lens-2 on lamp-1, use lens-2]
    if: player in room-10 and cache-1.closed
    say: >-
      {if lamp-1.lit}A spark of brown, too bright to watch, settles on {the cache-1}. That is not
      the colour it answers to.{else}No beam falls on {the cache-1}, so there is nothing to
      gather.{end}
  - {when: [use lens-1, use lens-2], say: "It swells whatever you look at, and colours it."}
  - {when: turn decoy-1, say: "{The decoy-1} offers no resistance at all."}

puzzles:
  p5-code:
    family: code
    solved: cache-3.open
    parts: [secret-1, cache-3]
    clues: [note-1, note-2, note-3, cache-3]
    explain: >-
      {The cache-3} opens to a word. Each part is written beside a sign, and it shows the signs in
      order.
  p4-sound:
    family: sound
    solved: cache-2.open
    parts: [bell-1, bell-2, cache-2]
    clues: [cache-2, note-4]
    explain: Sounding {the bell-1} in {the room-1} opens {the cache-2}.
  p3-lens:
    family: lens
    solved: cache-1.open
    parts: [lens-1, lens-2, cache-1, lamp-1]
    clues: [cache-1, note-5]
    needs: [p2-rotation, p4-sound]
    links: [{cause: lamp-1, effect: cache-1}]
    explain: With {the lamp-1} lit, {the lens-1} gathers the beam on {the cache-1} and opens it.
  p2-rotation:
    family: rotation
    solved: player in room-9
    parts: [handle-1, crank-1, room-8, diagram-1]
    clues: [diagram-1, note-6]
    needs: [p5-code]
    explain: >-
      Each turn of {the crank-1} rotates {the room-8} a quarter turn anticlockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p1-lock:
    family: lock
    solved: door-1.open
    parts: [key-1, key-2, key-3, door-1]
    clues: [door-1]
    needs: [p2-rotation, p3-lens, p4-sound, p5-code]
    explain: "{The door-1} is unlocked with {the key-1}, {the key-2} and {the key-3}."
