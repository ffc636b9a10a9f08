title: Grundy's game
game: octal
rules:
  code: 4.0              # split a heap in two, taking nothing
  split: unequal

positions: [7, 13, [5, 8]]
