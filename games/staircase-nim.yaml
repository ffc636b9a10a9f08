# Move any coins of one step down to the next; from the lowest they leave the game.
# It is Nim on the odd steps: the Grundy value is a xor c.
title: Staircase Nim
game: custom
rules:
  state: [a, b, c, d]            # from the lowest step up
  moves:
    - {for: {k: 1..a}, to: [a - k, b, c, d]}
    - {for: {k: 1..b}, to: [a + k, b - k, c, d]}
    - {for: {k: 1..c}, to: [a, b + k, c - k, d]}
    - {for: {k: 1..d}, to: [a, b, c + k, d - k]}

positions: [[3, 1, 4, 2], [2, 5, 2, 1]]
