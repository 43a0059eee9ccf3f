"""The distance from every state of a small world, found with no cleverness at all."""


def every_distance(world, most=3000):
    """Each reachable state's optimum, None where there is no win; or None past `most` states."""
    sources = {world.start: []}
    for state in (states := [world.start]):
        if len(states) > most:
            return None
        for _, after in world.successors(state):
            if after not in sources:
                sources[after] = []
                states.append(after)
            sources[after].append(state)
    distances = {state: 0 if world.outcome(state) == "won" else None for state in states}
    for state in (winnable := [state for state in states if distances[state] == 0]):
        for before in sources[state]:
            if distances[before] is None:
                distances[before] = distances[state] + 1
                winnable.append(before)
    return distances
