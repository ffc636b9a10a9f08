title: Green Hackenbush
# Players take turns to cut an edge. What is no longer joined to the ground falls.
game: hackenbush
positions:
  - [ground-a, a-b, a-c, c-d, c-e]                  # a tree
  - [ground-a-b-c, ground-d-e, ground-f]            # stalks of 3, 2 and 1: Nim
  - [ground-a-roof-b-ground, a-b, roof-mast-flag]   # a house
