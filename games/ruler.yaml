# Turn over any run of coins. The rightmost must go from heads to tails.
# A head's Grundy value is the largest power of 2 that divides its place.
title: Ruler
game: coins
rules:
  pattern: consecutive

positions: [HTTHTHTH, 12]                # the faces, or the places of the heads from 1
