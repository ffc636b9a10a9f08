# Slide one token along the arrows. Whoever cannot move loses, and endless play is a draw.
title: A graph with draws
game: graph
rules:
  edges:                 # or `file: NAME.dot`
    a: [b, c]
    b: [a, d]
    c: [d, e]
    d: [e]
    f: [g, d]
    g: [f, c]
    h: [e, f]

positions: [a, c, f, h]
