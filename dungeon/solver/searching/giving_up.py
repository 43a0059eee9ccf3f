"""Tells an author why a search gave up."""

from itertools import islice

from dungeon.solver.devices.grouping import devices
from dungeon.solver.grounding.facts import Mask
from dungeon.solver.searching.search import Search

_MOST_SAMPLED = 50_000
_MOST_DEVICES, _MOST_NAMES = 5, 4


def why(search: Search) -> str:
    """The limit that was hit, and the parts of the world that were seen in the most states."""
    if search.is_full:
        limit = (
            f"Gave up at the limit on memory: {search.expanded:,} states led to over "
            f"{search.most_steps:,} steps. A larger budget would not help."
        )
    else:
        limit = f"Gave up after {search.expanded:,} states, the whole budget. Raise --budget."
    grounding = search.relevance.grounding
    masks = devices(grounding.all, ~search.world.room_mask)
    masks += [mask for mask in grounding.ticks if not any(mask & device for device in masks)]
    stride = len(search.nodes) // _MOST_SAMPLED + 1
    states = [node.state for node in islice(search.nodes.values(), 0, None, stride)]
    counts = {mask: len({state & mask for state in states}) for mask in masks}
    largest = sorted(masks, key=counts.__getitem__, reverse=True)[:_MOST_DEVICES]
    named = [f"{_name(search, mask)} ({counts[mask]:,})" for mask in largest if counts[mask] > 1]
    if not named:
        return limit
    return f"{limit} These multiply the states, with the settings seen of each: {'; '.join(named)}."


def _name(search: Search, device: Mask) -> str:
    variables = sorted(search.relevance.facts.variables(device), key=lambda each: each.offset)
    names = [
        f"where {each.owner} is" if each.name.endswith(".where") else each.owner
        for each in variables
        if not each.name.endswith(".felt")
    ]
    names = list(dict.fromkeys(names))
    more = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {more} more" if more > 0 else "")
