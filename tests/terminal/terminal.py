"""A program in a pseudo-terminal, seen through a terminal emulator, and the game's board as read from that screen."""

import re
import time

import pexpect
import pyte

PATIENCE_SECONDS = 60  # only a hang takes this long

UP, DOWN, RIGHT, LEFT = "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD"
ENTER, TAB, ESCAPE, BACKSPACE = "\r", "\t", "\x1b", "\x7f"

RED, BLUE, WHITE = "ff0000", "0087ff", "ffffff"
MARKS = {"X": "1", "●": "1", "O": "2", "○": "2"}
CELL_HEIGHTS = {10: 5, 8: 4, 6: 3, 5: 2}  # of round checkers, by the distance between columns


class Screen(pyte.Screen):
    """Adds what xterm has and pyte lacks."""

    bells = 0
    last_character = " "

    def bell(self, *_):
        self.bells += 1

    def draw(self, data):
        self.last_character = data[-1]
        super().draw(data)

    def repeat(self, count=1, **_):
        self.draw(self.last_character * count)

    def scroll(self, count, edge, step):
        row = self.cursor.y
        self.cursor.y = edge
        for _ in range(count or 1):
            step()
        self.cursor.y = row

    def scroll_up(self, count=1, **_):
        self.scroll(count, self.margins.bottom if self.margins else self.lines - 1, self.index)

    def scroll_down(self, count=1, **_):
        self.scroll(count, self.margins.top if self.margins else 0, self.reverse_index)

    # Rows that come into view take the present background, as the terminal's `bce` promises.
    def index(self):
        was_at = self.cursor.y
        super().index()
        if self.cursor.y == was_at:
            self.erase_in_line(2)

    def reverse_index(self):
        was_at = self.cursor.y
        super().reverse_index()
        if self.cursor.y == was_at:
            self.erase_in_line(2)


class Stream(pyte.ByteStream):
    csi = {**pyte.ByteStream.csi, "b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class Terminal:
    def __init__(self, command, env, cwd, rows=24, columns=80):
        self.screen = Screen(columns, rows)
        self.stream = Stream(self.screen)
        self.output = b""
        self.child = pexpect.spawn(command[0], command[1:], env=env, cwd=cwd, dimensions=(rows, columns))
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = 0
        self.has_ended = False

    def read(self, seconds):
        """Takes in what the program has written, up to a pause."""
        try:
            while True:
                data = self.child.read_nonblocking(65536, seconds)
                self.output += data
                self.stream.feed(data)
                seconds = 0.002
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            self.has_ended = True

    def until(self, condition, what="a condition"):
        """Waits for something to be true of the screen, and returns its value."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := condition()):
            assert not self.has_ended, f"ended before {what}:\n{self.text}"
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}"
            self.read(0.05)
        return value

    def see(self, *texts):
        self.until(lambda: all(text in self.prose for text in texts), texts)

    def match(self, pattern):
        return self.until(lambda: re.search(pattern, self.prose), pattern)

    def send(self, *keys):
        self.child.send("".join(keys))

    def click(self, row, column):
        self.send(*(f"\x1b[<0;{column + 1};{row + 1}{end}" for end in "Mm"))

    def find(self, text):
        """The last place where a text is."""
        self.until(lambda: text in self.text, text)
        return [(row, line.index(text)) for row, line in enumerate(self.lines) if text in line][-1]

    def click_on(self, text):
        self.click(*self.find(text))

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        self.screen.erase_in_display(2)
        self.child.setwinsize(rows, columns)

    def finish(self):
        """Waits for the end, and returns the exit status, or minus the signal."""
        self.until(lambda: self.has_ended, "the end")
        self.child.wait()
        return self.child.exitstatus if self.child.signalstatus is None else -self.child.signalstatus

    def close(self):
        if self.child.isalive():
            self.child.kill(9)
            self.child.wait()
        self.child.close()

    @property
    def lines(self):
        rows = (self.screen.buffer[row] for row in range(self.screen.lines))
        return ["".join(row[column].data for column in range(self.screen.columns)) for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prose(self):
        """The screen as one line, so that a wrapped message can be found."""
        return " ".join(self.text.split())


class Board:
    """Finds the board by its column labels. A row reads like "..12...", for Player 1 and Player 2."""

    def __init__(self, terminal, width=7, height=6, letters=False, marks=False):
        self.terminal, self.width, self.height, self.marks = terminal, width, height, marks
        labels = [chr(ord("a") + column) if letters else str(column + 1) for column in range(width)]
        pattern = re.compile(" " + " +".join(f"({label})" for label in labels) + " ")
        self.base, found = terminal.until(
            lambda: next(((row, m) for row, line in enumerate(terminal.lines) if (m := pattern.search(line))), None),
            "the column labels",
        )
        self.columns = [found.start(1) + column * (found.start(2) - found.start(1)) for column in range(width)]
        self.cell_height = marks or CELL_HEIGHTS[self.columns[1] - self.columns[0]]
        self.top = self.base - height * self.cell_height

    def place(self, row, column):
        return self.top + row * self.cell_height + self.cell_height // 2, self.columns[column]

    def colour(self, row, column):
        """Of the left rim of a round checker."""
        y, x = self.place(row, column)
        cell = self.terminal.screen.buffer[y][x - (self.columns[1] - self.columns[0] - 2) // 2]
        return cell.fg if cell.data == "▄" and self.cell_height > 2 else cell.bg

    def owner(self, row, column):
        if self.marks:
            y, x = self.place(row, column)
            return MARKS.get(self.terminal.screen.buffer[y][x].data, ".")
        return {RED: "1", BLUE: "2", WHITE: "*"}.get(self.colour(row, column), ".")

    def rows(self):
        return ["".join(self.owner(row, column) for column in range(self.width)) for row in range(self.height)]

    def shows(self, *bottom_rows):
        """Waits for these rows, under empty ones. A checker of a flashing line is a star while it is lit."""
        expected = ["." * self.width] * (self.height - len(bottom_rows)) + list(bottom_rows)
        self.terminal.until(lambda: self.rows() == expected, expected)

    def has_arrow(self, column, under=False):
        row, shapes = (self.base + 1, "▲^") if under else (self.top - 1, "▼v")
        self.terminal.until(lambda: self.terminal.lines[row][self.columns[column]] in shapes, f"the arrow at {column}")

    def words(self, row, column):
        """What is written in a cell."""
        top, x = self.top + row * self.cell_height, self.columns[column]
        lines = self.terminal.lines[top : top + self.cell_height]
        return " ".join(" ".join(line[x - 2 : x + 3] for line in lines).replace("▄", " ").split())
