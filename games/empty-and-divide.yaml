# Empty one of two boxes, and share the other's tokens between both, at least one in each.
# The losses are the positions where both boxes are odd.
title: Empty and divide
game: custom
rules:
  state: [a, b]
  legal: a >= 1 and b >= 1
  moves:
    - for: {k: 1..a - 1}
      to: [k, a - k]
    - for: {k: 1..b - 1}
      to: [k, b - k]

positions: [[7, 9], [12, 5]]
