format: 1
title: The House of Late Vespers
canary: cranklock-canary-3ce5dad20a985c996b1c06d68e3993cf
tier: 3
generator: {version: 1, tier: 3, seed: blind-r2, dials: {}, skin: 0, rewire: 0, presolved: false}
intro: >-
  You came in out of the rain, and the abbey took it for a vow. Its monks prayed in gearwheels, and
  somewhere past them is the way out.
ending: Behind you a bell rings once, for nobody. You walk down through the wet grass.
start: room-1
win: player in room-19

rooms:
  room-1:
    name: Buttery
    text: Casks lie on their sides with their bungs out, like sleepers.
    exits: {south: room-2}
  room-2:
    name: Chapter House
    text: A stone bench runs round the wall, dished by four centuries of disagreement.
    exits: {south: room-3}
  room-3:
    name: Cloister Walk
    text: The arches on the garden side are walled up. Ivy has got a finger through.
    exits: {west: room-4, east: {to: room-6, door: door-1}}
  room-4:
    name: Organ Loft
    text: The pipes have been taken for their lead. The bellows sag on alone.
    exits:
      north:
        to: room-5
        if: lever-1 is down and lever-2 is down and lever-3 is up
        blocked: "{The gate-1} bars the way."
        label: blackened gate, shut
  room-5:
    name: Brewhouse
    text: A sour sweetness has soaked into the beams for good.
    exits: {west: room-7}
  room-6:
    name: Anchorhold
    text: A room the size of a resolution, with one slit to see the candles through.
  room-7:
    name: Herb Store
    text: Grey bunches hang from the rafters and turn to powder as you pass.
    exits: {west: room-8}
  room-8:
    name: Penitent's Cell
    text: Two hollows in the floor, a knee apart.
    exits: {south: room-9, north: room-10}
  room-9:
    name: Crypt
    text: Abbots lie in a row, hands joined, noses gone.
    exits: {east: room-11}
  room-10:
    name: Tithe Room
    text: A tenth of everything came through here, and a little of it stuck in the cracks.
    exits: {north: {to: room-14, door: door-2}}
    sound: There is a thread of sound here, and it leads to {the door-2}.
  room-11:
    name: Lantern Tower
    text: The foot of a round tower. The whole of it rests on a ring of greased rollers.
    exits: {south: room-12}
    rotates:
      openings: [north, west]
      by: {crank-1: 3, crank-2: 2}
      blocked: The doorway opens on a blank, curved wall.
  room-12:
    name: Round Chapel
    text: Its curved wall does not quite touch the building. The dust is scored in long arcs.
    exits: {west: room-13}
    rotates:
      openings: [east, south]
      by: {crank-1: 3, crank-2: 3}
      blocked: The doorway opens on a blank, curved wall.
  room-13:
    name: Dormitory
    text: Two rows of plank beds, each exactly as uncomfortable as the next.
    exits: {west: room-15, southwest: room-16}
  room-14:
    name: Abbot's Parlour
    text: There is a cushion on the chair. It must have been the talk of the house.
  room-15:
    name: Bakehouse
    text: The oven's mouth is still black with the last morning's work.
    exits: {south: room-16, west: room-17}
  room-16:
    name: Ossuary
    text: The bones are sorted by kind and not by owner, which must have seemed humbler.
    exits: {west: room-18, northwest: room-17}
  room-17:
    name: Lady Chapel
    text: The blue has outlasted every other colour on the ceiling.
    exits: {south: room-18, north: {to: room-19, door: door-3}}
  room-18:
    name: Apple Loft
    text: The slatted shelves are bare, but the smell has never been told.
    exits: {south: room-20}
  room-19: {name: Orchard, text: "Old trees, wet grass, and no roof at all."}
  room-20:
    name: Vigil Cell
    text: The walls are daubed with something pale and waxy, in no pattern you can see.
    dark: "true"
    dark_text: >-
      It is black here, until your eyes give up. Then, one by one, small things begin to glow.

