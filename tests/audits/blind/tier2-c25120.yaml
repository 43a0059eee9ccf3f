format: 1
title: The Observatory on the Ice
canary: cranklock-canary-94fdb6a46e2458f0885b86f5c798555b
tier: 2
generator: {version: 1, tier: 2, seed: blind-r2/2, dials: {}, skin: 0, rewire: 0, presolved: false}
intro: >-
  The ice shifted as you climbed down, and the shaft is gone. The station has a second exit, behind
  everything its engineers did to stay sane. Find it.
ending: You stand on the ice under a green, slow-moving sky, and nothing at all needs solving.
start: room-1
win: player in room-6

rooms:
  room-1:
    name: Machine Shop
    text: Someone has turned a whole set of egg cups out of a propeller shaft.
    exits: {north: room-2}
  room-2:
    name: Sauna
    text: The cedar remembers being warm, and gives off a little of it as scent.
    exits: {east: room-3, north: room-5}
    sound: A faint note comes from {the cache-2}.
  room-3:
    name: Galley
    text: A menu on the wall offers the same stew under seven names.
    exits: {north: room-4, northwest: room-5}
  room-4:
    name: Map Room
    text: The chart is mostly white, and entirely accurate.
    exits: {west: room-5, east: {to: room-6, door: door-1}}
  room-5:
    name: Fuel Dump
    text: Drums stand three high, and all of them ring hollow.
    exits: {west: room-7}
  room-6: {name: Airstrip, text: A line of flags leads away over the snow.}
  room-7:
    name: Radar Turret
    text: A cylindrical room on a toothed ring, with two gaps in its wall.
    exits: {south: room-8, north: room-9}
    rotates:
      openings: [south, west]
      by: {crank-1: 3}
      blocked: The doorway opens on a blank, curved wall.
  room-8:
    name: Post Office
    text: A rubber stamp, an ink pad, and a sack that was meant to catch the last ship.
    exits: {south: room-10}
  room-9:
    name: Bunkroom
    text: Each bunk has a curtain, and behind each curtain a picture of somewhere with trees.
  room-10:
    name: Aurora Hide
    text: A sealed black booth. Smears of something pale show on the walls, meaning nothing.
    dark: "true"
    dark_text: >-
      The dark is complete, and then it is not quite. Faint green shapes swim up out of the walls.

things:
  diagram-1:
    name: olive diagram
    in: room-1
    also: [marks]
    text: A circle with a small glass mark at each compass point.
    diagram: room-7
  crank-1:
    name: anodised crank
    in: room-1
    text: A geared spindle, with a square socket at its hub.
    crank:
      sound: Something enormous shifts to the {northwest}. Dust sifts down.
      needs: handle-1
  bell-1:
    name: alloy harmonica
    in: room-1
    text: Small and finely tuned, to judge by the file marks.
    portable: true
  cache-2:
    name: khaki locker
    in: room-2
    text: It has no lock. A taut wire inside it murmurs faintly, like a wasp.
    container: true
    sealed: true
  note-7:
    name: plywood logsheet
    in: room-3
    text: The writer seems to have been enjoying this.
    read: >-
      "The wall beyond {the room-5} is not always a wall. Where two doorways agree, {the diagram-1}
      shows green."
  bell-2:
    name: anodised harmonica
    in: room-3
    text: Small and finely tuned, to judge by the file marks.
    portable: true
  horn-1:
    name: chrome microphone
    in: room-4
    also: [horn, ear]
    text: It is shaped like an ear and piped to somewhere else. It bears the sign of the arrow.
  horn-2:
    name: welded microphone
    in: room-5
    also: [horn, ear]
    text: It is shaped like an ear and piped to somewhere else. It bears the sign of the comet.
  note-5:
    name: plywood bulletin
    in: room-5
    text: The writer seems to have been enjoying this.
    read: >-
      "{The cache-2} is deaf where it stands. It listens for its own note at the sign of the arrow."
  decoy-1:
    name: chrome whistle
    in: room-8
    text: A crack runs from its lip to its crown.
    portable: true
  note-6:
    name: rimed label
    in: room-8
    text: The lettering is small and sure.
    read: >-
      "What opens {the cache-1} is shy, and keeps to {the room-10}. Those who can see will never
      find it."
  note-3:
    name: plywood clipboard
    in: room-9
    text: Many fingers have followed these lines.
    read: "\"The igloo counts for {secret-1.3}.\""
  note-4:
    name: rimed card
    in: room-9
    text: Someone took trouble over these words.
    read: "\"The petrel counts for {secret-1.4}.\""
  note-1:
    name: taped label
    in: room-9
    text: The letters crowd together toward the end.
    read: "\"The snowflake counts for {secret-1.2}.\""
  cache-3:
    name: white footlocker
    in: room-9
    text: >-
      It has a combination lock, with a sign over each figure: penguin, snowflake, igloo, petrel.
    container: true
    sealed: true
    also: [signs, combination, dial]
  note-2:
    name: taped logsheet
    in: room-9
    text: It was put here to be read by someone in your position.
    read: "\"The penguin counts for {secret-1.1}.\""
  flame-1:
    name: matt worklight
    in: room-10
    also: [light, flame, lamp, fire]
    text: It is bolted in place, and nothing else lights this room.
    light: lit
  stud-1:
    name: matt stud
    in: room-10
    also: [button]
    text: It glows in the shape of the moon.
    seen: dark
  stud-2:
    name: icy stud
    in: room-10
    also: [button]
    text: It glows in the shape of the flag.
    seen: dark
  cache-1:
    name: insulated cabinet
    in: room-10
    text: It has no lock and no handle, only the sign of the moon in a pale, waxy paint.
    container: true
    sealed: true
    seen: always
  door-1:
    name: plywood hatch
    also: [door]
    text: Its three locks are engraved with the kite, the pine and the walrus.
    locked_by: [key-1, key-2, key-3]
  handle-1:
    name: alloy handle
    in: cache-2
    text: A bent grip that ends in a square peg.
    portable: true
  key-3:
    name: alloy key
    in: cache-3
    text: Your thumb finds the sign of the walrus on its shank.
    portable: true
  key-2:
    name: titanium key
    in: cache-2
    text: Your thumb finds the sign of the pine on its shank.
    portable: true
  key-1:
    name: frosted key
    in: cache-1
    text: Your thumb finds the sign of the kite on its shank.
    portable: true
