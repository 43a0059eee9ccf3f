"""Searches the moves that matter for the shortest win.

Each of these rules leaves a shortest win:

- A step is a shortest walk and then one other move, unless the clock matters. Why: walking changes
  only the room.
- A move on a thing in hand waits for a room whose moves depend on it, unless the ending does. Why:
  it can be swapped with a move that it does not touch.
- A move is made at once if it makes a landmark, undoes nothing wanted, and every kept move that
  could set its variables first does the same. Rooms beyond it are reached from there. Why: every
  plan has such a move, and can skip it later.

The lower bound is the largest of these. A state that is reached again by a shorter way is expanded
again.

- Landmarks, found in an easier world where no fact stops being true. Those with different first
  makers cost a turn each, plus the shortest tour of up to ten of their rooms.
- Distance tables. A device is variables that change together. Nearby devices share a table of the
  exact distance from each of their states and rooms, with conditions on other variables taken to
  hold. Each move is charged to one table, so tables add up. So do tables that charge no walking,
  plus a tour of unsolved devices. A search earns larger tables as it expands more states.
- Earlier searches. If the root needs C turns and reached a state in g, that state needs C - g. This
  is how the ledger reuses work from turn to turn. A new root also borrows an earlier one's
  landmarks, less those that its own facts needed, and finds its own only after 30 expansions.
"""
