# The tree-colour game when Alice tosses a coin. Try --seed N for another match, and --line to
# see every turn. tree-colour.yaml explains the rules.
title: The tree-colour game, against random Alice
game: tree-colour
rules:
  height: 4
  robert: shuffled     # at turn i he names leaf shuffle(2^height, 5 * 2^height, i)
  alice: random        # at turn i, red if u(10 * 2^height + i + 1) is even
random: {seed: 1}
