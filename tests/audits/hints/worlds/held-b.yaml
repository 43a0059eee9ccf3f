format: 1
title: The Relief That Never Came
canary: cranklock-canary-9b473999a140888b48cc6fd53f580389
tier: 3

generator:
  version: 1
  tier: 3
  seed: hints-held-b
  dials: {families: [code, levers, lock, order, plate, rotation, sluice]}
  skin: 0
  rewire: 0
  presolved: false
intro: >-
  The storm has sealed the hatch you came in by. The crew of this polar station had a long winter
  and a machine shop, and it shows. Find the way out.
ending: You stand on the ice under a green, slow-moving sky, and nothing at all needs solving.
start: room-1
win: player in room-21

rooms:
  room-1:
    name: Radio Shack
    text: The headphones lie on the desk, still bent to the shape of a head.
    exits: {east: room-2, west: room-3}
  room-2:
    name: Cinema
    text: A bedsheet, a bench, and one reel, worn nearly clear.
    exits: {north: room-4}
  room-3: {name: Kennels, text: The names over the stalls are those of film stars.}
  room-4:
    name: Machine Shop
    text: Someone has turned a whole set of egg cups out of a propeller shaft.
    exits: {north: room-5}
  room-5:
    name: Fuel Dump
    text: Drums stand three high, and all of them ring hollow.
    exits: {east: room-6}
  room-6:
    name: Radar Turret
    text: A cylindrical room on a toothed ring, with two gaps in its wall.
    exits: {south: room-7}
    rotates:
      openings: [east, south]
      by: {crank-1: 3}
      blocked: A curved wall fills the doorway. It is scratched from side to side.
  room-7:
    name: Games Room
    text: A chess problem is set out, with a sugar lump for the white queen.
    exits: {south: room-8}
  room-8:
    name: Laboratory
    text: Every bottle has burst, and its contents stand there without it.
    exits: {east: room-9, south: room-11, southeast: room-10}
  room-9:
    name: Core Archive
    text: Rods of ice lie in numbered trays, a hundred thousand winters end to end.
    exits: {south: room-10}
  room-10:
    name: Larder
    text: The tins have lost their labels, which must have given the evenings some interest.
    exits:
      west: room-11
      east:
        to: room-13
        if: lever-1 is up and lever-2 is down and lever-3 is down
        blocked: "{The gate-1} bars the way."
        label: anodised bulkhead, shut
  room-11:
    name: Map Room
    text: The chart is mostly white, and entirely accurate.
    exits: {south: room-12}
  room-12:
    name: Weather Office
    text: The pen of the barograph has run off its paper and on round the drum.
    exits: {west: {to: room-14, door: door-1}}
  room-13:
    name: Magnetic Hut
    text: >-
      It was built without a single nail, and creaks to prove it. {A cistern-1} stands here, {if
      wet-1}full to the brim{else}empty{end}.
    exits: {north: room-15}
  room-14:
    name: Drying Room
    text: Long underwear hangs from the pipes, stiff as a row of witnesses.
  room-15:
    name: Telescope Dome
    text: Snow has sifted through the slit and laid a white meridian on the floor.
    exits: {north: room-16, northeast: room-17}
  room-16:
    name: Bunkroom
    text: Each bunk has a curtain, and behind each curtain a picture of somewhere with trees.
    exits: {east: room-17, west: {to: room-21, door: door-2}}
  room-17:
    name: Commander's Cabin
    text: The bed is made so tightly that it seems to be holding its breath.
    exits: {north: room-18}
  room-18:
    name: Sledge Store
    text: Runners are racked like the ribs of something being studied.
    exits: {east: room-19}
  room-19:
    name: Greenhouse
    text: >-
      A tomato plant stands freeze-dried at the height of its ambitions. {A cistern-2} stands here,
      {if wet-2}full to the brim{else}empty{end}.
    exits: {north: room-20}
  room-20:
    name: Library
    text: Forty paperbacks, each missing its last page by common agreement.
  room-21: {name: Ice Shelf, text: "White to the horizon, and all of it open."}

