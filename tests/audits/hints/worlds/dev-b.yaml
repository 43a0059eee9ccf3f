format: 1
title: The House of Late Vespers
canary: cranklock-canary-0694a02445e8d413c6a80591c4ba804c
tier: 3

generator:
  version: 1
  tier: 3
  seed: hints-dev-b
  dials: {families: [code, darkness, lens, lock, rotation, sound]}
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
    name: Buttery
    text: Casks lie on their sides with their bungs out, like sleepers.
    exits: {west: room-2, east: room-5, northwest: room-3}
  room-2:
    name: Herb Store
    text: Grey bunches hang from the rafters and turn to powder as you pass.
    exits: {north: room-3, northwest: room-4}
  room-3:
    name: Choir
    text: Under each tipped seat a carved face is putting out its tongue.
    exits: {west: room-4}
  room-4:
    name: Sacristy
    text: Moths have had the vestments and left the gold thread hanging in their shapes.
    exits: {north: {to: room-6, door: door-2}, south: {to: room-7, door: door-1}}
    sound: A faint note comes from {the door-2}.
  room-5:
    name: Chantry
    text: Someone paid to be prayed for here until the end of the world, and was short-changed.
  room-6:
    name: Apple Loft
    text: The slatted shelves are bare, but the smell has never been told.
    exits: {down: room-8}
  room-7:
    name: Muniment Room
    text: Pigeonholes full of deeds to fields that are now other people's.
  room-8:
    name: Novices' School
    text: Generations of boys have carved the same three words under the same desk.
    exits: {west: room-9, east: room-10}
  room-9:
    name: Dormitory
    text: Two rows of plank beds, each exactly as uncomfortable as the next.
  room-10:
    name: Chandlery
    text: Wicks hang in pairs over a vat of tallow gone hard as soap.
    exits: {east: room-11}
  room-11:
    name: Refectory
    text: One long table, and a pulpit from which somebody read aloud so that nobody need talk.
    exits: {east: room-12}
  room-12:
    name: Almonry
    text: A hatch to the outside world has been bricked up, neatly, from within.
    exits: {east: room-13}
  room-13:
    name: Round Chapel
    text: Its curved wall does not quite touch the building. The dust is scored in long arcs.
    exits: {north: room-14}
    rotates:
      openings: [north, east]
      by: {crank-1: 3}
      blocked: A curved wall fills the doorway. It is scratched from side to side.
  room-14:
    name: Brewhouse
    text: A sour sweetness has soaked into the beams for good.
    exits: {down: room-15}
  room-15:
    name: Cloister Walk
    text: The arches on the garden side are walled up. Ivy has got a finger through.
    exits: {north: room-16}
  room-16:
    name: Warming Room
    text: The only hearth the brothers were allowed. It is very large and very cold.
    exits: {west: room-17, northwest: room-18}
  room-17:
    name: Nave
    text: Pillars go up into the gloom and meet there, out of your hearing.
    exits: {north: room-18, west: room-20}
  room-18:
    name: Scriptorium
    text: Sloped desks face the windows. On one, a capital letter has been left without its word.
    exits: {west: {to: room-19, door: door-3}}
  room-19: {name: Hillside, text: Sheep look up at you without surprise.}
  room-20:
    name: Tenebrae Chapel
    text: It has no windows. A dull fur grows on the walls, the colour of nothing in this light.
    dark: "true"
    dark_text: >-
      The dark is complete, and then it is not quite. Faint green shapes swim up out of the walls.

