# Turn over up to three coins. The rightmost must go from heads to tails.
title: Mock Turtles
game: coins
rules:
  turn: 1..3

positions: [THHTTHTH, [1, 2, 3, 4]]      # the faces, or the places of the heads from 1
