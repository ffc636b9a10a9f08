title: Cram
# Players take turns to place a domino on two free cells. Whoever cannot, loses.
game: cram
positions:
  - 4x5
  - 3x6
  - "..#../...../#...#/..#.."   # rows of free (.) and taken (#) cells