things:
  note-1:
    name: ancient epitaph
    in: room-1
    text: The writer seems to have been enjoying this.
    read: "\"The lily counts for {secret-1.4}.\""
  horn-1:
    name: blackened funnel
    in: room-1
    also: [horn, ear]
    text: It is shaped like an ear and piped to somewhere else. It bears the sign of the pelican.
  note-3:
    name: humble plaque
    in: room-2
    text: The writer seems to have been enjoying this.
    read: "\"The lamb counts for {secret-1.1}.\""
  note-5:
    name: ancient tablet
    in: room-2
    text: It was put here to be read by someone in your position.
    read: >-
      "{The door-2} would open to a voice like its own, but it keeps its ear elsewhere, under the
      sign of the pelican."
  horn-2:
    name: leaden funnel
    in: room-3
    also: [horn, ear]
    text: It is shaped like an ear and piped to somewhere else. It bears the sign of the lion.
  note-2:
    name: ancient inscription
    in: room-3
    text: It was put here to be read by someone in your position.
    read: "\"The hare counts for {secret-1.2}.\""
  bell-2:
    name: tarnished handbell
    in: room-5
    text: It is made to be sounded. You would have to hear it to know its voice.
    portable: true
  note-4:
    name: narrow scroll
    in: room-5
    text: The words are worn, but still legible.
    read: "\"The ladder counts for {secret-1.3}.\""
  note-6:
    name: mossy epitaph
    in: room-6
    text: Someone took trouble over these words.
    read: "\"One breath of the password belongs to the stag: '{secret-2.3}'.\""
  bell-1:
    name: gilt handbell
    in: room-7
    text: It is made to be sounded. You would have to hear it to know its voice.
    portable: true
  decoy-1: {name: pewter bell, in: room-8, text: It has been trodden on., portable: true}
  note-8:
    name: plain plaque
    in: room-8
    text: The lettering is small and sure.
    read: "\"One breath of the password belongs to the mitre: '{secret-2.4}'.\""
  cache-3:
    name: humble chest
    in: room-9
    text: >-
      A speaking hole takes the place of a lock. One word is spelled out round it in signs: crozier,
      dove, stag, mitre.
    container: true
    sealed: true
    also: [signs]
  diagram-1:
    name: narrow diagram
    in: room-10
    also: [marks]
    text: Four glass beads are set round a ring, like the points of a compass.
    diagram: room-13
  note-7:
    name: mossy inscription
    in: room-10
    text: Many fingers have followed these lines.
    read: "\"One breath of the password belongs to the dove: '{secret-2.2}'.\""
  crank-1:
    name: tarnished crank
    in: room-10
    text: Its axle vanishes into the wall. There is a square hole in the hub.
    crank: {sound: "Something enormous shifts off to the {east}. Dust sifts down.", needs: handle-1}
  decoy-2:
    name: latten wheel
    in: room-11
    also: [valve, sluice]
    text: Its pipe has been sawn off and capped.
  note-10:
    name: carved tablet
    in: room-11
    text: The letters crowd together toward the end.
    read: >-
      "Beside {the room-12} they built a room on a pivot, with two openings. Trust {the diagram-1}
      when it is green twice."
  note-9:
    name: studded scroll
    in: room-12
    text: The letters crowd together toward the end.
    read: "\"One breath of the password belongs to the crozier: '{secret-2.1}'.\""
  decoy-3:
    name: limed aumbry
    in: room-14
    text: Nobody has troubled to put a lock on it.
    container: true
    open: false
  note-11:
    name: studded epitaph
    in: room-14
    text: The words are worn, but still legible.
    read: >-
      "In {the room-20} the blind have the advantage. {The cache-2} has never opened to anyone
      else."
  lens-2:
    name: gilt lens
    in: room-15
    also: [glass]
    text: A thick round of red glass, which gathers light to a point.
    portable: true
  note-12:
    name: sooty inscription
    in: room-16
    text: The words are worn, but still legible.
    read: "\"{The cache-1} has one eye, and will wake for nothing but a very small violet sun.\""
  lamp-1:
    name: wrought lantern
    in: room-17
    also: [lamp, light, beam]
    text: It is bolted to a bracket, and made to throw a beam.
    light: unlit
  cache-1:
    name: ancient reliquary
    in: room-17
    text: In place of a keyhole it has a glass eye no wider than a pin, scorched round the edge.
    container: true
    sealed: true
  mirror-1:
    name: gilt mirror
    in: room-17
    text: It faces {the lamp-1}, on a hinge with three stops.
    states: [level, raised, lowered]
  decoy-4:
    name: sandglass
    in: room-18
    text: It is fixed in its stand, and the sand has set solid.
  stud-2:
    name: iron stud
    in: room-20
    also: [button]
    text: The sign of the rose shines faintly on it.
    seen: dark
  cache-2:
    name: limed coffer
    in: room-20
    text: >-
      The sign of the thorn is daubed on it in something that holds the light. There is no keyhole.
    container: true
    sealed: true
    seen: always
  flame-1:
    name: latten sconce
    in: room-20
    also: [light, flame, lamp, fire]
    text: It is fixed to the wall and is the only light here.
    light: lit
  stud-1:
    name: gilt stud
    in: room-20
    also: [button]
    text: The sign of the thorn shines faintly on it.
    seen: dark
  key-1:
    name: iron key
    in: cache-1
    text: Your thumb finds the sign of the ox on its shank.
    portable: true
  door-3:
    name: plain wicket
    also: [door]
    text: It has two keyholes, marked with the ox and the chalice.
    locked_by: [key-1, key-2]
  door-2:
    name: painted door
    text: It has no lock. A taut wire inside it murmurs faintly, like a wasp.
    sealed: true
  door-1:
    name: narrow wicket
    also: [door, signs, combination, dial]
    text: "It has a combination lock, with a sign over each figure: lamb, hare, ladder, lily."
    sealed: true
  lens-1:
    name: latten lens
    in: cache-2
    also: [glass]
    text: A thick round of violet glass, which gathers light to a point.
    portable: true
  key-2:
    name: brass key
    in: cache-2
    text: Your thumb finds the sign of the chalice on its shank.
    portable: true
  handle-1:
    name: iron handle
    in: cache-3
    text: One end is worn by hands, and the other is squared off.
    portable: true