things:
  note-3:
    name: polished inscription
    in: room-1
    text: Someone took trouble over these words.
    read: "\"To the mitre, the figure {secret-1.1}.\""
  note-1:
    name: mossy scroll
    in: room-1
    text: Someone took trouble over these words.
    read: "\"To the chalice, the figure {secret-1.2}.\""
  rack-1:
    name: tarnished rack
    in: room-2
    also: [pins]
    text: >-
      Three pins stand in it, out of reach. Left to right, they are: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  lever-1:
    name: blackened lever
    in: room-2
    text: It has two positions, and a bundle of wires at its root.
    states: [up, down]
  note-2:
    name: oaken epitaph
    in: room-2
    text: The lettering is small and sure.
    read: "\"To the lily, the figure {secret-1.3}.\""
  lever-3:
    name: tarnished lever
    in: room-2
    text: It has two positions, and a bundle of wires at its root.
    states: [up, down]
  note-4:
    name: oaken plaque
    in: room-3
    text: Many fingers have followed these lines.
    read: >-
      "{The lever-1}, {the lever-2} and {the lever-3} each have their own pins in {the rack-1}, and
      some they share. The pattern that is asked for is on {the gate-1}."
  gate-1:
    name: blackened gate
    in: room-4
    text: >-
      {if lever-1 is down and lever-2 is down and lever-3 is up}It is drawn up clear of the
      way.{else}It is shut fast, with no handle on either side.{end} A row of pins is engraved on
      it: raised, sunk, sunk.
  note-6:
    name: oaken scroll
    in: room-5
    text: The lettering is small and sure.
    read: >-
      "Beyond {the room-9}, two round rooms stand in a row, and the way bends in every one. Each of
      {the crank-1} and {the crank-2} moves two of them, always by the same amounts. Every room has
      a likeness among {the gauge-1} and {the gauge-2}."
  lever-2:
    name: latten lever
    in: room-6
    text: It has two positions, and a bundle of wires at its root.
    states: [up, down]
  note-5:
    name: plain tablet
    in: room-7
    text: The letters crowd together toward the end.
    read: "\"{The door-2} is lonely, and would open to a neighbour with a voice like its own.\""
  decoy-4: {name: gilt key, in: room-8, text: "A blank, with no teeth and no mark.", portable: true}
  bell-2:
    name: gilt bell
    in: room-8
    text: It is made to be sounded. You would have to hear it to know its voice.
    portable: true
  bell-1:
    name: iron bell
    in: room-9
    text: It is made to be sounded. You would have to hear it to know its voice.
    portable: true
  decoy-3:
    name: limed aumbry
    in: room-9
    text: Nobody has troubled to put a lock on it.
    container: true
    open: false
  gauge-1:
    name: wrought disc
    in: room-10
    also: [disk, dial, notches]
    text: >-
      A small model of a round room, sealed under glass. Its two notches face {if room-11.turn ==
      0}{north} and {west}{end}{if room-11.turn == 1}{north} and {east}{end}{if room-11.turn ==
      2}{east} and {south}{end}{if room-11.turn == 3}{south} and {west}{end}. The words "the first"
      are scratched beneath it.
  crank-1:
    name: bronze crank
    in: room-10
    text: It drives a pair of cogs, on separate axles.
    crank:
      sound: >-
        Two great weights grind round to the {southeast}. {The gauge-1} shows its notches to the {if
        room-11.turn == 0}{north} and {west}{end}{if room-11.turn == 1}{north} and {east}{end}{if
        room-11.turn == 2}{east} and {south}{end}{if room-11.turn == 3}{south} and {west}{end}. {The
        gauge-2} shows its notches to the {if room-12.turn == 0}{east} and {south}{end}{if
        room-12.turn == 1}{south} and {west}{end}{if room-12.turn == 2}{north} and {west}{end}{if
        room-12.turn == 3}{north} and {east}{end}.
  gauge-2:
    name: bronze disc
    in: room-10
    also: [disk, dial, notches]
    text: >-
      A small model of a round room, sealed under glass. Its two notches face {if room-12.turn ==
      0}{east} and {south}{end}{if room-12.turn == 1}{south} and {west}{end}{if room-12.turn ==
      2}{north} and {west}{end}{if room-12.turn == 3}{north} and {east}{end}. The words "the second"
      are scratched beneath it.
  note-8:
    name: plain inscription
    in: room-13
    text: It was put here to be read by someone in your position.
    read: >-
      "What opens {the cache-1} is shy, and keeps to {the room-20}. Those who can see will never
      find it."
  crank-2:
    name: tarnished crank
    in: room-14
    text: It drives a pair of cogs, on separate axles.
    crank: {sound: "Two great weights grind round to the {south}."}
  decoy-1:
    name: bronze windlass
    in: room-14
    also: [crank]
    text: Its shaft ends an inch short of the wall.
  tile-2:
    name: polished tile
    in: room-15
    also: [button]
    text: It bears the sign of the ox, and is sprung like a button.
  tile-1:
    name: sooty tile
    in: room-15
    also: [button]
    text: It bears the sign of the ladder, and is sprung like a button.
  tile-3:
    name: ancient tile
    in: room-15
    also: [button]
    text: It bears the sign of the rose, and is sprung like a button.
  cache-2:
    name: mossy chest
    in: room-16
    text: >-
      A toothed bolt holds it, one tooth for each of these signs, listed by the alphabet: ladder,
      ox, rose.
    container: true
    sealed: true
  decoy-2:
    name: lectern
    in: room-17
    text: The book is gone. The eagle that carried it looks relieved.
  note-7:
    name: studded epitaph
    in: room-18
    text: It was put here to be read by someone in your position.
    read: >-
      "They came to {the cache-2} one at a time: the ox, then the rose, then the ladder. It let them
      in."
  cache-1:
    name: ancient reliquary
    in: room-20
    text: It has no lock and no handle, only the sign of the stag in a pale, waxy paint.
    container: true
    sealed: true
    seen: always
  stud-2:
    name: iron stud
    in: room-20
    also: [button]
    text: The sign of the stag shines faintly on it.
    seen: dark
  stud-1:
    name: leaden stud
    in: room-20
    also: [button]
    text: The sign of the shell shines faintly on it.
    seen: dark
  flame-1:
    name: gilt cresset
    in: room-20
    also: [light, flame, lamp, fire]
    text: It is bolted in place, and nothing else lights this room.
    light: lit
  door-1:
    name: limed wicket
    also: [door, signs, combination, dial]
    text: "It has a combination lock, with a sign over each figure: mitre, chalice, lily."
    sealed: true
  door-3:
    name: sooty wicket
    also: [door]
    text: Its two locks are engraved with the thorn and the lion.
    locked_by: [key-1, key-2]
  key-1:
    name: brass key
    in: cache-1
    text: It is stamped with the sign of the thorn.
    portable: true
  key-2:
    name: leaden key
    in: cache-2
    text: It is stamped with the sign of the lion.
    portable: true
  door-2:
    name: mossy door
    text: It has no lock. A taut wire inside it murmurs faintly, like an owl.
    sealed: true