secrets: {secret-1: {value: ["6", "3", "2", "5"]}}

rules:
  - when: say secret-1 to cache-3
    if: cache-3.closed
    do: open cache-3
    say: The tumblers fall one after another. With a sigh of old springs, {the cache-3} comes open.
  - {when: say anything to cache-3, if: cache-3.closed, say: "{The cache-3} does not accept that."}
  - when: listen cache-2
    say: It has no lock. A taut wire inside it murmurs faintly, like a wasp.
  - when: ring bell-1
    if: player in room-4 and cache-2.closed
    do: open cache-2
    say: >-
      {The bell-1} gives a note like the voice of a wasp. You hear something unlatch to the
      {southwest}, then a creak of hinges.
  - when: ring bell-1
    say: "{The bell-1} gives a note like the voice of a wasp. Nothing takes it up."
  - when: ring bell-2
    say: "{The bell-2} gives a note like the voice of a lark. Nothing takes it up."
  - when: push stud-1
    if: cache-1.closed
    do: open cache-1
    say: It gives with a soft click. A catch drops, and {the cache-1} opens wide.
  - {when: [push stud-1, push stud-2], say: It stays as it is.}
  - when: [touch stud-1, strike stud-1, touch stud-2, strike stud-2]
    say: It is sprung too stiffly for that. It needs a firm push.
  - {when: ring decoy-1, say: It gives a dead clank.}

puzzles:
  p5-code:
    family: code
    solved: cache-3.open
    parts: [secret-1, cache-3]
    clues: [note-1, note-2, note-3, note-4, cache-3]
    needs: [p2-rotation]
    explain: >-
      {The cache-3} opens to a number. Each part is written beside a sign, and it shows the signs in
      order.
  p4-sound:
    family: sound
    solved: cache-2.open
    parts: [bell-1, bell-2, cache-2, horn-1, horn-2]
    clues: [cache-2, note-5]
    links: [{cause: horn-1, effect: cache-2}]
    explain: Sounding {the bell-1} in {the room-4} opens {the cache-2}.
  p3-darkness:
    family: darkness
    solved: cache-1.open
    parts: [room-10, flame-1, stud-1, stud-2, cache-1]
    clues: [cache-1, note-6]
    needs: [p2-rotation]
    links: [{cause: flame-1, effect: stud-1}, {cause: flame-1, effect: stud-2}]
    explain: >-
      {The flame-1} darkens {the room-10}. Only then does {the stud-1} show, which opens {the
      cache-1}.
  p2-rotation:
    family: rotation
    solved: player in room-8 or player in room-9
    parts: [handle-1, crank-1, room-7, diagram-1]
    clues: [diagram-1, note-7]
    needs: [p4-sound]
    explain: >-
      Each turn of {the crank-1} rotates {the room-7} a quarter turn anticlockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p1-lock:
    family: lock
    solved: door-1.open
    parts: [key-1, key-2, key-3, door-1]
    clues: [door-1]
    needs: [p2-rotation, p3-darkness, p4-sound, p5-code]
    explain: "{The door-1} is unlocked with {the key-1}, {the key-2} and {the key-3}."
