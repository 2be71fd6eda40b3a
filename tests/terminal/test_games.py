"""Whole games of each kind, by keys and by mouse."""

import random

import pytest
from reversi import Reversi
from terminal import DOWN, ENTER, LEFT, RIGHT, TAB, UP, Board

FULL_BOARD = "257771314744647214154617633623313656555222"


def by_arrows(board, column, out):
    steps = column - (board.width - 1) // 2
    board.terminal.send(RIGHT * steps, LEFT * -steps, DOWN * out, ENTER)


def by_digits(board, column, out):
    board.terminal.send(DOWN * out, str(column + 1))


def by_mouse(board, column, out):
    board.terminal.click(board.base + 1 if out else board.top + 2, board.columns[column])


def play(board, moves, hand=by_digits):
    for turn, move in enumerate(moves.split(), 1):
        board.terminal.see(f"Turn {turn} ")
        hand(board, int(move[-1]) - 1, move[0] == "x")


@pytest.mark.parametrize("hand", [by_arrows, by_digits, by_mouse])
def test_connect_four_ends_with_a_flashing_line_and_another_game(home, hand):
    terminal = home.begin()
    board = Board(terminal)
    play(board, "1 2 2 3 3 7 3 4 4 4 4", hand)
    terminal.see("PLAYER 1 WINS", "Player 1 wins with 4 in a row.", "Game over", "Start Another Game")
    board.shows("...*...", "..*2...", ".*11...", "*222..2")
    board.shows("...1...", "..12...", ".111...", "1222..2")
    if hand is by_mouse:
        terminal.click_on("Start Another Game")
    else:
        terminal.send(ENTER)
    terminal.see("Turn 1 ")
    board.shows()


@pytest.mark.parametrize("hand", [by_arrows, by_digits, by_mouse])
def test_drop_out_ends_in_a_double_line_and_says_why(home, hand):
    terminal = home.begin("--game dropout")
    board = Board(terminal)
    play(board, "1 3 3 2 2 1 1 4 4 2 x1", hand)
    terminal.see("PLAYER 2 WINS", "Both have a line. Player 2 wins, because Player 1 dropped out.")
    board.shows(".2.....", "1111...", "2222...")


@pytest.mark.parametrize(
    ("game", "position", "keys", "ending"),
    [
        ("popout", "1332211442", DOWN + "1", "Both have a line. Player 1 wins, as the one who dropped out."),
        ("dropout", "1121344", DOWN + "4", "Player 1 wins with 4 in a row, made by Player 2's drop-out."),
        ("dropout", "11x1x111x1", DOWN + "1", "A draw: the same position arose three times."),
        ("connect", FULL_BOARD[:-1], FULL_BOARD[-1], "A draw: the board is full."),
    ],
)
def test_each_ending_is_explained(home, game, position, keys, ending):
    terminal = home.begin(f"--game {game}", position)
    terminal.send(keys)
    terminal.see(ending, "DRAW" if "draw" in ending else "PLAYER 1 WINS")


def test_the_arrow_starts_each_turn_in_the_middle_and_stops_at_the_edges(home):
    terminal = home.begin("--game dropout")
    board = Board(terminal)
    for keys, column, under in [("", 3, 0), (LEFT * 9, 0, 0), (DOWN * 2, 0, 1), (RIGHT * 9, 6, 1), (UP * 2, 6, 0)]:
        terminal.send(keys)
        board.has_arrow(column, under)
    terminal.send(ENTER)
    board.shows("......1")
    board.has_arrow(3)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (DOWN + "2", "the bottom checker is the opponent's"),
        (DOWN + ENTER, "the column is empty"),
        ("1", "the column is full"),
        ("8", "There is no column 8"),
    ],
)
def test_an_illegal_move_sounds_and_changes_nothing(home, keys, cause):
    terminal = home.begin("--game dropout", "11111132")
    terminal.send(keys)
    terminal.see(cause, "Turn 9 ")
    assert terminal.screen.bells == 1
    Board(terminal).shows("2......", "1......", "2......", "1......", "2......", "121....")


def test_two_digits_name_a_column_of_a_wide_board(home):
    terminal = home.begin("--size 16x16")
    board = Board(terminal, 16, 16, marks=1)
    terminal.send("12", ENTER, "1", ENTER, "10", ENTER, "39", ENTER)
    board.shows("2.......21.1....")