flags: {pin-1: false, pin-2: true, pin-3: false}
counters: {step-1: 2}
secrets: {secret-1: {value: ["8", "3", "6"]}}

rules:
  - when: say secret-1 to door-1
    if: door-1.closed
    do: open door-1
    say: The tumblers fall one after another. Something lets go, and {the door-1} swings open.
  - when: say anything to door-1
    if: door-1.closed
    say: The tumblers of {the door-1} stay where they are.
  - when: pull lever-1
    do: toggle lever-1, toggle pin-1, toggle pin-3
    say: >-
      You haul {the lever-1} {lever-1.state}. In {the rack-1} the pins jump to: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: pull lever-2
    do: toggle lever-2, toggle pin-2, toggle pin-3
    say: You haul {the lever-2} {lever-2.state}. You hear two clicks off to the {northwest}.
  - when: pull lever-3
    do: toggle lever-3, toggle pin-3
    say: >-
      You haul {the lever-3} {lever-3.state}. In {the rack-1} the pins jump to: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: [open gate-1, close gate-1, move gate-1]
    say: "{The gate-1} does not yield to hands. It is worked from somewhere else."
  - when: listen door-2
    say: It has no lock. A taut wire inside it murmurs faintly, like an owl.
  - when: ring bell-1
    if: player in room-10 and door-2.closed
    do: open door-2
    say: >-
      {The bell-1} sounds, for all the world like an owl. With a sigh of old springs, {the door-2}
      comes open.
  - when: ring bell-1
    say: "{The bell-1} sounds, for all the world like an owl. It fades unanswered."
  - when: ring bell-2
    say: "{The bell-2} sounds, for all the world like a kitten. It fades unanswered."
  - when: push tile-2
    if: cache-2.closed
    do: set step-1 to 1
    say: "{The tile-2} sinks and springs back. A ratchet catches."
  - {when: push tile-2, say: "{The tile-2} sinks and springs back."}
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
    do: open cache-2, set step-1 to 0
    say: >-
      {The tile-1} sinks and springs back. A catch drops to the {south}, and something swings open.
  - when: push tile-1
    if: cache-2.closed
    do: set step-1 to 0
    say: "{The tile-1} sinks and springs back. A ratchet slips and runs back to its start."
  - {when: push tile-1, say: "{The tile-1} sinks and springs back."}
  - when: [touch tile-1, strike tile-1, touch tile-2, strike tile-2, touch tile-3, strike tile-3]
    say: It rocks a little. It would take a steady press.
  - when: push stud-2
    if: cache-1.closed
    do: open cache-1
    say: It sinks under your finger. Something lets go, and {the cache-1} swings open.
  - {when: [push stud-1, push stud-2], say: It stays as it is.}
  - when: [touch stud-1, strike stud-1, touch stud-2, strike stud-2]
    say: It rocks a little. It would take a steady press.
  - {when: turn decoy-1, say: "{The decoy-1} offers no resistance at all."}

