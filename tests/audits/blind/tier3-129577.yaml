format: 1
title: The House of Late Vespers
canary: cranklock-canary-14b1f727d7e8a90c7269215d85818730
tier: 3

generator:
  version: 1
  tier: 3
  seed: blind-play-4
  dials: {}
  skin: 0
  rewire: 0
  presolved: false
intro: >-
  You came in out of the rain, and the abbey took it for a vow. Its monks prayed in gearwheels, and
  somewhere past them is the way out.
ending: Behind you a bell rings once, for nobody. You walk down through the wet grass.
start: room-1
win: player in room-21

rooms:
  room-1:
    name: Abbot's Parlour
    text: There is a cushion on the chair. It must have been the talk of the house.
    exits: {south: room-2, southeast: room-4}
  room-2:
    name: Bakehouse
    text: The oven's mouth is still black with the last morning's work.
    exits: {south: room-3, east: room-4}
  room-3:
    name: Anchorhold
    text: A room the size of a resolution, with one slit to see the candles through.
    exits: {east: room-6, northeast: room-4}
  room-4:
    name: Muniment Room
    text: Pigeonholes full of deeds to fields that are now other people's.
    exits: {east: room-5}
  room-5: {name: Lady Chapel, text: The blue has outlasted every other colour on the ceiling.}
  room-6:
    name: Baptistery
    text: A circular room that trembles underfoot, like a plate balanced on a finger.
    exits: {south: room-7}
    rotates:
      openings: [east, south]
      by: {crank-1: 3}
      blocked: The doorway opens on a blank, curved wall.
  room-7:
    name: Refectory
    text: One long table, and a pulpit from which somebody read aloud so that nobody need talk.
    exits: {west: room-8}
  room-8:
    name: Cloister Walk
    text: >-
      The arches on the garden side are walled up. Ivy has got a finger through. Against one wall is
      {a cistern-2}. It is {if wet-3}full to the brim{else}drained dry{end}.
    exits: {west: room-9}
  room-9:
    name: Dormitory
    text: Two rows of plank beds, each exactly as uncomfortable as the next.
    exits:
      west: room-10
      south:
        to: room-15
        if: lever-1 is down and lever-2 is up and lever-3 is down
        blocked: You get no further than {the gate-1}.
        label: latten gate, shut
  room-10:
    name: Guest Hall
    text: Plain, but a little less plain than the rest, so that visitors might feel reproached.
    exits: {south: room-11}
  room-11:
    name: Herb Store
    text: Grey bunches hang from the rafters and turn to powder as you pass.
    exits: {south: room-12}
  room-12:
    name: Novices' School
    text: >-
      Generations of boys have carved the same three words under the same desk. Against one wall is
      {a cistern-1}. It is {if wet-2}full to the brim{else}drained dry{end}.
    exits:
      east:
        to: room-13
        if: not wet-1
        blocked: The way slopes into black water, which meets the roof.
        label: flooded
  room-13:
    name: Sunken Crypt
    text: Silt covers the tombs, and the vault is still dripping.
    exits: {south: room-14}
  room-14:
    name: Buttery
    text: Casks lie on their sides with their bungs out, like sleepers.
    exits: {east: room-16, west: room-17}
  room-15:
    name: Warming Room
    text: The only hearth the brothers were allowed. It is very large and very cold.
  room-16:
    name: Sacristy
    text: Moths have had the vestments and left the gold thread hanging in their shapes.
  room-17:
    name: Ossuary
    text: The bones are sorted by kind and not by owner, which must have seemed humbler.
    exits: {west: room-18, southwest: room-19}
  room-18:
    name: Tithe Room
    text: A tenth of everything came through here, and a little of it stuck in the cracks.
    exits: {south: room-19}
  room-19:
    name: Crypt
    text: Abbots lie in a row, hands joined, noses gone.
    exits: {west: room-20}
  room-20:
    name: Penitent's Cell
    text: Two hollows in the floor, a knee apart.
    exits: {north: {to: room-21, door: door-1}}
  room-21: {name: Hillside, text: Sheep look up at you without surprise.}

