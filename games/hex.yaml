# Red moves first and joins north to south; Blue joins west to east.
# Try --moves, --set rules.size=7, or --position "c3 c4".
title: Hex
game: hex
rules:
  size: 5
  swap: false
positions:
  - ""            # the empty board
  - a1            # the moves so far
  - b3 c3