things:
  decoy-4:
    name: titanium valve
    in: room-1
    also: [wheel, sluice]
    text: Its pipe has been sawn off and capped.
  note-3:
    name: olive bulletin
    in: room-1
    text: The words are worn, but still legible.
    read: "\"The penguin counts for {secret-1.2}.\""
  note-4:
    name: insulated label
    in: room-2
    text: The writer seems to have been enjoying this.
    read: "\"The arrow counts for {secret-1.3}.\""
  diagram-1:
    name: khaki diagram
    in: room-2
    also: [marks]
    text: A circle with a small glass mark at each compass point.
    diagram: room-6
  crank-1:
    name: titanium crank
    in: room-2
    text: Its axle vanishes into the wall. There is a square hole in the hub.
    crank:
      sound: The floor hums, and a great weight rolls a little way off to the {northeast}.
      needs: handle-1
  cache-3:
    name: white footlocker
    in: room-3
    text: "It has a combination lock, with a sign over each figure: petrel, penguin, arrow, moon."
    container: true
    sealed: true
    also: [signs, combination, dial]
  note-1:
    name: khaki logsheet
    in: room-4
    text: The lettering is small and sure.
    read: "\"The petrel counts for {secret-1.1}.\""
  note-5:
    name: warped card
    in: room-4
    text: Someone took trouble over these words.
    read: >-
      "Next to {the room-5} is a room that will not keep still. It has two mouths, and {the
      diagram-1} knows when they are fed."
  note-2:
    name: taped clipboard
    in: room-5
    text: The lettering is small and sure.
    read: "\"The moon counts for {secret-1.4}.\""
  lever-3:
    name: anodised lever
    in: room-7
    text: It has two positions, and a bundle of wires at its root.
    states: [up, down]
  rack-1:
    name: frosted rack
    in: room-7
    also: [pins]
    text: >-
      Three pins stand in it, out of reach. Left to right, they are: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  lever-1:
    name: burnished lever
    in: room-7
    text: It has two positions, and a bundle of wires at its root.
    states: [up, down]
  tile-1:
    name: warped pad
    in: room-8
    also: [button]
    text: The sign of the igloo stands out on it. It gives a little.
  tile-2:
    name: olive pad
    in: room-8
    also: [button]
    text: The sign of the comet stands out on it. It gives a little.
  tile-3:
    name: laminated pad
    in: room-8
    also: [button]
    text: The sign of the tent stands out on it. It gives a little.
  note-7:
    name: stencilled clipboard
    in: room-9
    text: The words are worn, but still legible.
    read: >-
      "{The lever-1}, {the lever-2} and {the lever-3} each have their own pins in {the rack-1}, and
      some they share. The pattern that is asked for is on {the gate-1}."
  decoy-2:
    name: icy winch
    in: room-9
    also: [crank]
    text: Every tooth has been stripped from its cog.
  gate-1:
    name: anodised bulkhead
    in: room-10
    also: [gate]
    text: >-
      {if lever-1 is up and lever-2 is down and lever-3 is down}It stands open, held from somewhere
      else.{else}It bars the way, and has no lock or latch.{end} A row of pins is engraved on it:
      raised, raised, sunk.
  note-6:
    name: plywood logsheet
    in: room-11
    text: The letters crowd together toward the end.
    read: >-
      "Of the procession to {the door-1}, each in its turn and none twice, this is recalled. The
      comet goes just before the igloo. The comet treads on the heels of the tent."
  decoy-1:
    name: welded lever
    in: room-12
    text: Its wires hang loose behind it.
    states: [up, down]
  weight-2:
    name: titanium sinker
    in: room-13
    also: [weight]
    text: A squat lump with the figure 7 on its base.
    portable: true
  note-9:
    name: warped label
    in: room-13
    text: The letters crowd together toward the end.
    read: >-
      "When one is dry the other drowns. So it is with {the cistern-1} and {the cistern-2}. Of {the
      wheel-1} and {the wheel-2}, only one was ever connected."
  cistern-1:
    name: taped reservoir
    in: room-13
    also: [water]
    text: A wide pipe enters it at the bottom, and it is {if wet-1}full to the brim{else}empty{end}.
    scenery: true
  decoy-3: {name: stainless whistle, in: room-14, text: It has been trodden on., portable: true}
  lever-2:
    name: alloy lever
    in: room-14
    text: It has two positions, and a bundle of wires at its root.
    states: [up, down]
  cache-1:
    name: khaki niche
    in: room-15
    text: It is what {the grille-2} was made to guard.
    container: true
    visible: not wet-1
  grille-2:
    name: icy grille
    in: room-15
    also: [grating]
    text: >-
      {if not wet-1}It has slid clear of a hollow in the wall.{else}Something is shut away behind
      it.{end} It is wired to floats. Any water in {the cistern-1} keeps it closed.
  plate-1:
    name: stainless plate
    in: room-16
    also: [scale, needle]
    text: >-
      It is set in the floor on springs, and is too small to stand on. The needle beside it stands
      at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on plate-1}{if weight-4 on
      plate-1}21{else}18{end}{else}{if weight-4 on plate-1}15{else}12{end}{end}{else}{if weight-3 on
      plate-1}{if weight-4 on plate-1}14{else}11{end}{else}{if weight-4 on
      plate-1}8{else}5{end}{end}{end}{else}{if weight-2 on plate-1}{if weight-3 on plate-1}{if
      weight-4 on plate-1}16{else}13{end}{else}{if weight-4 on plate-1}10{else}7{end}{end}{else}{if
      weight-3 on plate-1}{if weight-4 on plate-1}9{else}6{end}{else}{if weight-4 on
      plate-1}3{else}0{end}{end}{end}{end}.
    surface: true
    accepts: [weight-1, weight-2, weight-3, weight-4]
  weight-4:
    name: icy sinker
    in: room-17
    also: [weight]
    text: A squat lump with the figure 3 on its base.
    portable: true
  wheel-2:
    name: titanium stopcock
    in: room-17
    also: [wheel, valve, sluice]
    text: It is mounted on a sweating pipe.
  grille-1:
    name: knurled grille
    in: room-18
    also: [grating]
    text: >-
      {if weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1 and weight-4 not
      on plate-1}It has slid clear of a hollow in the wall.{else}Something is shut away behind
      it.{end} Its counterweight is marked "11, no more and no less".
  wheel-1:
    name: knurled stopcock
    in: room-18
    also: [wheel, valve, sluice]
    text: It is mounted on a sweating pipe.
  cache-2:
    name: laminated recess
    in: room-18
    text: It is what {the grille-1} was made to guard.
    container: true
    visible: >-
      weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1 and weight-4 not on
      plate-1
  cistern-2:
    name: warped reservoir
    in: room-19
    also: [water]
    text: A wide pipe enters it at the bottom, and it is {if wet-2}full to the brim{else}empty{end}.
    scenery: true
  weight-3:
    name: chrome sinker
    in: room-19
    also: [weight]
    text: A squat lump with the figure 6 on its base.
    portable: true
  weight-1:
    name: knurled sinker
    in: room-20
    also: [weight]
    text: A squat lump with the figure 5 on its base.
    portable: true
  note-8:
    name: rimed bulletin
    in: room-20
    text: The letters crowd together toward the end.
    read: >-
      "One rope joins {the plate-1} and {the grille-1}. When the two are in balance, the second
      gives way."
  key-2:
    name: knurled key
    in: cache-2
    text: Your thumb finds the sign of the sledge on its shank.
    portable: true
  key-1:
    name: matt key
    in: cache-1
    text: Your thumb finds the sign of the bear on its shank.
    portable: true
  door-2:
    name: stencilled hatch
    also: [door]
    text: It has two keyholes, marked with the bear and the sledge.
    locked_by: [key-1, key-2]
  handle-1:
    name: knurled handle
    in: cache-3
    text: One end is worn by hands, and the other is squared off.
    portable: true
  door-1:
    name: white door
    text: >-
      A toothed bolt holds it, one tooth for each of these signs, listed by the alphabet: comet,
      igloo, tent.
    sealed: true
