# Take one token from a heap of two or more, and leave the rest as one heap or two.
# `solver period officers` finds no period.
title: Officers
game: octal
rules:
  code: 0.6

positions: [10, 20, [6, 9]]
