# Take any amount from a heap, or split it in two. The values are Nim's, with 4k - 1 and 4k swapped.
title: Lasker's Nim
game: octal
rules:
  code: 4.[3]            # 4: split, taking nothing; [3]: repeats for every take

positions: [[2, 5, 7], [3, 4]]
