title: Subtract a cube
game: subtraction
rules:
  take: k^3              # try k * (k + 1) / 2 for triangular numbers, or fib(k)

positions: [100, 1000, [30, 45]]
