# Take a multiple of the smaller number from the larger, keeping both positive. Unless they are
# equal, the first player wins exactly when their ratio is above the golden ratio.
title: Euclid
game: custom
rules:
  state: [a, b]
  legal: a >= 1 and b >= 1       # a move to any other state is no move
  moves:
    - for: {k: 1..a / b}
      to: [a - k * b, b]
    - for: {k: 1..b / a}
      to: [a, b - k * a]

positions: [[25, 7], [34, 55]]
