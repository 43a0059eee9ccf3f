"""Works out which moves and variables can matter to a shortest win.

docs/solver.md explains the leader, the follower and the focus by an example.

A want is a literal that holds for the follower whenever it does for the leader, a variable that is
equal for both, a thing's site (in hand, or in the same spot and no harder to find by touch), or a
block of the map. Negations are pushed into the literals, so a condition whose literals are wanted
holds for the follower too. The focus is the least set that wants the win and no loss, and is closed
under these rules:

- A literal keeps each move that can make it true, and wants that move's room and `guard or
  literal`. Why: where the literal already holds, the follower may skip the move.
- In `a or b`, the literals of `b` are widened by those of `a`. Why: `b` matters only while `a` is
  false. So "lying here" becomes "lying here or held".
- A conditional effect wants its condition if it makes the literal true, and the opposite if false.
  Why: the follower gets each helpful effect, and no other harmful one.
- A lookup wants its sources equal, and so does a variable with too many literals. That keeps every
  move that sets it, with conditions wanted both ways. Why: both players make the same changes to
  it.
- A literal that is true now, and that nothing kept can make false, needs nothing. Why: it is always
  true for the follower.
- A literal that holding satisfies wants the site. A site keeps taking, putting out a lamp that lies
  in the dark, and rules that move the thing from where it lies. Why: when the leader drops it, the
  follower keeps it.
- A standard verb is kept only at spots where the thing is, or where a kept move can put it. Why:
  anywhere else, the follower is holding it.
- Only the blocks (biconnected components) between the player and kept moves are wanted. Why: a walk
  that leaves them comes back through the same room. What is done in hand is done there.
- If `lose` differs by room, or an every-turn rule sets a wanted variable, the whole map is wanted.
  In the second case the follower waits a turn for each move that it skips. Why: both keep the same
  clock.

A lamp left next door can be the shortest way to darkness. If only the player moves or switches it,
and always can, it is dropped only where a wanted condition could tell. Elsewhere the follower puts
it out instead, and relights it when the leader takes it back. That needs each wanted condition to
be the same for a distant lamp lit or unlit, and no worse for an unlit one in hand. If one is not,
or the clock matters, every drop is kept.
"""
