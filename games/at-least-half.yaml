# A heap's Grundy value is its number of binary digits.
title: Take at least half
game: subtraction
rules:
  if: 2 * take >= n      # n is the heap

positions: [[100, 60], [5, 9, 14]]
