format: 1
title: The Last Transmission
canary: cranklock-canary-91869f84c0ea48ea61b685d5a0e651d3
tier: 3
generator: {version: 1, tier: 3, seed: blind-r2/1, dials: {}, skin: 0, rewire: 0, presolved: false}
intro: >-
  The storm has sealed the hatch you came in by. The crew of this polar station had a long winter
  and a machine shop, and it shows. Find the way out.
ending: You stand on the ice under a green, slow-moving sky, and nothing at all needs solving.
start: room-1
win: player in room-21

rooms:
  room-1:
    name: Battery Room
    text: Glass cells stand in rows, each with a crust of blue.
    exits: {north: room-2, west: room-3}
  room-2:
    name: Bunkroom
    text: Each bunk has a curtain, and behind each curtain a picture of somewhere with trees.
    exits: {west: room-4}
  room-3:
    name: Library
    text: Forty paperbacks, each missing its last page by common agreement.
    exits: {north: room-4}
  room-4:
    name: Sauna
    text: The cedar remembers being warm, and gives off a little of it as scent.
    exits: {north: room-5, west: room-6}
  room-5:
    name: Fuel Dump
    text: Drums stand three high, and all of them ring hollow.
    exits: {north: room-8}
  room-6:
    name: Carousel
    text: A circular store that was built to revolve. The frost on its sill is scraped in arcs.
    exits: {south: room-7}
    rotates:
      openings: [north, west]
      by: {crank-3: 3}
      blocked: A curved wall fills the doorway. It is scratched from side to side.
  room-7:
    name: Balloon Shed
    text: Limp rubber skins hang from the roof by their necks.
    exits: {down: room-11, south: room-12}
  room-8:
    name: Rotary Airlock
    text: A steel drum with two openings. A rubber seal runs all round the floor, scuffed sideways.
    exits: {west: room-9}
    rotates:
      openings: [north, west]
      by: {crank-1: 2, crank-2: 3}
      blocked: The doorway opens on a blank, curved wall.
  room-9:
    name: Radar Turret
    text: A cylindrical room on a toothed ring, with two gaps in its wall.
    exits: {south: room-10}
    rotates:
      openings: [north, west]
      by: {crank-1: 1, crank-2: 3}
      blocked: The doorway opens on a blank, curved wall.
  room-10:
    name: Radio Shack
    text: The headphones lie on the desk, still bent to the shape of a head.
  room-11:
    name: Drying Room
    text: Long underwear hangs from the pipes, stiff as a row of witnesses.
  room-12:
    name: Commander's Cabin
    text: The bed is made so tightly that it seems to be holding its breath.
    exits: {west: room-13}
  room-13:
    name: Core Archive
    text: Rods of ice lie in numbered trays, a hundred thousand winters end to end.
    exits:
      west:
        to: room-14
        if: weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1
        blocked: "{The gate-1} bars the way."
        label: anodised shutter, shut
      north: {to: room-15, door: door-1}
  room-14:
    name: Magnetic Hut
    text: >-
      It was built without a single nail, and creaks to prove it. Against one wall is {a cistern-2}.
      It is {if wet-2}full to the brim{else}empty{end}.
    exits: {south: room-16}
  room-15:
    name: Larder
    text: The tins have lost their labels, which must have given the evenings some interest.
  room-16:
    name: Sledge Store
    text: Runners are racked like the ribs of something being studied.
    exits: {south: room-17, east: room-20}
  room-17:
    name: Seismic Vault
    text: >-
      A stylus hangs over smoked paper, waiting for the world to clear its throat. Against one wall
      is {a cistern-3}. It is {if wet-3}full to the brim{else}empty{end}.
    exits: {west: room-18, east: room-19, northeast: room-20}
  room-18:
    name: Kennels
    text: >-
      The names over the stalls are those of film stars. Against one wall is {a cistern-1}. It is
      {if wet-1}full to the brim{else}empty{end}.
  room-19:
    name: Laboratory
    text: Every bottle has burst, and its contents stand there without it.
    exits: {north: room-20}
    sound: A faint note comes from {the cache-1}.
  room-20:
    name: Games Room
    text: A chess problem is set out, with a sugar lump for the white queen.
    exits: {east: {to: room-21, door: door-2}}
  room-21: {name: Airstrip, text: A line of flags leads away over the snow.}

