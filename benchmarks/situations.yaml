# For commands.py: a world or how to generate it, and the lines that lead to the situation.
1:
  world: tutorial
  played: []
2:
  world: tutorial
  played: [read note, east]
3:
  world: tutorial
  played: [east, take lamp, pull lever, west, down]
4:
  world: tutorial
  played: [e, take lamp, light lamp, pull lever, w, d, take key, u]
5:
  world: museum
  played: [take handle, take iron key, open chest, x crank]
6:
  world: museum
  played: [north, east, take glass, west, read panel, x mirror]
7:
  world: {tier: 2, seed: 3}
  played: []
8:
  world: {tier: 2, seed: 3}
  played: [turn titanium crank, w, w, w, s, pull alloy lever, pull anodised lever, s, take aluminium key,
    take titanium harmonica, n, go north, go east, unlock faded door with aluminium key]
9:
  world: {tier: 2, seed: 11}
  played: [light coppered lantern, n, take blue lens, s, use blue lens on stained locker, take verdigrised key,
    take barnacled handle, put barnacled handle in barnacled spindle, turn barnacled spindle]
10:
  world: {tier: 3, seed: 5}
  played: [n, take flint cymbal, s, ring flint cymbal, pull onyx lever, pull ivory lever, n, n, e, pull granite lever,
    w, turn electrum wheel, s, turn flint wheel, go northwest, w, turn jasper wheel, e, s, s, w, n, go west,
    push scorpion boss, light agate beacon]
11:
  world: three-keys
  played: [e, take iron handle, w, w, put iron handle in crank, turn crank, turn crank, turn crank, e, take torch, n, w,
    take hand bell, n, ring hand bell, take gold key, take magnifying glass, go south, drop torch, go down]
12:
  world: three-keys
  played: [e, take iron handle, w, w, put iron handle in crank, turn crank, turn crank, turn crank, e, take torch, n, w,
    take hand bell, n, ring hand bell, take gold key, take magnifying glass, s, drop torch, d, open loose stone,
    take brass key, u, e, s, w, turn crank, turn crank, turn crank, e, go north, go east, take lantern]
13:
  world: {tier: 2, seed: 21}
  played: [light blackened lantern, go southeast, take latten handle, go north, go north]
14:
  world: {tier: 3, seed: 8}
  played: [push fox treadle, push piston treadle, push shovel treadle, push beehive treadle, push crown treadle, n, n,
    n, turn forged valve, go south, pull nickel lever, pull riveted lever]
15:
  world: {tier: 3, seed: 9}
  played: [take nickel billet, put nickel billet on greasy plate, take blued billet, put blued billet on greasy plate,
    turn gunmetal winch, turn gunmetal winch, turn forged winch, turn forged winch, pull riveted chain, w, w,
    push shovel stud, take greasy billet, e, e, put greasy billet on greasy plate, w, n, turn greasy winch,
    turn greasy winch, turn greasy winch, s, s, w, s, w, s, w, s, n, go east, go north, turn greasy handwheel]
16:
  world: {tier: 1, seed: 4}
  played: [go south, take pitted weight]
17:
  world: {tier: 2, seed: 41}
  played: [n, light blackened lantern, n, pull blackened lever, pull iron lever, s, e, take wrought key,
    take brass handle, w, n, put brass handle in latten spindle, turn latten spindle, s, e, e, s, say glenbremlelmal,
    take brass key, take turquoise lens, go north, go west, go west]
18:
  world: {law: procession, level: 2, seed: 1}
  played: [go north, open door 4]
19:
  world: {law: clockwork, level: 2, seed: 1}
  played: [east]
20:
  world: pilfer-mine
  played: [take lamp, go down, wait, light lamp]
21:
  world: three-keys
  played: [go east, take iron handle, go west]
22:
  world: {tier: 2, seed: 22}
  played: [n, turn burnished winch, turn burnished winch, e, n, w, n, extinguish chrome worklight, push snowflake stud,
    take burnished key, s, e, s, e, unlock warped hatch with burnished key, pull frosted lever, pull aluminium lever,
    go west, go west, turn burnished winch]
23:
  world: {tier: 3, seed: 12}
  played: [take rusty ingot, put rusty ingot on forged plate, n, take tin ingot, n, n, s, e, s, n, take riveted ingot,
    w, e, s, s, put tin ingot on forged plate, put riveted ingot on forged plate, pull nickel lever, n, e,
    pull tin lever, w, w, turn rusty winch, turn rusty winch, push shovel plunger, push bridge plunger,
    push piston plunger, push kiln plunger, turn gunmetal winch, turn gunmetal winch, turn gunmetal winch, s, s, w,
    pull rusty chain, go east, go east, push crown stud]
24:
  world: {tier: 3, seed: 14}
  played: [turn electrum capstan, turn electrum capstan, turn electrum capstan, turn onyx capstan, turn ebony wheel, n,
    go northwest, turn onyx wheel, s, s, turn electrum wheel, n, turn obsidian wheel, n, turn onyx wheel, go southeast,
    take yellow lens, go west]
25:
  world: {tier: 4, seed: 1}
  played: [w, take pink lens, e, e, s, light onyx beacon, turn flint mirror, turn flint mirror,
    use pink lens on gilded portal, e, pull flint lever, w, n, n, pull ivory lever, n, turn turquoise wheel, s,
    pull obsidian lever, s, w, turn golden wheel, w, turn ebony wheel, turn onyx wheel, e, e, s, w, s, e,
    pull golden lever, d, take flint block, n, take basalt block, s, s, say 6352, put flint block on granite plate,
    put basalt block on granite plate, w, pull basalt lever, e, n, n, pull ebony lever, go south, pull granite lever,
    go east]
26:
  world: {law: procession, level: 2, seed: 1}
  played: []
27:
  world: {law: clockwork, level: 2, seed: 1}
  played: [read inscription]
28:
  world: ferry-house
  played: [go west, turn copper valve, turn copper valve]
29:
  world: {tier: 2, seed: 50}
  played: [turn anodised valve, w, ring alloy harmonica, take anodised key, go northeast, n, take titanium key,
    take icy handle, s, put icy handle in stainless spindle, turn stainless spindle, go north, go east,
    unlock olive door with anodised key]
30:
  world: {tier: 2, seed: 30}
  played: [w, say zomtromven, take gilt key, take bronze handle, go east, put bronze handle in bronze spindle,
    turn bronze spindle]
