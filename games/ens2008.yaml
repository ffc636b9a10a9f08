# The answer sheet of "Jeux combinatoires", a practical exam of the ENS entrance competition of
# July 2008. Each candidate had a seed of their own: solver run games/ens2008.yaml --seed N
# docs/exam.md works through it, and docs/question-sheets.md says how to write another.
title: Jeux combinatoires (ENS, 2008)
random: {seed: 1, multiplier: 15731, modulus: 32003}
questions:
  1:
    name: u
    parts:
      a: u(1000)
      b: u(10000)
      c: u(30000)

  2:
    name: p
    parts:
      a: shuffle(100, 500, 50)
      b: shuffle(1000, 5000, 500)
      c: shuffle(3000, 15000, 1500)

  3:
    game: tree-colour
    rules: {robert: shuffled, alice: random}
    show: [winner, last_turn]
    parts: &heights
      a: {rules: {height: 4}}
      b: {rules: {height: 6}}
      c: {rules: {height: 8}}
      d: {rules: {height: 10}}

  4:
    game: tree-colour
    rules: {robert: shuffled, alice: optimal, prefer: red}
    show: [last_colours, red_pairs]
    parts: *heights

  # The maximal strategy: the largest square that wins; when losing, 1.
  5:
    game: squares
    strategy: {cost: none, winning: [max take], losing: [min take]}
    show: [outcome, take, length]
    parts: &heaps
      a: u(100)
      b: u(200)
      c: u(300)
      d: u(400)
      e: u(500)

  # The optimal strategy: the winner hurries and the loser delays.
  6:
    game: squares
    strategy: &optimal
      cost: moves
      winning: [max take, min heap]
      losing: [min take, min heap]
    show: [take, length]
    parts: *heaps

  7:
    game: squares
    strategy: *optimal
    show: [outcome, heap, take, length]
    parts:
      a: [u(100) % 30, u(101) % 30]
      b: [u(200) % 100, u(201) % 100]
      c: [u(300) % 300, u(301) % 300]
      d: [u(400) % 1000, u(401) % 1000]
