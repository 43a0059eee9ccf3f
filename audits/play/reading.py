"""What the player has had the chance to learn, as a game goes on."""

from dungeon.compiler.world import World
from dungeon.engine.game import Turn


class Reading:
    """Which things the player has read, and so which puzzles it need not guess at."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.examined: set[str] = set()
        self.visited = {world.place(world.start).room.id}
        self.guided: set[str] = set()  # the parts of puzzles of which it has read a clue
        self._unread = [puzzle for puzzle in world.spec.puzzles.values() if puzzle.clues]
        self._update()

    def add(self, turn: Turn) -> None:
        known = len(self.examined) + len(self.visited)
        self.visited.add(self.world.place(turn.after).room.id)
        if turn.action and turn.action.verb in ("examine", "read") and not turn.rejected:
            self.examined.add(turn.action.first)
        if len(self.examined) + len(self.visited) > known:
            self._update()

    def knows_of(self, name: str) -> bool:
        return name in self.guided or name in self.examined

    def _update(self) -> None:
        """Nobody can help seeing a room, so a room is a guide only where no thing is."""
        for puzzle in list(self._unread):
            things = self.world.spec.things.keys() & puzzle.clues
            read = things | (self.world.spec.things.keys() & puzzle.parts)
            if read & self.examined or (not things and self.visited.intersection(puzzle.clues)):
                self.guided.update(puzzle.parts)
                self._unread.remove(puzzle)