def cursor_of(board):
    def find():
        for row in range(board.height):
            line = board.terminal.lines[board.top + row * board.cell_height]
            if "┏" in line:
                return row, sum(x < line.index("┏") for x in board.columns)
        return None

    return board.terminal.until(find, "the cursor")


@pytest.mark.parametrize(("size", "mouse"), [(8, False), (8, True), (6, False), (4, True)])
def test_turnabout_agrees_with_a_naive_model_to_the_end(home, size, mouse):
    terminal = home.begin(f"--game turnabout --size {size}x{size}")
    board, model, choices = Board(terminal, size, size, letters=True), Reversi(size), random.Random(size)
    squares = [(row, column) for row in range(size) for column in range(size)]
    turn = 1
    while legal := model.legal():
        terminal.see(f"Turn {turn} ", f"Player {model.mover}'s turn", f"● {model.count('1')} ○ {model.count('2')}")
        board.shows(*model.rows())
        lines = terminal.lines
        assert [
            square for square in squares if lines[board.place(*square)[0]][board.columns[square[1]]] == "+"
        ] == legal
        row, column = square = choices.choice(legal)
        if mouse:
            terminal.click(*board.place(row, column))
        else:
            down, across = (to - at for to, at in zip(square, cursor_of(board)))
            terminal.send(DOWN * down, UP * -down, RIGHT * across, LEFT * -across, ENTER)
        turn += 1 + model.play(square)
    most, least = sorted(map(model.count, "12"), reverse=True)
    terminal.see(f"Player {max('12', key=model.count)} wins by {most} discs to {least}.", "Start Another Game")
    board.shows(*model.rows())


def test_turnabout_beeps_at_an_illegal_square_and_waits(home):
    terminal = home.begin("--game turnabout")
    board = Board(terminal, 8, 8, letters=True)
    for bells, (square, cause) in enumerate([((0, 0), "captures nothing"), ((3, 3), "the square is taken")], 1):
        terminal.click(*board.place(*square))
        terminal.see(cause, "Turn 1 ")
        assert terminal.screen.bells == bells
    terminal.send(TAB, ENTER)
    terminal.see("Player 1 played f5.")


def test_a_pass_is_announced(home):
    terminal = home.begin("--game turnabout", "d3c3b3b2f5a3a1")
    terminal.click(*Board(terminal, 8, 8, letters=True).place(0, 2))
    terminal.see("Player 1 has no move and passes.", "Turn 10 ", "Player 2's turn")


def test_the_computer_wins_in_blue_and_flashes_i_win(home):
    terminal = home.begin("--ai alphabeta:depth=4", "171727")
    terminal.see("Your turn", "Player 1")
    assert "Player 2" not in terminal.text
    terminal.send("4")
    row, column = terminal.find("I WIN")
    for lit in (True, False, True):
        terminal.until(lambda lit=lit: terminal.screen.buffer[row][column].reverse == lit, "a flash")
    Board(terminal).shows("......2", "......2", "1.....2", "11.1..2")


@pytest.mark.parametrize("options", ["--ai priority", "--game dropout --ai level:6", "--game turnabout --ai level:2"])
def test_a_whole_game_against_the_computer(home, options):
    terminal = home.begin(options)
    while (turn := terminal.match(r"Turn (\d+) . Your turn|Game over").group(1)) is not None:
        terminal.send(TAB, ENTER)
        terminal.until(lambda turn=turn: f"Turn {turn} " not in terminal.prose, "the next turn")
    terminal.match("I WIN .* Computer wins|YOU WIN .* Player 1 wins|DRAW .* A draw")
    assert len(home.saved_moves()) >= 7


def test_a_checker_falls_through_the_rows_above_its_place(home):
    terminal = home.begin("--speed slowest --ascii --size 7x16")
    board = Board(terminal, 7, 16, marks=1)
    terminal.send("4")
    terminal.until(lambda: "...1..." in board.rows()[:-1], "the checker on its way")
    terminal.send("++")
    terminal.see("Speed: Normal")
    board.shows("...1...")


def test_discs_turn_over_after_the_new_one_is_placed(home):
    terminal = home.begin("--speed slowest --game turnabout")
    board = Board(terminal, 8, 8, letters=True)
    terminal.click(*board.place(2, 3))
    terminal.until(lambda: board.owner(2, 3) == "1" and board.owner(3, 3) != "1", "a disc that has yet to turn")
    terminal.until(lambda: board.owner(3, 3) == "1", "the turned disc")
