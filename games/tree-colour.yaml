# Robert names a blank leaf of a binary tree, and Alice colours it red or blue. Robert wins once
# the root has a colour while a leaf is still blank. Alice wins when no leaf is blank.
title: The tree-colour game, against optimal Alice
game: tree-colour
rules:
  height: 4            # 2^4 leaves, numbered from 0
  # A node's colour. The row is its left child; the columns are a blank, red and blue right child.
  table:
    blank: [blank, blue, blank]
    red: [blue, blue, blue]
    blue: [blank, blue, red]
  robert: shuffled     # or optimal, or a list of leaves
  alice: optimal       # or random, or a list of colours
  prefer: red          # Alice's choice when both colours are as good
# A position is `blank`, or a letter for each leaf, such as "B... ..BR .... ...?":
# R and B are colours, a dot is blank, and ? is a leaf that Robert has just named.
positions: [blank]
