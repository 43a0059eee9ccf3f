"""The map cut at every room that is the only way between two parts of it."""

from dungeon.solver.grounding.facts import bits


class Blocks:
    """The biconnected components of the map, as a tree. Direction and conditions are ignored."""

    def __init__(self, neighbours: list[list[int]]) -> None:
        self.heads: list[int] = []  # each block's room nearest to the root
        self.rooms: list[int] = []  # each block's set of rooms
        self._block = [-1] * len(neighbours)  # each room's block nearest to the root
        # On the way from the root to each room: the blocks, and the rooms that cannot be avoided.
        self._above = [0] * len(neighbours)
        self._through = [1 << room for room in range(len(neighbours))]
        self._entered: dict[int, int] = {}
        self._between: dict[int, int] = {}
        for root in range(len(neighbours)):
            if root not in self._entered:
                self._explore(root, neighbours)

    def of_passage(self, one: int, other: int) -> int:
        return self._block[max(one, other, key=self._entered.__getitem__)]

    def between(self, rooms: int) -> int:
        """The set of blocks that walks among a set of rooms use, unless they visit a room twice."""
        if (found := self._between.get(rooms)) is None:
            some, shared, through = 0, -1, -1
            for room in bits(rooms):
                some |= self._above[room]
                shared &= self._above[room]
                through &= self._through[room]
            found = some & ~shared
            if some & shared and shared.bit_count() == through.bit_count():
                found |= 1 << shared.bit_length() - 1  # their ways part inside this block
            self._between[rooms] = found
        return found

    def _explore(self, root: int, neighbours: list[list[int]]) -> None:
        """Hopcroft and Tarjan's depth-first search, without recursion."""
        entered, parents = self._entered, {}
        lowest = {root: entered.setdefault(root, len(entered))}
        stack = [(root, iter(neighbours[root]))]
        while stack:
            room, untried = stack[-1]
            for other in untried:
                if other not in entered:
                    lowest[other] = entered[other] = len(entered)
                    parents[other] = room
                    stack.append((other, iter(neighbours[other])))
                    break
                lowest[room] = min(lowest[room], entered[other])
            else:
                stack.pop()
                if stack:
                    lowest[parents[room]] = min(lowest[parents[room]], lowest[room])
        for room, parent in parents.items():
            if lowest[room] >= entered[parent]:
                self._block[room] = len(self.heads)
                self.heads.append(parent)
                self.rooms.append(1 << parent)
            else:
                self._block[room] = self._block[parent]
            block = self._block[room]
            self.rooms[block] |= 1 << room
            self._above[room] = self._above[self.heads[block]] | 1 << block
            self._through[room] |= self._through[self.heads[block]]
