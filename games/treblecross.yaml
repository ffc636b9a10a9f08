# Both players mark crosses on a strip, and three in a row wins. A cross within two squares of
# another loses at once, so each sound move fences off its neighbours.
title: Treblecross
game: octal
rules:
  code: 0.007

positions: [8, 14, 24]   # an empty strip of n squares is a heap of n + 2