cues:
  - watch: lever-1 is down and lever-2 is down and lever-3 is up
    say: >-
      {if player in room-4}{The gate-1} shudders and draws clear of the way.{else}Somewhere else,
      something heavy slides open.{end}
    undone: >-
      {if player in room-4}{The gate-1} runs back across the way.{else}Then, in another room,
      something falls to with a crash.{end}

puzzles:
  p6-code:
    family: code
    solved: door-1.open
    parts: [secret-1, door-1]
    clues: [note-1, note-2, note-3, door-1]
    explain: >-
      {The door-1} opens to a number. Each part is written beside a sign, and it shows the signs in
      order.
  p1-levers:
    family: levers
    solved: lever-1 is down and lever-2 is down and lever-3 is up
    parts: [lever-1, lever-2, lever-3, rack-1, gate-1]
    clues: [rack-1, gate-1, note-4]
    needs: [p6-code]
    links:
      - {cause: lever-1, effect: rack-1}
      - {cause: lever-2, effect: rack-1}
      - {cause: lever-3, effect: rack-1}
      - {cause: lever-1, effect: gate-1}
      - {cause: lever-2, effect: gate-1}
      - {cause: lever-3, effect: gate-1}
    explain: "{The gate-1} is out of the way while only {the lever-1} and {the lever-2} are down."
  p7-sound:
    family: sound
    solved: door-2.open
    parts: [bell-1, bell-2, door-2]
    clues: [door-2, note-5]
    needs: [p1-levers]
    explain: Sounding {the bell-1} in {the room-10} opens {the door-2}.
  p2-gears:
    family: gears
    solved: player in room-13
    parts: [gauge-1, gauge-2, crank-1, crank-2, room-11, room-12]
    clues: [gauge-1, gauge-2, note-6]
    needs: [p1-levers, p7-sound]
    links: [{cause: room-11, effect: gauge-1}, {cause: room-12, effect: gauge-2}]
    explain: >-
      {The crank-1} rotates {the room-11} a quarter turn anticlockwise and {the room-12} a quarter
      turn anticlockwise. {The crank-2} rotates {the room-11} half a turn and {the room-12} a
      quarter turn anticlockwise.
  p5-order:
    family: order
    solved: cache-2.open
    parts: [tile-1, tile-2, tile-3, cache-2]
    clues: [cache-2, note-7]
    needs: [p2-gears]
    links:
      - {cause: tile-2, effect: cache-2}
      - {cause: tile-3, effect: cache-2}
      - {cause: tile-1, effect: cache-2}
    explain: >-
      {The cache-2} opens after {the tile-2}, then {the tile-3}, then {the tile-1}, with no other
      between.
  p4-darkness:
    family: darkness
    solved: cache-1.open
    parts: [room-20, flame-1, stud-1, stud-2, cache-1]
    clues: [cache-1, note-8]
    needs: [p2-gears]
    links: [{cause: flame-1, effect: stud-1}, {cause: flame-1, effect: stud-2}]
    explain: >-
      {The flame-1} darkens {the room-20}. Only then does {the stud-2} show, which opens {the
      cache-1}.
  p3-lock:
    family: lock
    solved: door-3.open
    parts: [key-1, key-2, door-3]
    clues: [door-3]
    needs: [p2-gears, p4-darkness, p5-order]
    explain: "{The door-3} is unlocked with {the key-1} and {the key-2}."
