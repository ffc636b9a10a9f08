# Any subtraction game: copy this, or try --set 'rules.take=[2, 5, 7]' or --set 'rules.take=k^3'.
title: A subtraction game
game: subtraction
rules:
  take: [1, 3, 4]        # a list, or a formula in k = 1, 2, 3 ...
positions: [20, [9, 16]]