things:
  diagram-1:
    name: mossy diagram
    in: room-1
    also: [marks]
    text: Four glass beads are set round a ring, like the points of a compass.
    diagram: room-6
  note-1:
    name: humble scroll
    in: room-1
    text: The words are worn, but still legible.
    read: "\"One breath of the password belongs to the crozier: '{secret-1.1}'.\""
  crank-1:
    name: latten windlass
    in: room-1
    also: [crank]
    text: Its axle vanishes into the wall. There is a square hole in the hub.
    crank:
      sound: Something enormous shifts off to the {southeast}. Dust sifts down.
      needs: handle-1
  decoy-3:
    name: iron bell
    in: room-2
    text: A crack runs from its lip to its crown.
    portable: true
  note-3:
    name: mossy plaque
    in: room-2
    text: Many fingers have followed these lines.
    read: "\"One breath of the password belongs to the lion: '{secret-1.2}'.\""
  note-2:
    name: limed tablet
    in: room-3
    text: The writer seems to have been enjoying this.
    read: "\"One breath of the password belongs to the ladder: '{secret-1.3}'.\""
  decoy-2:
    name: studded aumbry
    in: room-4
    text: It has a plain lid and no lock.
    container: true
    open: false
  note-4:
    name: limed inscription
    in: room-4
    text: The lettering is small and sure.
    read: >-
      "Beside {the room-3} they built a room on a pivot, with two openings. Trust {the diagram-1}
      when it is green twice."
  cache-3:
    name: limed chest
    in: room-5
    text: >-
      A speaking hole takes the place of a lock. One word is spelled out round it in signs: crozier,
      lion, ladder.
    container: true
    sealed: true
  note-5:
    name: sooty epitaph
    in: room-7
    text: It was put here to be read by someone in your position.
    read: >-
      "{The lever-1}, {the lever-2} and {the lever-3} each have their own pins in {the rack-1}, and
      some they share. The pattern that is asked for is on {the gate-1}."
  note-6:
    name: painted scroll
    in: room-8
    text: The writer seems to have been enjoying this.
    read: >-
      "One body of water serves the sunken room past {the room-12}, {the cistern-1} and {the
      cistern-2}. Each of {the wheel-1} and {the wheel-2} is piped to two of them, and makes those
      two trade what they hold. None is ever lost."
  cistern-2:
    name: humble trough
    in: room-8
    also: [water]
    text: >-
      A wide pipe enters it at the bottom, and it is {if wet-3}full to the brim{else}drained
      dry{end}.
    scenery: true
  gate-1:
    name: latten gate
    in: room-9
    text: >-
      {if lever-1 is down and lever-2 is up and lever-3 is down}It stands open, held from somewhere
      else.{else}It is shut fast, with no handle on either side.{end} It bears a picture of pins,
      from the left: raised, raised, sunk.
  decoy-4:
    name: silver key
    in: room-10
    text: A blank, with no teeth and no mark.
    portable: true
  wheel-1:
    name: brass wheel
    in: room-10
    also: [valve, sluice]
    text: A thick pipe runs through its hub and into the wall.
  lever-2:
    name: silver lever
    in: room-11
    text: Rods run from its foot into the wall.
    states: [up, down]
  lever-3:
    name: iron lever
    in: room-11
    text: Rods run from its foot into the wall.
    states: [up, down]
  lever-1:
    name: leaden lever
    in: room-11
    text: Rods run from its foot into the wall.
    states: [up, down]
  rack-1:
    name: gilt rack
    in: room-11
    also: [pins]
    text: >-
      Three pins stand in it, out of reach. Left to right, they are: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  cistern-1:
    name: painted trough
    in: room-12
    also: [water]
    text: >-
      A wide pipe enters it at the bottom, and it is {if wet-2}full to the brim{else}drained
      dry{end}.
    scenery: true
  weight-1:
    name: blackened weight
    in: room-14
    text: A squat lump with the figure 7 on its base.
    portable: true
  lens-2:
    name: pewter lens
    in: room-14
    also: [glass]
    text: A thick round of yellow glass, which gathers light to a point.
    portable: true
  decoy-1:
    name: copper wheel
    in: room-15
    also: [valve, sluice]
    text: It is mounted on a stub of pipe that goes nowhere.
  wheel-2:
    name: iron wheel
    in: room-15
    also: [valve, sluice]
    text: A thick pipe runs through its hub and into the wall.
  cache-2:
    name: mossy niche
    in: room-16
    text: It is what {the grille-1} was made to guard.
    container: true
    visible: >-
      weight-1 on plate-1 and weight-2 on plate-1 and weight-3 on plate-1 and weight-4 not on
      plate-1
  grille-1:
    name: latten grille
    in: room-16
    also: [grating]
    text: >-
      {if weight-1 on plate-1 and weight-2 on plate-1 and weight-3 on plate-1 and weight-4 not on
      plate-1}It stands aside, baring a hollow in the wall.{else}It covers a hollow in the wall, too
      closely to see into.{end} The words "exactly 16" are painted on its pulley.
  weight-3:
    name: brass weight
    in: room-17
    text: A squat lump with the figure 6 on its base.
    portable: true
  plate-1:
    name: leaden plate
    in: room-17
    also: [scale, needle]
    text: >-
      It is set in the floor on springs, and is too small to stand on. The needle beside it stands
      at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on plate-1}{if weight-4 on
      plate-1}24{else}16{end}{else}{if weight-4 on plate-1}18{else}10{end}{end}{else}{if weight-3 on
      plate-1}{if weight-4 on plate-1}21{else}13{end}{else}{if weight-4 on
      plate-1}15{else}7{end}{end}{end}{else}{if weight-2 on plate-1}{if weight-3 on plate-1}{if
      weight-4 on plate-1}17{else}9{end}{else}{if weight-4 on plate-1}11{else}3{end}{end}{else}{if
      weight-3 on plate-1}{if weight-4 on plate-1}14{else}6{end}{else}{if weight-4 on
      plate-1}8{else}0{end}{end}{end}{end}.
    surface: true
    accepts: [weight-1, weight-2, weight-3, weight-4]
  weight-2:
    name: tarnished weight
    in: room-18
    text: A squat lump with the figure 3 on its base.
    portable: true
  note-7:
    name: humble tablet
    in: room-18
    text: Many fingers have followed these lines.
    read: >-
      "One rope joins {the plate-1} and {the grille-1}. When the two are in balance, the second
      gives way."
  cache-1:
    name: carved coffer
    in: room-19
    text: It has no lock, only a tiny crystal bead with burn marks all about it.
    container: true
    sealed: true
  lamp-1:
    name: wrought lantern
    in: room-19
    also: [lamp, light, beam]
    text: A hooded light on a fixed mount, with a striker built in.
    light: unlit
  note-8:
    name: sooty plaque
    in: room-20
    text: Someone took trouble over these words.
    read: "\"{The cache-1} has one eye, and will wake for nothing but a very small green sun.\""
  weight-4:
    name: wrought weight
    in: room-20
    text: A squat lump with the figure 8 on its base.
    portable: true
  lens-1:
    name: bronze lens
    in: cache-2
    also: [glass]
    text: A thick round of green glass, which gathers light to a point.
    portable: true
  handle-1:
    name: gilt handle
    in: cache-3
    text: One end is worn by hands, and the other is squared off.
    portable: true
  key-1:
    name: bronze key
    in: cache-1
    text: It is stamped with the sign of the dove.
    portable: true
  door-1:
    name: mossy door
    text: It has two keyholes, marked with the dove and the eagle.
    locked_by: [key-1, key-2]
  key-2:
    name: copper key
    in: cache-2
    text: It is stamped with the sign of the eagle.
    portable: true
