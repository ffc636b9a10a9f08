# Take a border tile that is blank or yours, mark it as yours, and push it back in from another end
# of its row or column. A full line wins, but a move that completes one for the opponent loses.
title: Quixo, three by three
game: quixo
rules:
  size: 3         # or 4
positions:        # "" is the empty board; or the rows and who moves, as in X.O/.../..X O
  - ""
