# Whoever takes the last token loses. Play as in Nim until no heap would be above one; then leave an
# odd number of them.
title: Misère Nim
game: nim
play: misere             # any impartial game takes this line

positions: [[1, 1], [1, 1, 1], [2, 2], [1, 3, 5, 7]]