things:
  crank-3:
    name: icy winch
    in: room-1
    also: [crank]
    text: Its axle vanishes into the wall. There is a square hole in the hub.
    crank:
      sound: Something enormous shifts to the {northwest}. Dust sifts down.
      needs: handle-1
  diagram-1:
    name: taped diagram
    in: room-1
    also: [marks]
    text: Four glass beads are set round a ring, like the points of a compass.
    diagram: room-6
  crank-1:
    name: knurled crank
    in: room-2
    text: Its shaft splits into two, and each half leaves by a different hole.
    crank:
      sound: >-
        A double rumble comes from somewhere to the {northwest}, and dies away. The notches of {the
        gauge-1} face {if room-8.turn == 0}{north} and {west}{end}{if room-8.turn == 1}{north} and
        {east}{end}{if room-8.turn == 2}{east} and {south}{end}{if room-8.turn == 3}{south} and
        {west}{end}. The notches of {the gauge-2} face {if room-9.turn == 0}{north} and
        {west}{end}{if room-9.turn == 1}{north} and {east}{end}{if room-9.turn == 2}{east} and
        {south}{end}{if room-9.turn == 3}{south} and {west}{end}.
  gauge-1:
    name: frosted disc
    in: room-2
    also: [disk, dial, notches]
    text: >-
      A small model of a round room, sealed under glass. Its two notches face {if room-8.turn ==
      0}{north} and {west}{end}{if room-8.turn == 1}{north} and {east}{end}{if room-8.turn ==
      2}{east} and {south}{end}{if room-8.turn == 3}{south} and {west}{end}. It is labelled "the
      first".
  gauge-2:
    name: knurled disc
    in: room-2
    also: [disk, dial, notches]
    text: >-
      A small model of a round room, sealed under glass. Its two notches face {if room-9.turn ==
      0}{north} and {west}{end}{if room-9.turn == 1}{north} and {east}{end}{if room-9.turn ==
      2}{east} and {south}{end}{if room-9.turn == 3}{south} and {west}{end}. It is labelled "the
      second".
  crank-2:
    name: welded crank
    in: room-2
    text: Its shaft splits into two, and each half leaves by a different hole.
    crank:
      sound: >-
        A double rumble comes from somewhere to the {northwest}, and dies away. The notches of {the
        gauge-1} face {if room-8.turn == 0}{north} and {west}{end}{if room-8.turn == 1}{north} and
        {east}{end}{if room-8.turn == 2}{east} and {south}{end}{if room-8.turn == 3}{south} and
        {west}{end}. The notches of {the gauge-2} face {if room-9.turn == 0}{north} and
        {west}{end}{if room-9.turn == 1}{north} and {east}{end}{if room-9.turn == 2}{east} and
        {south}{end}{if room-9.turn == 3}{south} and {west}{end}.
  decoy-2:
    name: anodised key
    in: room-3
    text: A blank, with no teeth and no mark.
    portable: true
  note-2:
    name: warped bulletin
    in: room-3
    text: The words are worn, but still legible.
    read: >-
      "Beside {the room-4} they built a room on a pivot, with two openings. Trust {the diagram-1}
      when it is green twice."
  decoy-3:
    name: burnished stopcock
    in: room-4
    also: [wheel, valve, sluice]
    text: Its pipe has been sawn off and capped.
  note-1:
    name: white clipboard
    in: room-4
    text: The writer seems to have been enjoying this.
    read: >-
      "Two rooms on pivots lead on from {the room-5}, and none can be crossed in a straight line.
      They are geared to {the crank-1} and {the crank-2}, two rooms to each, and the gears never
      slip. Each room is copied by one of {the gauge-1} and {the gauge-2}."
  decoy-1:
    name: welded lever
    in: room-5
    text: Its wires hang loose behind it.
    states: [up, down]
  plate-1:
    name: aluminium plate
    in: room-7
    also: [scale, needle]
    text: >-
      It is set in the floor on springs, and is too small to stand on. The needle beside it stands
      at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}17{else}11{end}{else}{if weight-3 on plate-1}10{else}4{end}{end}{else}{if weight-2 on
      plate-1}{if weight-3 on plate-1}13{else}7{end}{else}{if weight-3 on
      plate-1}6{else}0{end}{end}{end}.
    surface: true
    accepts: [weight-1, weight-2, weight-3]
  note-6:
    name: plywood clipboard
    in: room-7
    text: Many fingers have followed these lines.
    read: "\"The penguin counts for {secret-1.3}.\""
  note-3:
    name: laminated card
    in: room-7
    text: The writer seems to have been enjoying this.
    read: "\"The husky counts for {secret-1.4}.\""
  handle-1:
    name: matt handle
    in: room-10
    text: A bent grip that ends in a square peg.
    portable: true
  weight-3:
    name: alloy dumbbell
    in: room-11
    also: [weight]
    text: It is stamped with the number 6.
    portable: true
  note-7:
    name: rimed bulletin
    in: room-11
    text: It was put here to be read by someone in your position.
    read: >-
      "{The gate-1} answers to {the plate-1}. The burden must be the right one, and must stay."
  note-5:
    name: warped label
    in: room-11
    text: The letters crowd together toward the end.
    read: "\"The comet counts for {secret-1.1}.\""
  weight-2:
    name: anodised dumbbell
    in: room-12
    also: [weight]
    text: It is stamped with the number 7.
    portable: true
  note-4:
    name: scuffed logsheet
    in: room-12
    text: It is brief, and pleased with itself.
    read: "\"The igloo counts for {secret-1.2}.\""
  gate-1:
    name: anodised shutter
    in: room-13
    also: [gate]
    text: >-
      {if weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1}It stands open,
      held from somewhere else.{else}It bars the way, and has no lock or latch.{end} Its
      counterweight is marked "10, no more and no less".
  cistern-2:
    name: taped reservoir
    in: room-14
    also: [water]
    text: It is piped to somewhere else. Just now it is {if wet-2}full to the brim{else}empty{end}.
    scenery: true
  wheel-2:
    name: frosted valve
    in: room-14
    also: [wheel, sluice]
    text: A thick pipe runs through its hub and into the wall.
  decoy-4:
    name: olive cabinet
    in: room-15
    text: Nobody has troubled to put a lock on it.
    container: true
    open: false
  weight-1:
    name: matt dumbbell
    in: room-15
    also: [weight]
    text: It is stamped with the number 4.
    portable: true
  grille-1:
    name: stainless grille
    in: room-16
    also: [grating]
    text: >-
      {if not wet-1}It has slid clear of a hollow in the wall.{else}Something is shut away behind
      it.{end} Floats work it. It stays closed for as long as there is water in {the cistern-1}.
  cache-2:
    name: khaki niche
    in: room-16
    text: A hollow behind {the grille-1}.
    container: true
    visible: not wet-1
  bell-2:
    name: chrome harmonica
    in: room-17
    text: It is made to be sounded. You would have to hear it to know its voice.
    portable: true
  cistern-3:
    name: khaki reservoir
    in: room-17
    also: [water]
    text: It is piped to somewhere else. Just now it is {if wet-3}full to the brim{else}empty{end}.
    scenery: true
  cistern-1:
    name: warped reservoir
    in: room-18
    also: [water]
    text: It is piped to somewhere else. Just now it is {if wet-1}full to the brim{else}empty{end}.
    scenery: true
  note-8:
    name: plywood card
    in: room-18
    text: Someone took trouble over these words.
    read: >-
      "One body of water serves {the cistern-1}, {the cistern-2} and {the cistern-3}. Each of {the
      wheel-1} and {the wheel-2} is piped to two of them, and makes those two trade what they hold.
      None is ever lost."
  wheel-1:
    name: anodised valve
    in: room-19
    also: [wheel, sluice]
    text: A thick pipe runs through its hub and into the wall.
  cache-1:
    name: faded canister
    in: room-19
    text: It has no lock. A taut wire inside it murmurs faintly, like a dove.
    container: true
    sealed: true
  bell-1:
    name: alloy harmonica
    in: room-20
    text: It is made to be sounded. You would have to hear it to know its voice.
    portable: true
  note-9:
    name: taped logsheet
    in: room-20
    text: Many fingers have followed these lines.
    read: "\"{The cache-1} is lonely, and would open to a neighbour with a voice like its own.\""
  door-1:
    name: stencilled door
    text: "It takes a number, one digit to each of these signs: comet, igloo, penguin, husky."
    sealed: true
    also: [signs, combination, dial]
  key-1:
    name: stainless key
    in: cache-1
    text: The sign of the kite is cut into its bow.
    portable: true
  door-2:
    name: stencilled hatch
    also: [door]
    text: It has two keyholes, marked with the kite and the arrow.
    locked_by: [key-1, key-2]
  key-2:
    name: knurled key
    in: cache-2
    text: The sign of the arrow is cut into its bow.
    portable: true
