"""A labelled graph, and a hash of it that no renaming or reordering of its nodes can change."""

import hashlib
from collections.abc import Hashable


class Graph:
    def __init__(self) -> None:
        self.labels: list[str] = []
        self.edges: set[tuple[int, str, int]] = set()
        self.named: dict[Hashable, int] = {}

    def node(self, label: object, key: Hashable = None) -> int:
        """A new node, or the one that already has this key. Keys are no part of the hash."""
        if key in self.named:
            return self.named[key]
        if key is not None:
            self.named[key] = len(self.labels)
        self.labels.append(str(label))
        return len(self.labels) - 1

    def link(self, start: int, label: object, end: int) -> None:
        self.edges.add((start, str(label), end))

    def digest(self) -> str:
        """Colour refinement: each round describes a node by its neighbours' last descriptions."""
        kinds, colours = _ranked(self.labels)
        edge_kinds = sorted({label for _, label, _ in self.edges})
        edge_rank = {label: rank for rank, label in enumerate(edge_kinds)}
        size = len(colours)
        around: list[list[tuple[int, int]]] = [[] for _ in colours]
        for start, label, end in self.edges:
            around[start].append((2 * edge_rank[label] * size, end))
            around[end].append(((2 * edge_rank[label] + 1) * size, start))
        digest, known = hashlib.sha256(repr((kinds, edge_kinds)).encode()), 0
        while len(kinds) > known:
            known = len(kinds)
            kinds, colours = _ranked(
                [
                    f"{colour}{sorted([edge + colours[other] for edge, other in near])}"
                    for colour, near in zip(colours, around, strict=True)
                ]
            )
            digest.update(repr((kinds, sorted(colours))).encode())
        return digest.hexdigest()[:32]


def _ranked(descriptions: list[str]) -> tuple[list[str], list[int]]:
    kinds = sorted(set(descriptions))
    rank = {kind: n for n, kind in enumerate(kinds)}
    return kinds, [rank[description] for description in descriptions]
