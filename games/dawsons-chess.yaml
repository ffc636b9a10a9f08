# Pawns face each other on a board of three ranks, and captures are forced. It comes to this: mark
# a free square of a row, which also removes its neighbours.
title: Dawson's chess
game: octal
rules:
  code: 0.137

positions: [8, 13, [6, 9]]
