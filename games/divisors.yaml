# A heap's Grundy value is 1 more than the number of times that 2 divides it.
title: Subtract a divisor
game: subtraction
rules:
  if: n % take == 0      # with no `take` list, any amount that passes; n is the heap

positions: [12, [12, 20], [6, 8, 15]]