flags: {pin-1: true, pin-2: true, pin-3: true, wet-1: true, wet-2: true, wet-3: false}
secrets: {secret-1: {value: [sum, glil, bal]}}

rules:
  - when: say secret-1 to cache-3
    if: cache-3.closed
    do: open cache-3
    say: The word hangs in the air a moment. Something lets go, and {the cache-3} swings open.
  - {when: say anything to cache-3, if: cache-3.closed, say: "{The cache-3} is unmoved."}
  - when: pull lever-1
    do: toggle lever-1, toggle pin-2, toggle pin-3
    say: >-
      You haul {the lever-1} {lever-1.state}. The pins of {the rack-1} now stand: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: pull lever-2
    do: toggle lever-2, toggle pin-1, toggle pin-3
    say: >-
      You haul {the lever-2} {lever-2.state}. The pins of {the rack-1} now stand: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: pull lever-3
    do: toggle lever-3, toggle pin-2
    say: >-
      You haul {the lever-3} {lever-3.state}. The pins of {the rack-1} now stand: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: [open gate-1, close gate-1, move gate-1]
    say: "{The gate-1} does not yield to hands. It is worked from somewhere else."
  - when: turn wheel-1
    if: wet-1 and not wet-2
    do: clear wet-1, set wet-2
    say: >-
      You spin {the wheel-1}. Something empties to the {southeast} with a long swallow. You hear it
      thunder into some hollow to the {south}.
  - when: turn wheel-1
    if: wet-2 and not wet-1
    do: clear wet-2, set wet-1
    say: >-
      You spin {the wheel-1}. Something empties to the {south} with a long swallow. You hear it
      thunder into some hollow to the {southeast}.
  - {when: turn wheel-1, say: "You spin {the wheel-1}. A valve thumps over, and nothing flows."}
  - when: turn wheel-2
    if: wet-2 and not wet-3
    do: clear wet-2, set wet-3
    say: >-
      You spin {the wheel-2}. Something empties to the {southwest} with a long swallow. You hear it
      thunder into some hollow to the {northeast}.
  - when: turn wheel-2
    if: wet-3 and not wet-2
    do: clear wet-3, set wet-2
    say: >-
      You spin {the wheel-2}. Something empties to the {northeast} with a long swallow. You hear it
      thunder into some hollow to the {southwest}.
  - {when: turn wheel-2, say: "You spin {the wheel-2}. A valve thumps over, and nothing flows."}
  - when: [open wheel-1, close wheel-1, open wheel-2, close wheel-2]
    say: "It is not that kind of thing: it simply turns."
  - during:
      - put weight-1 on plate-1
      - put weight-2 on plate-1
      - put weight-3 on plate-1
      - put weight-4 on plate-1
    say: >-
      The needle beside it stands at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}{if weight-4 on plate-1}24{else}16{end}{else}{if weight-4 on
      plate-1}18{else}10{end}{end}{else}{if weight-3 on plate-1}{if weight-4 on
      plate-1}21{else}13{end}{else}{if weight-4 on plate-1}15{else}7{end}{end}{end}{else}{if
      weight-2 on plate-1}{if weight-3 on plate-1}{if weight-4 on plate-1}17{else}9{end}{else}{if
      weight-4 on plate-1}11{else}3{end}{end}{else}{if weight-3 on plate-1}{if weight-4 on
      plate-1}14{else}6{end}{else}{if weight-4 on plate-1}8{else}0{end}{end}{end}{end}.
  - when: [open grille-1, close grille-1, move grille-1]
    say: "{The grille-1} does not yield to hands. It is worked from somewhere else."
  - during: light lamp-1
    say: >-
      {if lamp-1.lit}A wide, mild patch of light spreads over {the cache-1}.{else}The beam is thrown
      into an empty corner.{end}
  - when: [use lens-1 on cache-1, use lens-1 on lamp-1, use lens-1]
    if: player in room-19 and cache-1.closed and lamp-1.lit
    do: open cache-1
    say: >-
      A spark of green, too bright to watch, settles on {the cache-1}. A catch drops, and {the
      cache-1} opens wide.
  - when: [use lens-1 on cache-1, use lens-1 on lamp-1, use lens-1]
    if: player in room-19 and cache-1.closed
    say: >-
      {if lamp-1.lit}A spark of green, too bright to watch, settles on {the cache-1}. It seems to be
      waiting for another colour.{else}No beam falls on {the cache-1}, so there is nothing to
      gather.{end}
  - when: [use lens-2 on cache-1, use lens-2 on lamp-1, use lens-2]
    if: player in room-19 and cache-1.closed
    say: >-
      {if lamp-1.lit}A spark of yellow, too bright to watch, settles on {the cache-1}. It seems to
      be waiting for another colour.{else}No beam falls on {the cache-1}, so there is nothing to
      gather.{end}
  - {when: [use lens-1, use lens-2], say: Everything looks larger through it.}
  - {when: turn decoy-1, say: "{The decoy-1} moves freely, and moves nothing else."}
  - {when: ring decoy-3, say: It gives a dead clank.}

