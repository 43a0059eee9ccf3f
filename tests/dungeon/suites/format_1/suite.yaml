format: 1
name: suite
version: '1'
sealed: true
salt: 149c3ee49ea2c943a2e3757866e0ff0d
dungeons:
- name: shed
  sha256: 5d38c18f57dcf32dacd9692ac1c1604669125cd9ca8445d24e1a77fd88e6216f
  optimal: 2
  source: |
    format: 1
    title: The Shed
    start: yard
    win: player in loft

    rooms:
      yard:
        text: Nettles crowd a cracked path.
        exits: {north: shed}
      shed:
        text: It smells of tar.
        exits: {up: loft}
      loft:
        text: Apples wither on racks.

    things:
      trowel: {in: yard, portable: true}