flags: {pin-1: true, pin-2: true, pin-3: true, wet-1: true, wet-2: false}
counters: {step-1: 2}
secrets: {secret-1: {value: ["6", "4", "3", "2"]}}

rules:
  - when: say secret-1 to cache-3
    if: cache-3.closed
    do: open cache-3
    say: The last figure clicks home. Something lets go, and {the cache-3} swings open.
  - {when: say anything to cache-3, if: cache-3.closed, say: "{The cache-3} does not accept that."}
  - when: push tile-3
    if: door-1.closed
    do: set step-1 to 1
    say: "{The tile-3} sinks and springs back. A ratchet catches."
  - {when: push tile-3, say: "{The tile-3} sinks and springs back."}
  - when: push tile-2
    if: door-1.closed and step-1 == 1
    do: set step-1 to 2
    say: "{The tile-2} sinks and springs back. A ratchet catches."
  - when: push tile-2
    if: door-1.closed
    do: set step-1 to 0
    say: "{The tile-2} sinks and springs back. Somewhere, a spring unwinds all the way."
  - {when: push tile-2, say: "{The tile-2} sinks and springs back."}
  - when: push tile-1
    if: door-1.closed and step-1 == 2
    do: open door-1, set step-1 to 0
    say: >-
      {The tile-1} sinks and springs back. You hear something unlatch to the {south}, then a creak
      of hinges.
  - when: push tile-1
    if: door-1.closed
    do: set step-1 to 0
    say: "{The tile-1} sinks and springs back. Somewhere, a spring unwinds all the way."
  - {when: push tile-1, say: "{The tile-1} sinks and springs back."}
  - when: [touch tile-1, strike tile-1, touch tile-2, strike tile-2, touch tile-3, strike tile-3]
    say: It rocks a little. It would take a steady press.
  - when: pull lever-1
    do: toggle lever-1, toggle pin-1, toggle pin-2, toggle pin-3
    say: >-
      {The lever-1} goes {lever-1.state} with a clack. In {the rack-1} the pins jump to: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: pull lever-2
    do: toggle lever-2, toggle pin-2, toggle pin-3
    say: "{The lever-2} goes {lever-2.state} with a clack. You hear two clicks to the {north}."
  - when: pull lever-3
    do: toggle lever-3, toggle pin-2
    say: >-
      {The lever-3} goes {lever-3.state} with a clack. In {the rack-1} the pins jump to: {if
      pin-1}raised{else}sunk{end}, {if pin-2}raised{else}sunk{end}, {if pin-3}raised{else}sunk{end}.
  - when: [open gate-1, close gate-1, move gate-1]
    say: "{The gate-1} does not yield to hands. It is worked from somewhere else."
  - during:
      - put weight-1 on plate-1
      - put weight-2 on plate-1
      - put weight-3 on plate-1
      - put weight-4 on plate-1
    say: >-
      The needle beside it stands at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}{if weight-4 on plate-1}21{else}18{end}{else}{if weight-4 on
      plate-1}15{else}12{end}{end}{else}{if weight-3 on plate-1}{if weight-4 on
      plate-1}14{else}11{end}{else}{if weight-4 on plate-1}8{else}5{end}{end}{end}{else}{if weight-2
      on plate-1}{if weight-3 on plate-1}{if weight-4 on plate-1}16{else}13{end}{else}{if weight-4
      on plate-1}10{else}7{end}{end}{else}{if weight-3 on plate-1}{if weight-4 on
      plate-1}9{else}6{end}{else}{if weight-4 on plate-1}3{else}0{end}{end}{end}{end}.
  - when: [open grille-1, close grille-1, move grille-1]
    say: "{The grille-1} does not yield to hands. It is worked from somewhere else."
  - when: [open grille-2, close grille-2, move grille-2]
    say: You could not shift {the grille-2} with a team of horses. Some mechanism moves it.
  - {when: turn wheel-1, say: "{The wheel-1} moves freely, and moves nothing else."}
  - when: turn wheel-2
    if: wet-1 and not wet-2
    do: clear wet-1, set wet-2
    say: >-
      You spin {the wheel-2}. Water gurgles away to the {southwest}. You hear it thunder into some
      hollow to the {northeast}.
  - when: turn wheel-2
    if: wet-2 and not wet-1
    do: clear wet-2, set wet-1
    say: >-
      You spin {the wheel-2}. Water gurgles away to the {northeast}. You hear it thunder into some
      hollow to the {southwest}.
  - when: [open wheel-1, close wheel-1, open wheel-2, close wheel-2]
    say: "It is not that kind of thing: it simply turns."
  - when: pull decoy-1
    do: toggle decoy-1
    say: "{The decoy-1} moves freely, and moves nothing else."
  - {when: turn decoy-2, say: "{The decoy-2} offers no resistance at all."}
  - {when: ring decoy-3, say: It gives a dead clank.}
  - {when: turn decoy-4, say: "{The decoy-4} offers no resistance at all."}