secrets: {secret-1: {value: ["9", "3", "6", "5"]}, secret-2: {value: [glul, drul, mel, thil]}}

rules:
  - when: say secret-1 to door-1
    if: door-1.closed
    do: open door-1
    say: The last figure clicks home. Something lets go, and {the door-1} swings open.
  - {when: say anything to door-1, if: door-1.closed, say: "{The door-1} does not accept that."}
  - when: listen door-2
    say: It has no lock. A taut wire inside it murmurs faintly, like a wasp.
  - when: ring bell-1
    if: player in room-1 and door-2.closed
    do: open door-2
    say: >-
      {The bell-1} gives a note like the voice of a wasp. A catch drops off to the {northwest}, and
      something swings open.
  - when: ring bell-1
    say: "{The bell-1} gives a note like the voice of a wasp. It fades unanswered."
  - when: ring bell-2
    say: "{The bell-2} gives a note like the voice of a cricket. It fades unanswered."
  - when: say secret-2 to cache-3
    if: cache-3.closed
    do: open cache-3
    say: The word hangs in the air a moment. A catch drops, and {the cache-3} opens wide.
  - {when: say anything to cache-3, if: cache-3.closed, say: "{The cache-3} is unmoved."}
  - when: push stud-1
    if: cache-2.closed
    do: open cache-2
    say: It gives with a soft click. A catch drops, and {the cache-2} opens wide.
  - {when: [push stud-1, push stud-2], say: It does not give.}
  - when: [touch stud-1, strike stud-1, touch stud-2, strike stud-2]
    say: It rocks a little. It would take a steady press.
  - during: light lamp-1
    say: >-
      {if lamp-1.lit and mirror-1 is raised}The beam falls on {the cache-1}, broad and
      weak.{else}The beam is thrown into an empty corner.{end}
  - when: turn mirror-1
    do: advance mirror-1
    say: >-
      {The mirror-1} is now {mirror-1.state}. {if lamp-1.lit}{if lamp-1.lit and mirror-1 is
      raised}The beam falls on {the cache-1}, broad and weak.{else}The beam is thrown into an empty
      corner.{end}{end}
  - when: [use lens-1 on cache-1, use lens-1 on lamp-1, use lens-1 on mirror-1, use lens-1]
    if: player in room-17 and cache-1.closed and lamp-1.lit and mirror-1 is raised
    do: open cache-1
    say: >-
      A spark of violet, too bright to watch, settles on {the cache-1}. With a sigh of old springs,
      {the cache-1} comes open.
  - when: [use lens-1 on cache-1, use lens-1 on lamp-1, use lens-1 on mirror-1, use lens-1]
    if: player in room-17 and cache-1.closed
    say: >-
      {if lamp-1.lit and mirror-1 is raised}A spark of violet, too bright to watch, settles on {the
      cache-1}. It seems to be waiting for another colour.{else}No beam falls on {the cache-1}, so
      there is nothing to gather.{end}
  - when: [use lens-2 on cache-1, use lens-2 on lamp-1, use lens-2 on mirror-1, use lens-2]
    if: player in room-17 and cache-1.closed
    say: >-
      {if lamp-1.lit and mirror-1 is raised}A spark of red, too bright to watch, settles on {the
      cache-1}. It seems to be waiting for another colour.{else}No beam falls on {the cache-1}, so
      there is nothing to gather.{end}
  - {when: [use lens-1, use lens-2], say: Everything looks larger through it.}
  - {when: ring decoy-1, say: It gives a dead clank.}
  - {when: turn decoy-2, say: "{The decoy-2} moves freely, and moves nothing else."}

