title: Subtract a prime
game: subtraction
rules:
  take: prime(k)         # a formula in k = 1, 2, 3 ...: here 2, 3, 5, 7, 11 ...

positions: [34, 100, [20, 31]]