cues:
  - watch: lever-1 is down and lever-2 is up and lever-3 is down
    say: >-
      {if player in room-9}{The gate-1} shudders and draws clear of the way.{else}Somewhere else,
      something heavy slides open.{end}
    undone: >-
      {if player in room-9}{The gate-1} slams shut.{else}Then, in another room, something falls to
      with a crash.{end}
  - watch: >-
      weight-1 on plate-1 and weight-2 on plate-1 and weight-3 on plate-1 and weight-4 not on
      plate-1
    say: >-
      {if player in room-16}{The grille-1} rattles open.{else}Then, in another room, something draws
      back with a boom.{end}
    undone: >-
      {if player in room-16}{The grille-1} snaps back into place.{else}Somewhere else, something
      heavy slams shut.{end}

puzzles:
  p7-code:
    family: code
    solved: cache-3.open
    parts: [secret-1, cache-3]
    clues: [note-1, note-2, note-3, cache-3]
    explain: >-
      {The cache-3} opens to a word. Each part is written beside a sign, and it shows the signs in
      order.
  p1-rotation:
    family: rotation
    solved: player in room-7
    parts: [handle-1, crank-1, room-6, diagram-1]
    clues: [diagram-1, note-4]
    needs: [p7-code]
    explain: >-
      Each turn of {the crank-1} rotates {the room-6} a quarter turn anticlockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p6-levers:
    family: levers
    solved: lever-1 is down and lever-2 is up and lever-3 is down
    parts: [lever-1, lever-2, lever-3, rack-1, gate-1]
    clues: [rack-1, gate-1, note-5]
    needs: [p1-rotation]
    links:
      - {cause: lever-1, effect: rack-1}
      - {cause: lever-2, effect: rack-1}
      - {cause: lever-3, effect: rack-1}
      - {cause: lever-1, effect: gate-1}
      - {cause: lever-2, effect: gate-1}
      - {cause: lever-3, effect: gate-1}
    explain: "{The gate-1} is out of the way while only {the lever-1} and {the lever-3} are down."
  p2-sluice:
    family: sluice
    solved: not wet-1
    parts: [room-13, cistern-1, cistern-2, wheel-1, wheel-2]
    clues: [cistern-1, cistern-2, note-6]
    needs: [p1-rotation, p6-levers]
    links:
      - {cause: wheel-1, effect: room-13}
      - {cause: wheel-1, effect: cistern-1}
      - {cause: wheel-2, effect: cistern-1}
      - {cause: wheel-2, effect: cistern-2}
    explain: >-
      {The wheel-1} swaps the water of {the room-13} and {the cistern-1}. {The wheel-2} swaps the
      water of {the cistern-1} and {the cistern-2}.
  p5-plate:
    family: plate
    solved: >-
      weight-1 on plate-1 and weight-2 on plate-1 and weight-3 on plate-1 and weight-4 not on
      plate-1
    parts: [weight-1, weight-2, weight-3, weight-4, plate-1, grille-1, cache-2]
    clues: [plate-1, grille-1, note-7]
    needs: [p2-sluice]
    links: [{cause: plate-1, effect: grille-1}]
    explain: >-
      {The grille-1} is out of the way while {the plate-1} bears {the weight-1}, {the weight-2} and
      {the weight-3} and nothing else.
  p4-lens:
    family: lens
    solved: cache-1.open
    parts: [lens-1, lens-2, cache-1, lamp-1]
    clues: [cache-1, note-8]
    needs: [p2-sluice, p5-plate]
    links: [{cause: lamp-1, effect: cache-1}]
    explain: With {the lamp-1} lit, {the lens-1} gathers the beam on {the cache-1} and opens it.
  p3-lock:
    family: lock
    solved: door-1.open
    parts: [key-1, key-2, door-1]
    clues: [door-1]
    needs: [p2-sluice, p4-lens, p5-plate]
    explain: "{The door-1} is unlocked with {the key-1} and {the key-2}."
