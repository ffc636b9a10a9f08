# Take at most twice what the last player took. The first may take all but one token, and loses
# exactly when the heap is a Fibonacci number.
title: Fibonacci Nim
game: custom
rules:
  state: [n, most]               # the heap, and the most that may be taken now
  moves:
    - for: {take: "1..min(n, most)"}     # quotes keep YAML from splitting at the comma
      to: [n - take, 2 * take]

positions: [[20, 19], [21, 20]]