flags: {wet-1: true, wet-2: true, wet-3: false}
secrets: {secret-1: {value: ["1", "7", "4", "5"]}}

rules:
  - when: say secret-1 to door-1
    if: door-1.closed
    do: open door-1
    say: The last figure clicks home. A catch drops, and {the door-1} opens wide.
  - {when: say anything to door-1, if: door-1.closed, say: "{The door-1} does not accept that."}
  - during: [put weight-1 on plate-1, put weight-2 on plate-1, put weight-3 on plate-1]
    say: >-
      The needle beside it stands at {if weight-1 on plate-1}{if weight-2 on plate-1}{if weight-3 on
      plate-1}17{else}11{end}{else}{if weight-3 on plate-1}10{else}4{end}{end}{else}{if weight-2 on
      plate-1}{if weight-3 on plate-1}13{else}7{end}{else}{if weight-3 on
      plate-1}6{else}0{end}{end}{end}.
  - when: [open gate-1, close gate-1, move gate-1]
    say: "{The gate-1} does not yield to hands. It is worked from somewhere else."
  - when: [open grille-1, close grille-1, move grille-1]
    say: You could not shift {the grille-1} with a team of horses. Some mechanism moves it.
  - when: turn wheel-1
    if: wet-2 and not wet-3
    do: clear wet-2, set wet-3
    say: >-
      You spin {the wheel-1}. Something empties off to the {northwest} with a long swallow. It comes
      rushing in again off to the {west}.
  - when: turn wheel-1
    if: wet-3 and not wet-2
    do: clear wet-3, set wet-2
    say: >-
      You spin {the wheel-1}. Something empties off to the {west} with a long swallow. It comes
      rushing in again off to the {northwest}.
  - {when: turn wheel-1, say: "You spin {the wheel-1}. The pipes knock, but no water moves."}
  - when: turn wheel-2
    if: wet-1 and not wet-2
    do: clear wet-1, set wet-2
    say: >-
      You spin {the wheel-2}. Something empties off to the {southwest} with a long swallow. It comes
      rushing in again right beside you. That leaves {the cistern-2} full to the brim.
  - when: turn wheel-2
    if: wet-2 and not wet-1
    do: clear wet-2, set wet-1
    say: >-
      You spin {the wheel-2}. Something empties right beside you with a long swallow. It comes
      rushing in again off to the {southwest}. That leaves {the cistern-2} empty.
  - {when: turn wheel-2, say: "You spin {the wheel-2}. The pipes knock, but no water moves."}
  - when: [open wheel-1, close wheel-1, open wheel-2, close wheel-2]
    say: It has no open or shut position. It only goes round.
  - when: listen cache-1
    say: It has no lock. A taut wire inside it murmurs faintly, like a dove.
  - when: ring bell-2
    if: player in room-19 and cache-1.closed
    do: open cache-1
    say: >-
      {The bell-2} sounds, for all the world like a dove. Something lets go, and {the cache-1}
      swings open.
  - when: ring bell-1
    say: "{The bell-1} sounds, for all the world like a wasp. It fades unanswered."
  - when: ring bell-2
    say: "{The bell-2} sounds, for all the world like a dove. It fades unanswered."
  - when: pull decoy-1
    do: toggle decoy-1
    say: "{The decoy-1} moves freely, and moves nothing else."
  - {when: turn decoy-3, say: "{The decoy-3} moves freely, and moves nothing else."}

