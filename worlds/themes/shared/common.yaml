# What all themes share. A theme may replace any nouns and phrases.
# A seed picks from these lists, so every word is part of the generator's version.

roles:
  door: {adjectives: finishes, nouns: [door], also: [door]}
  gate: {adjectives: metals, nouns: [portcullis, gate], also: [gate]}
  cache: {adjectives: finishes, nouns: [chest, cabinet, coffer]}
  grille: {adjectives: metals, nouns: [grille], also: [grille, grating]}
  niche: {adjectives: neutral, nouns: [niche, recess]}
  brake: {adjectives: metals, nouns: [brake, clamp], also: [brake]}
  note: {adjectives: neutral, nouns: [plaque, tablet, notice]}
  key: {adjectives: metals, nouns: [key], also: [key]}
  crank: {adjectives: metals, nouns: [crank, winch], also: [crank]}
  spindle: {adjectives: metals, nouns: [spindle], also: [crank, socket]}
  handle: {adjectives: metals, nouns: [handle], also: [handle]}
  diagram: {adjectives: neutral, nouns: [diagram], also: [diagram, marks]}
  gauge: {adjectives: metals, nouns: [disc], also: [disc, disk, dial, notches]}
  lever: {adjectives: metals, nouns: [lever], also: [lever]}
  rack: {adjectives: metals, nouns: [rack], also: [pins]}
  plate: {adjectives: metals, nouns: [plate], also: [plate, scale, needle]}
  weight: {adjectives: metals, nouns: [weight, ingot], also: [weight]}
  wheel: {adjectives: metals, nouns: [wheel], also: [wheel, valve, sluice]}
  cistern: {adjectives: finishes, nouns: [cistern], also: [water]}
  flame: {adjectives: metals, nouns: [sconce], also: [light, flame, lamp, fire]}
  cord: {adjectives: metals, nouns: [chain], also: [chain, cord]}
  stud: {adjectives: metals, nouns: [stud], also: [button, stud]}
  lens: {adjectives: metals, nouns: [lens], also: [lens, glass]}
  lamp: {adjectives: metals, nouns: [lantern], also: [lamp, light, beam]}
  mirror: {adjectives: metals, nouns: [mirror], also: [mirror]}
  bell: {adjectives: metals, nouns: [bell, chime]}
  horn: {adjectives: metals, nouns: [funnel], also: [horn, ear]}
  tile: {adjectives: finishes, nouns: [tile], also: [button]}

# Adjectives that suit a thing of any material.
neutral: [faded, square, oval, tall, plain, dusty, crooked, worn, broad, narrow, ancient, neat]

marks:
  tint: [red, green, blue, yellow, violet, orange, pink, turquoise]
  voice: [wasp, dove, lark, cricket, owl, calf, kitten, frog, gull, wolf]

modifiers:
  sign: [crowned, double, broken, ringed, fallen, chained, burning, winged]
  tint: [smoky, milky, streaked]
  voice: [hoarse, sleepy, frightened]

