# Knock down exactly two pins that stand side by side: Cram on a strip.
title: Dawson's Kayles
game: octal
rules:
  code: 0.07

positions: [9, 14, [7, 10]]