cues:
  - watch: weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1
    say: >-
      {if player in room-13}{The gate-1} shudders and draws clear of the way.{else}Then, in another
      room, something draws back with a boom.{end}
    undone: >-
      {if player in room-13}{The gate-1} slams shut.{else}Somewhere else, something heavy slams
      shut.{end}
  - watch: not wet-1
    say: >-
      {if player in room-16}{The grille-1} slides aside.{else}Then, in another room, something draws
      back with a boom.{end}
    undone: >-
      {if player in room-16}{The grille-1} slides shut.{else}Somewhere else, something heavy slams
      shut.{end}

puzzles:
  p6-gears:
    family: gears
    solved: player in room-10
    parts: [gauge-1, gauge-2, crank-1, crank-2, room-8, room-9]
    clues: [gauge-1, gauge-2, note-1]
    links: [{cause: room-8, effect: gauge-1}, {cause: room-9, effect: gauge-2}]
    explain: >-
      {The crank-1} rotates {the room-8} half a turn and {the room-9} a quarter turn clockwise. {The
      crank-2} rotates {the room-8} a quarter turn anticlockwise and {the room-9} a quarter turn
      anticlockwise.
  p1-rotation:
    family: rotation
    solved: player in room-7
    parts: [handle-1, crank-3, room-6, diagram-1]
    clues: [diagram-1, note-2]
    needs: [p6-gears]
    explain: >-
      Each turn of {the crank-3} rotates {the room-6} a quarter turn anticlockwise. {The diagram-1}
      shows green where one of its two openings meets a doorway.
  p7-code:
    family: code
    solved: door-1.open
    parts: [secret-1, door-1]
    clues: [note-3, note-4, note-5, note-6, door-1]
    needs: [p1-rotation]
    explain: >-
      {The door-1} opens to a number. Each part is written beside a sign, and it shows the signs in
      order.
  p2-plate:
    family: plate
    solved: weight-1 on plate-1 and weight-3 on plate-1 and weight-2 not on plate-1
    parts: [weight-1, weight-2, weight-3, plate-1, gate-1]
    clues: [plate-1, gate-1, note-7]
    needs: [p1-rotation, p7-code]
    links: [{cause: plate-1, effect: gate-1}]
    explain: >-
      {The gate-1} is out of the way while {the plate-1} bears {the weight-1} and {the weight-3} and
      nothing else.
  p5-sluice:
    family: sluice
    solved: not wet-1
    parts: [cistern-1, grille-1, cache-2, cistern-2, cistern-3, wheel-1, wheel-2]
    clues: [cistern-1, grille-1, cistern-2, cistern-3, note-8]
    needs: [p2-plate]
    links:
      - {cause: wheel-1, effect: cistern-2}
      - {cause: wheel-1, effect: cistern-3}
      - {cause: wheel-2, effect: cistern-1}
      - {cause: wheel-2, effect: cistern-2}
    explain: >-
      {The grille-1} is out of the way while there is no water in {the cistern-1}. {The wheel-1}
      swaps the water of {the cistern-2} and {the cistern-3}. {The wheel-2} swaps the water of {the
      cistern-1} and {the cistern-2}.
  p4-sound:
    family: sound
    solved: cache-1.open
    parts: [bell-1, bell-2, cache-1]
    clues: [cache-1, note-9]
    needs: [p2-plate]
    explain: Sounding {the bell-2} in {the room-19} opens {the cache-1}.
  p3-lock:
    family: lock
    solved: door-2.open
    parts: [key-1, key-2, door-2]
    clues: [door-2]
    needs: [p2-plate, p4-sound, p5-sluice]
    explain: "{The door-2} is unlocked with {the key-1} and {the key-2}."
