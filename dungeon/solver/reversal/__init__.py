"""Argues that a world has no dead end, without visiting its states.

The start is winnable, so if no move spoils a winnable state, every state is winnable.

Each move must lead, by further moves, to a state no worse than the one before: one that keeps the
wants of a focus for all states at once. To take a thing away from its home, that focus wants light
in each room, and each holder open and in view. The move's guard is split into cases, and one of
these must hold:

- It loses nothing wanted, or nothing that is wanted afterwards. For example: unlocking a door; a
  coin spent on a gate that stays open.
- It leads to a room that wins the game. For example: a chute to the way out.
- It only permutes values, so repeating it undoes it. For example: a crank.
- Each reachable state of its device leads to every other, by moves in freely joined rooms. For
  example: an automaton.
- A search finds a way back that works in every state of the case, or every one that its device can
  reach. For example: round a maze; a weight taken off a balance.
- With no carry limit or rule about them, `take` undoes `drop` and `put`, and `drop` undoes `take`.
  What is left in the dark is found by touch, and a holder stays in view unless its `visible` reads
  the thing.

Where no rule can break them, the cases assume that an open thing is unlocked, a held thing is not
hidden, and a thing is marked as findable by touch only where it can be dark. A counter may be lost
freely if the plan wins whatever value it starts with, and then no way back relies on it.
"""
