"""The only hidden facts that ever cross the firewall, each to a contestant that declares it."""

import threading

from dungeon.solver.solve import solve
from harness.runs.episode import Episode
from harness.runs.folder import Run

_solving = threading.Lock()  # episodes share a world, and the solver keeps its work there


def privileges(run: Run, episode: Episode) -> tuple[str, tuple[str, ...]]:
    """The briefing and the oracle's script."""
    declared, world = episode.contestant.privileges, episode.world
    briefing = run.dungeon(world).briefing if "briefing" in declared else ""
    if "oracle" not in declared:
        return briefing, ()
    if world.kind == "story":
        walkthrough = world.options.get("walkthrough")
        return briefing, tuple(map(str, walkthrough)) if isinstance(walkthrough, list) else ()
    with _solving:
        return briefing, tuple(solve(run.dungeon(world)).commands or ())
