# A move takes a square, with all that lie below it and to its right. Whoever is left with the
# poisoned square, at row 0 and column 0, loses.
title: Chomp
game: chomp
positions:        # row lengths, longest first; 4x7 is four rows of seven
  - [5, 5, 5]
  - 4x7
  - [3, 2]
