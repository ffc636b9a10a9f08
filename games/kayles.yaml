# Knock down one pin, or two that stand side by side. The row may fall into two.
title: Kayles
game: octal
rules:
  code: 0.77             # a digit for each take: add 1, 2 and 4 if it may leave 0, 1 and 2 heaps

positions: [11, [5, 7], 10^18]    # the values repeat, so no row is too long