puzzles:
  p7-code:
    family: code
    solved: door-1.open
    parts: [secret-1, door-1]
    clues: [note-1, note-2, note-3, note-4, door-1]
    explain: >-
      {The door-1} opens to a number. Each part is written beside a sign, and it shows the signs in
      order.
  p1-sound:
    family: sound
    solved: door-2.open
    parts: [bell-1, bell-2, door-2, horn-1, horn-2]
    clues: [door-2, note-5]
    needs: [p7-code]
    links: [{cause: horn-1, effect: door-2}]
    explain: Sounding {the bell-1} in {the room-1} opens {the door-2}.
  p6-code:
    family: code
    solved: cache-3.open
    parts: [secret-2, cache-3]
    clues: [note-6, note-7, note-8, note-9, cache-3]
    needs: [p1-sound]
    explain: >-
      {The cache-3} opens to a word. Each part is written beside a sign, and it shows the signs in
      order.
  p2-rotation:
    family: rotation
    solved: player in room-14
    parts: [handle-1, crank-1, room-13, diagram-1]
    clues: [diagram-1, note-10]
    needs: [p1-sound, p6-code]
    explain: >-
      Each turn of {the crank-1} rotates {the room-13} a quarter turn anticlockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p5-darkness:
    family: darkness
    solved: cache-2.open
    parts: [room-20, flame-1, stud-1, stud-2, cache-2]
    clues: [cache-2, note-11]
    needs: [p2-rotation]
    links: [{cause: flame-1, effect: stud-1}, {cause: flame-1, effect: stud-2}]
    explain: >-
      {The flame-1} darkens {the room-20}. Only then does {the stud-1} show, which opens {the
      cache-2}.
  p4-lens:
    family: lens
    solved: cache-1.open
    parts: [lens-1, lens-2, cache-1, lamp-1, mirror-1]
    clues: [cache-1, note-12]
    needs: [p2-rotation, p5-darkness]
    links: [{cause: mirror-1, effect: cache-1}, {cause: lamp-1, effect: cache-1}]
    explain: >-
      With {the lamp-1} lit and {the mirror-1} raised, {the lens-1} gathers the beam on {the
      cache-1} and opens it.
  p3-lock:
    family: lock
    solved: door-3.open
    parts: [key-1, key-2, door-3]
    clues: [door-3]
    needs: [p2-rotation, p4-lens, p5-darkness]
    explain: "{The door-3} is unlocked with {the key-1} and {the key-2}."
