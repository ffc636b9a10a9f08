# Three games side by side: a move is made in any one. Each part is solved by its own best engine,
# and the Grundy values combine by XOR.
title: Nim, squares and Kayles
game: sum
rules:
  parts:
    - game: nim
    - game: squares
    - game: octal
      rules: {code: 0.77}

positions:               # one position for each part
  - [[3, 5], 10, 7]
  - [10^18, 10^6, 1000]