cues:
  - watch: lever-1 is up and lever-2 is down and lever-3 is down
    say: >-
      {if player in room-10}{The gate-1} shudders and draws clear of the way.{else}Then, in another
      room, something draws back with a boom.{end}
    undone: >-
      {if player in room-10}{The gate-1} slams shut.{else}Somewhere else, something heavy slams
      shut.{end}
  - watch: >-
      weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1 and weight-4 not on
      plate-1
    say: >-
      {if player in room-18}{The grille-1} slides aside.{else}Somewhere else, something heavy slides
      open.{end}
    undone: >-
      {if player in room-18}{The grille-1} slides shut.{else}Then, in another room, something falls
      to with a crash.{end}
  - watch: not wet-1
    say: >-
      {if player in room-15}{The grille-2} slides aside.{else}Somewhere else, something heavy slides
      open.{end}
    undone: >-
      {if player in room-15}{The grille-2} slides shut.{else}Then, in another room, something falls
      to with a crash.{end}

puzzles:
  p6-code:
    family: code
    solved: cache-3.open
    parts: [secret-1, cache-3]
    clues: [note-1, note-2, note-3, note-4, cache-3]
    explain: >-
      {The cache-3} opens to a number. Each part is written beside a sign, and it shows the signs in
      order.
  p1-rotation:
    family: rotation
    solved: player in room-7
    parts: [handle-1, crank-1, room-6, diagram-1]
    clues: [diagram-1, note-5]
    needs: [p6-code]
    explain: >-
      Each turn of {the crank-1} rotates {the room-6} a quarter turn anticlockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p7-order:
    family: order
    solved: door-1.open
    parts: [tile-1, tile-2, tile-3, door-1]
    clues: [door-1, note-6]
    needs: [p1-rotation]
    links:
      - {cause: tile-3, effect: door-1}
      - {cause: tile-2, effect: door-1}
      - {cause: tile-1, effect: door-1}
    explain: >-
      {The door-1} opens after {the tile-3}, then {the tile-2}, then {the tile-1}, with no other
      between.
  p2-levers:
    family: levers
    solved: lever-1 is up and lever-2 is down and lever-3 is down
    parts: [lever-1, lever-2, lever-3, rack-1, gate-1]
    clues: [rack-1, gate-1, note-7]
    needs: [p1-rotation, p7-order]
    links:
      - {cause: lever-1, effect: rack-1}
      - {cause: lever-2, effect: rack-1}
      - {cause: lever-3, effect: rack-1}
      - {cause: lever-1, effect: gate-1}
      - {cause: lever-2, effect: gate-1}
      - {cause: lever-3, effect: gate-1}
    explain: "{The gate-1} is out of the way while only {the lever-2} and {the lever-3} are down."
  p5-plate:
    family: plate
    solved: >-
      weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1 and weight-4 not on
      plate-1
    parts: [weight-1, weight-2, weight-3, weight-4, plate-1, grille-1, cache-2]
    clues: [plate-1, grille-1, note-8]
    needs: [p2-levers]
    links: [{cause: plate-1, effect: grille-1}]
    explain: >-
      {The grille-1} is out of the way while {the plate-1} bears {the weight-1} and {the weight-3}
      and nothing else.
  p4-sluice:
    family: sluice
    solved: not wet-1
    parts: [cistern-1, grille-2, cache-1, cistern-2, wheel-1, wheel-2]
    clues: [cistern-1, grille-2, cistern-2, note-9]
    needs: [p2-levers]
    links: [{cause: wheel-2, effect: cistern-1}, {cause: wheel-2, effect: cistern-2}]
    explain: >-
      {The grille-2} is out of the way while there is no water in {the cistern-1}. {The wheel-2}
      swaps the water of {the cistern-1} and {the cistern-2}.
  p3-lock:
    family: lock
    solved: door-2.open
    parts: [key-1, key-2, door-2]
    clues: [door-2]
    needs: [p2-levers, p4-sluice, p5-plate]
    explain: "{The door-2} is unlocked with {the key-1} and {the key-2}."
