# Any octal game: copy this, or try --set rules.code=0.137 or --sweep code=0.00..0.77.
title: An octal game
game: octal
rules:
  code: 0.77             # digit k: taking k may leave no heap (1), one (2) or two (4); add them up
positions: [12, [5, 8]]
