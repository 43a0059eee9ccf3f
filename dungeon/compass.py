"""The directions."""

SIDES = ("north", "east", "south", "west")  # clockwise
COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
DIRECTIONS = (*COMPASS, "up", "down")

OPPOSITE = {way: COMPASS[(n + 4) % 8] for n, way in enumerate(COMPASS)}
OPPOSITE |= {"up": "down", "down": "up"}

LETTERS = dict(zip(DIRECTIONS, "n ne e se s sw w nw u d".split(), strict=True))  # noqa: SIM905
SPELLINGS = {way: way for way in DIRECTIONS} | {short: way for way, short in LETTERS.items()}
