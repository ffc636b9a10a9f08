# Each folder is one game.
