# Turn over the four corners of a rectangle. The south-east one must go from heads to tails.
# A head's Grundy value is the nim product of row - 1 and column - 1.
title: Turning Corners
game: coins
rules:
  product: [{turn: 2}, {turn: 2}]        # two rows by two columns

positions:
  - [TTTT, THTT, TTHT, TTTH]             # the faces, row by row
  - [[3, 4], [4, 5]]                     # or the row and column of each head, from 1
