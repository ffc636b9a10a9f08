# Take from one heap, or the same amount from both. The losses lie on lines of golden slope.
title: Wythoff's game
game: custom
rules:
  state: [a, b]
  moves:
    - for: {k: 1..a}
      to: [a - k, b]
    - for: {k: 1..b}
      to: [a, b - k]
    - for: {k: 1..a}
      if: k <= b
      to: [a - k, b - k]

positions: [[3, 5], [10, 14]]
