"""A naive Turnabout, written apart from the library, to say what the screen should show."""

DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


class Reversi:
    def __init__(self, size):
        self.size, self.mover = size, "1"
        low, high = size // 2 - 1, size // 2
        self.discs = {(low, high): "1", (high, low): "1", (low, low): "2", (high, high): "2"}

    def flips(self, square):
        found = []
        for down, across in [] if square in self.discs else DIRECTIONS:
            run, at = [], (square[0] + down, square[1] + across)
            while self.discs.get(at, self.mover) != self.mover:
                run.append(at)
                at = (at[0] + down, at[1] + across)
            found += run if at in self.discs else []
        return found

    def legal(self):
        return [(row, column) for row in range(self.size) for column in range(self.size) if self.flips((row, column))]

    def hand_over(self):
        self.mover = "2" if self.mover == "1" else "1"

    def play(self, square):
        """Returns whether the other player then had to pass."""
        self.discs.update(dict.fromkeys([square, *self.flips(square)], self.mover))
        self.hand_over()
        if self.legal():
            return False
        self.hand_over()
        return bool(self.legal())

    def rows(self):
        return ["".join(self.discs.get((row, column), ".") for column in range(self.size)) for row in range(self.size)]

    def count(self, player):
        return list(self.discs.values()).count(player)