phrases:
  # With invented names
  intro:
    - Nothing here goes by a name you know. There is a way out, and it is shut.
    - You wake among things you have no words for. One passage leads outside; find it and open it.
  ending:
    - You are outside, and never did learn the language.
    - The air moves. You are out, with a head full of words that nobody else will want.
  room-plain:
    - The walls lean in a little, as though listening.
    - The floor is faintly warm, and gives back no sound of your steps.
    - Ribs of something that is neither wood nor bone meet overhead.
    - A low place, wider than it needs to be.
    - Whoever used this room was taller than you, and tidier.
    - The corners have all been rounded off, by design or by long use.
    - A grey dust lies over everything and will not take a footprint.
    - The ceiling is out of sight, and a slow draught comes down from it.
    - Shallow grooves cover the walls, as regular as breathing.
    - It smells of cold tin here, and faintly of pears.
  room-drum:
    - A round room. A hairline gap runs all round its floor, which is scored in long arcs.
    - A hollow drum that does not touch the walls around it. The floor trembles on a pivot.
  room-basin:
    - A sunken room, still dripping. A tidemark runs just under the ceiling.
    - The floor dips to a wide drain. Everything is wet, even overhead.
  room-dark:
    - Every surface is furred with something pale and dull.
    - A pallid film covers the walls. It has no colour at all in this light.
  room-maze:
    - Four crooked passages leave a small bare cell, and none of them runs straight for long.
    - A junction with nothing to remember it by. Every passage twists out of sight.
  room-outside:
    - Open ground, under an ordinary sky.
    - There is wind here, and no ceiling.
  curio:
    - It is smooth, cool and joined to nothing.
    - An ornament, by the look of it. No part of it moves.

  # Bearings and obstacles
  toward: [to the $way, off to the $way]
  toward-up: [overhead, on a floor above]
  toward-down: [underfoot, on a floor below]
  toward-here: [close by, right beside you]
  note:
    - The lettering is small and sure.
    - Someone took trouble over these words.
    - The words are worn, but still legible.
    - The writer seems to have been enjoying this.
    - It is brief, and pleased with itself.
    - Many fingers have followed these lines.
    - It was put here to be read by someone in your position.
    - The letters crowd together toward the end.
  barrier-opens:
    - Something lets go, and $face swings open.
    - With a sigh of old springs, $face comes open.
    - A catch drops, and $face opens wide.
    - $Face unlatches itself and drifts open.
    - There is a thud inside $face, and it opens.
    - $Face springs open.
  barrier-opens-afar:
    - A catch drops $where, and something swings open.
    - You hear something unlatch $where, then a creak of hinges.
  gate-open: [It is drawn up clear of the way., "It stands open, held from somewhere else."]
  gate-shut: ["It bars the way, and has no lock or latch.", "It is shut fast, with no handle on either side."]
  gate-opens: [$Face grinds open., $Face shudders and draws clear of the way.]
  gate-shuts: [$Face slams shut., $Face runs back across the way.]
  gate-blocks: [$Face bars the way., You get no further than $face.]
  grille-open: [It has slid clear of a hollow in the wall., "It stands aside, baring a hollow in the wall."]
  grille-shut:
    - It covers a hollow in the wall. You cannot see what is inside.
    - Something is shut away behind it.
  grille-opens: [$Face slides aside., $Face rattles open.]
  grille-shuts: [$Face slides shut., $Face snaps back into place.]
  niche: [A hollow behind $face., It is what $face was made to guard.]
  brake-open:
    - Its jaws are open.
    - It has let go.
  brake-shut:
    - Its jaws are closed.
    - It has a tight grip.
  brake-on:
    - It is mounted on the shaft of $control.
    - The shaft that runs through it belongs to $control.
  brake-opens:
    - $Face lets go.
    - $Face springs apart.
  brake-shuts:
    - $Face bites shut.
    - $Face closes on its shaft.
  afar:
    - In another room, $what
    - Somewhere out of sight, $what
  far-opens:
    - In some other room, something heavy draws back.
    - A distant boom follows, as of something opening.
  far-shuts:
    - In some other room, something heavy falls shut.
    - A distant crash follows, as of something closing.
  not-by-hand:
    - $Face does not yield to hands. It is worked from somewhere else.
    - You could not shift $face with a team of horses. Some mechanism moves it.
  wants-pressing: [It rocks a little. It would take a steady press., It is sprung too stiffly for that. It needs a firm push.]
  held: ["$Control will not move: $brake has hold of its shaft.", "You strain at $control, but $brake holds it fast."]

  # Lock
  key:
    - It is stamped with the sign of the $sign.
    - The sign of the $sign is cut into its bow.
    - Your thumb finds the sign of the $sign on its shank.
    - It carries a tiny engraving of the $sign.
  lock: [Its keyhole is marked with $signs., "It has one lock, engraved with $signs."]
  locks: ["It has $count keyholes, marked with $signs.", "Its $count locks are engraved with $signs."]

  # Rotation and gears
  crank: [Its shaft runs away into the floor., "It drives a greasy axle, which vanishes into the wall."]
  crank-socket:
    - It is geared to something, and has a square socket at its hub.
    - Its axle vanishes into the wall. There is a square hole in the hub.
  crank-geared:
    - Its shaft splits into two, and each half leaves by a different hole.
    - It drives a pair of cogs, on separate axles.
  crank-quiet: [You hear only its own ratchet., "It clacks round, and that is all you hear."]
  crank-stiff: [It goes round heavily., It takes all your weight.]
  handle: [A bent grip that ends in a square peg., "One end is worn by hands, and the other is squared off."]
  drum-turns:
    - A long grinding comes from somewhere $where, and stops with a thud.
    - Something enormous shifts $where. Dust sifts down.
    - The floor hums, and something huge rolls a little way $where.
  drum-blocks: ["The doorway opens on a blank, curved wall.", A curved wall fills the doorway. It is scratched from side to side.]
  diagram:
    - A circle with a small glass mark at each compass point.
    - Four glass beads are set round a ring, like the points of a compass.
  rotation-clue:
    - Next to $near is a room that will not keep still. It has two openings, and $diagram shows green where one meets a doorway.
    - The wall beyond $near is not always a wall. A round room turns behind it, and $diagram shows green where one of its openings meets a doorway.
    - Beside $near they built a room on a pivot. A way through it takes two green marks at once on $diagram.
  gears-turn:
    - Two enormous things grind round $where.
    - A double rumble comes from somewhere $where, and dies away.
  gauge:
    - It sits on a spindle, out of reach behind glass. Its rim has two notches, now facing $notches.
    - A small model of a round room, sealed under glass. Its two notches face $notches.
  gauge-label: [It is labelled "the $nth"., The words "the $nth" are scratched beneath it.]
  gauge-reads: [The notches of $gauge face $notches., $Gauge shows its notches to the $notches.]
  all-of-them:
    - Every room has a small model that copies it.
    - Each room is copied by a small model.
  all-but-one:
    - Small models copy the rooms, but one room has no model.
    - Each room had a small model to copy it, but one model is lost.
  gears-clue:
    - Beyond $near lie $count round rooms, one after another, and the way bends in every one. The last is left by its $way side. The controls are $cranks. Each moves two of the rooms, and never varies in how far it moves either. $Which The models are $gauges.
    - $Count rooms on pivots lead on from $near, and none can be crossed in a straight line. The way out of the last is to the $way. They are geared to $cranks, two rooms to a control, and the gears never slip. $Which Those you can see are $gauges.

  # Levers
  lever: [Rods run from its foot into the wall., "It has two positions, and a bundle of wires at its root."]
  lever-signed: [The sign of the $sign is cast into its grip., Its knob bears the sign of the $sign.]
  lever-moves: [You haul $lever $position., $Lever goes $position with a clack.]
  chain-runs: [Links rattle away $where., You hear a pulley squeal $where.]
  chain:
    - It hangs from a cable that runs off through the wall, tagged with the sign of the $sign.
    - The rod that works it comes in from another room, and bears the sign of the $sign.
  rack: ["It holds $count pins, behind glass. From the left: $row.", "$Count pins stand in it, out of reach. Left to right, they are: $row."]
  rack-reads: ["The pins of $rack now stand: $row.", "In $rack the pins jump to: $row."]
  pins-move: [You hear $clicks $where., "The pins shift $where, with $clicks."]
  pattern: ["A row of pins is engraved on it: $row.", "It bears a picture of pins, from the left: $row."]
  levers-clue:
    - "$Levers work the pins in $rack, and one pin may answer to several. Each obstacle opens to its own pattern of pins: see $faces."
    - The pins in $rack are moved by $levers, which may undo each other. To open something, match the pins to the picture on it. Look at $faces.

  # Plate
  weight: [It is stamped with the number $value., A squat lump with the figure $value on its base.]
  weight-unmarked: [It is heavy for its size. Its number has been filed off., "It was stamped with a number once, but that has worn away."]
  plate: ["It is set in the floor on springs, and is too small to stand on.", "A small platform in a wall slot, which gives a little to the touch."]
  needle:
    - The needle of $plate points to $total.
    - The scale on $plate reads $total.
  counterweight: [Its counterweight is marked "$total"., The number $total is painted on its pulley.]
  counterweight-exact: ['Its counterweight is marked "$total, no more and no less".', The words "exactly $total" are painted on its pulley.]
  plate-clue:
    - $Face answers to $plate. The load must be the right one, and must stay.
    - One rope joins $plate and $face, which gives way under the load that is marked on it.

  # Sluice
  wheel: [It is mounted on a sweating pipe., A thick pipe runs through its hub and into the wall.]
  wheel-turns: [You spin $wheel., $Wheel squeals round.]
  only-turns: [It has no open or shut position. It only goes round., "It is not that kind of thing: it simply turns."]
  water-drains: [Something runs dry $where., Something empties $where with a long swallow.]
  water-fills: [It comes rushing in again $where., You hear the water thunder in again $where.]
  water-still: ["The pipes knock, but no water moves.", "A valve thumps over, and nothing flows."]
  full: [full to the brim, brimming]
  empty: [empty, drained dry]
  cistern: [It is piped to somewhere else. Just now it is $level., "A wide pipe enters it at the bottom, and it is $level."]
  cistern-stands: ["$Cistern stands here, $level.", Against one wall is $cistern. It is $level.]
  cistern-now: [$Cistern is now $level., That leaves $cistern $level.]
  flooded: ["The way slopes into black water, which meets the roof.", That way is flooded to the ceiling.]
  float:
    - It is wired to a float, and opens only while $cisterns is empty.
    - A float works it. It stays closed until $cisterns is dry.
  floats:
    - It is wired to floats, and opens only while $cisterns are both empty.
    - Floats work it. It stays closed until both $cisterns are dry.
  sluice-rooms: [the $rooms beyond $near, the $rooms past $near]
  sluice-clue-simple:
    - Water is never got rid of, only moved. It is shared by $vessels. There are two controls, $wheels, and one still works.
    - When one is dry the other drowns. So it is with $vessels. Only one of the controls, $wheels, was ever connected.
  sluice-clue:
    - One body of water serves $vessels. It is moved by $wheels. Each joins two of those places, and trades what is in them.
    - "These places share one supply of water: $vessels. The controls are $wheels. Every one of them joins two places, and exchanges what they hold."

  # Darkness
  dark:
    - The dark is complete, and then it is not quite. Faint green shapes swim up out of the walls.
    - It is black here, until your eyes give up. Then, one by one, small things begin to glow.
  flame: [It is fixed to the wall and is the only light here., "It is bolted in place, and nothing else lights this room."]
  skylight:
    - All the light comes from a slatted shaft, high out of reach. A wire leads away from the slats.
    - A louvre far overhead lets in the only light. Its wire runs off through the wall.
  cord: [It hangs from a wire that runs away along the ceiling., It is tied to a long wire that leaves by a hole in the wall.]
  shutter-shuts: [Slats clatter shut $where., You hear a louvre close $where.]
  shutter-opens: [Slats clatter open $where., You hear a louvre open $where.]
  stud:
    - It is a small button, and it glows.
    - It shines faintly, and looks made for a fingertip.
  stud-gives: [It sinks under your finger., It gives with a soft click.]
  stud-firm: [It does not give., It stays as it is.]
  dark-face:
    - It has no lock and no handle, only the sign of the $sign in a pale, waxy paint.
    - The sign of the $sign is daubed on it in something that holds the light. There is no keyhole.
  darkness-clue:
    - What opens $face is shy, and keeps to $room. Those who can see will never find it.
    - In $room the blind have the advantage. $Face has never opened to anyone else.
    - The stars are there at noon as well. So it is in $room, with the secret of $face.

  # Lens
  lens:
    - A thick round of $tint glass, which gathers light to a point.
    - Its $tint glass bulges on both sides, to narrow a beam.
  lens-face:
    - In place of a keyhole it has a glass eye no wider than a pin, scorched round the edge.
    - It has no lock, only a tiny crystal bead with burn marks all about it.
  lamp: ["It is bolted to a bracket, and made to throw a beam.", "A hooded light on a fixed mount, with a striker built in."]
  mirror: ["It hangs on a pivot in front of $lamp, and tilts three ways.", "It faces $lamp, on a hinge with three stops."]
  mirror-tilts: [$Mirror is now $position., You tip $mirror until it is $position.]
  beam-hits: ["The beam falls on $face, broad and weak.", "A wide, mild patch of light spreads over $face."]
  beam-misses: [The beam glances off to a bare wall., The beam is thrown into an empty corner.]
  focused: [The beam narrows to a point of $tint on $face., "A spark of $tint, too bright to watch, settles on $face."]
  magnifies: [Everything looks larger through it., "It swells whatever you look at, and colours it."]
  wrong-tint: [It seems to be waiting for another colour., That is not the colour it answers to.]
  no-beam:
    - No beam is falling on anything that matters, so there is nothing to gather.
    - Without a well-aimed beam to gather, the glass only makes things larger.
  lens-clue:
    - $Face has one eye, and will wake for nothing but a very small $tint sun.
    - Broad light means nothing to $face. It remembers a single $tint star.

  # Sound
  bell: [It is made to be sounded. You would have to hear it to know its voice., "Small and finely tuned, to judge by the file marks."]
  rung: [$Bell gives a note like the voice of $voice., "$Bell sounds, for all the world like $voice."]
  faint-hum: [A faint note comes from $face., "There is a thread of sound here, and it leads to $face."]
  unanswered:
    - It fades unanswered.
    - Nothing stirs.
  sound-face:
    - It has no lock. A taut wire inside it murmurs faintly, like $voice.
    - Where a lock should be there is a thin reed, which the draught makes sing like $voice.
  horn: ["It is set in the wall to catch sounds, and marked with the $sign.", It is shaped like an ear and piped to somewhere else. It bears the sign of the $sign.]
  sound-clue:
    - $Face is lonely, and would open to a neighbour with a voice like its own.
    - No fist and no word will wake $face. It waits for its own note, close at hand.
  sound-clue-afar:
    - $Face would open to a voice like its own, but it keeps its ear elsewhere, under the sign of the $sign.
    - $Face is deaf where it stands. It listens for its own note at the sign of the $sign.

  # Code
  word-part:
    - The $sign says '$part', and that is only a piece of the word.
    - "One breath of the password belongs to the $sign: '$part'."
    - For the $sign, the syllable is '$part'.
    - "The $sign lends its sound to the password: '$part'."
    - Where the word shows the $sign, it sounds like '$part'.
  number-part:
    - The $sign counts for $part.
    - The figure $part belongs to the $sign.
    - Where you see the $sign, think of $part.
    - The number of the $sign is $part.
    - The $sign stands for $part.
  word-face:
    - "It has an ear carved on it, waiting for one word. Under the ear is a row of signs: $row."
    - "A speaking hole takes the place of a lock. One word is spelled out round it in signs: $row."
  word-face-loose:
    - "It has an ear carved on it, waiting for one word. Signs are scattered round the ear: $row. Their order must be recorded elsewhere."
    - "A speaking hole takes the place of a lock. The signs of its one word have come loose, and hang jumbled: $row."
  number-face:
    - "It has a combination lock, with a sign over each figure: $row."
    - "It takes a number, one digit to each of these signs: $row."
  number-face-loose:
    - "It has a combination lock. The signs have fallen off its figures and lie in a heap: $row."
    - "It takes a number, one digit to each of these signs, which have been jumbled: $row."
  code-facts:
    - This much is known of the order of the signs on $face. $facts
    - The signs on $face once stood in a row. $facts
  word-right: [The word hangs in the air a moment., Your voice comes back to you from inside it.]
  number-right: [The last figure clicks home., The tumblers fall one after another.]
  word-wrong: [$Face is unmoved., That is not the word that $face is waiting for.]
  number-wrong: [$Face does not accept that., The tumblers of $face stay where they are.]

  # Order
  tile:
    - It is sprung like a button.
    - It stands a little proud of the wall, and would press in.
  tile-pressed: [$Tile sinks and springs back., $Tile goes in with a knock and comes out again.]
  ratchet-holds: [A ratchet catches., "Somewhere, a tooth clicks forward and holds."]
  ratchet-slips: [A ratchet slips and runs back to its start., "Somewhere, a spring unwinds all the way."]
  order-face:
    - "It has no lock, but a ratchet. Signs are scattered over it: $signs."
    - "A toothed bolt holds it. Loose tokens hang from the bolt: $signs."
  order-facts:
    - $Face opens to a procession, in which each takes one turn. $facts
    - $Face opens when all have been pressed once, in their proper order. $facts
  next-to:
    - $Second comes straight after $first.
    - $First goes just before $second.
  earlier:
    - $First comes at some time before $second.
    - $Second is later than $first.
  one-apart:
    - Exactly one stands between $first and $second.
    - $First and $second are parted by just one other.
  not-beside:
    - $First and $second are not neighbours.
    - $First will not stand next to $second.

  # Maze
  omen-north: [toward the pole star, where the compass needle points]
  omen-east: [toward the sunrise, to meet the dawn]
  omen-south: [away from the pole star, against the compass needle]
  omen-west: [toward the sunset, after the dying day]
  maze-clue:
    - From the first room of $maze I went $steps, and so came through.
    - One who had just stepped into $maze walked $steps, and was not seen again on this side.
  maze-back:
    - To return from the far side, I stepped in and went $steps.
    - Coming home, one steps back in and goes $steps.

  # Decoys
  decoy-cache: [It has a plain lid and no lock., Nobody has troubled to put a lock on it.]
  dud: ["$Control moves freely, and moves nothing else.", $Control offers no resistance at all.]
