"""c4 book, and solving with --book."""

import signal
import struct
import time
import zlib

import pytest

SMALL = ["--size", "5x4", "--plies", 4, "--table", 1]
LONGER = ["--size", "6x5", "--plies", 3, "--table", 1, "--threads", 1]
RECORD_BYTES = 20


@pytest.fixture
def book(c4, tmp_path):
    path = tmp_path / "whole.c4book"
    assert c4("book", "build", *SMALL, path).stdout.endswith("complete to ply 4\n")
    return path


def journal_of(path):
    return path.with_name(path.name + ".journal")


def with_last_score_changed(data):
    """A book that lies under a good checksum."""
    body = data[16:-1] + bytes([1 if data[-1] == 0 else 0])
    return data[:12] + struct.pack("<I", zlib.crc32(body)) + body


def entries_of(data):
    """Reads a book as docs/formats.md describes it, and yields each entry's columns and score."""
    signature, version, checksum, length, count, width = struct.unpack_from("<8s4IB", data)
    assert (signature, version, checksum, length) == (b"\x89C4B\r\n\x1a\n", 1, zlib.crc32(data[16:]), len(data))
    for index in range(count):
        if index % 64 == 0:
            key, at = struct.unpack_from("<QI", data, 32 + index // 64 * 12)
        else:
            for shift in range(0, 64, 7):
                key, at = key + ((data[at] & 127) << shift), at + 1
                if data[at - 1] < 128:
                    break
        plies = (key.bit_length() - width) // 2
        bits = f"{key:b}"
        colours = iter(bits[width + plies :])
        marks = {"1": "xo"[plies % 2], "0": "ox"[plies % 2]}
        heights = bits[: width + plies].split("1")[1:]
        yield (
            ["".join(marks[next(colours)] for _ in height) for height in heights],
            struct.unpack_from("b", data, at)[0],
        )
        at += 1


def test_the_bytes_are_as_documented_and_the_scores_are_the_solvers(c4, book):
    lines = [
        "/".join(map("".join, zip(*(column.rjust(4, ".") for column in columns)))) + f" {score}"
        for columns, score in entries_of(book.read_bytes())
    ]
    assert len(lines) > 64
    assert c4("solve", "--no-book", "--table", 1, input="\n".join(lines)).lines == lines


def test_a_book_answers_without_a_search(c4, book):
    assert c4("solve", "--size", "5x4", "--nodes", 5, "--book", book, "-").lines == ["- 0"]
    assert c4("solve", "--size", "5x4", "--nodes", 5, "--book", book, "--no-book", "-").lines == ["- ?"]
    assert "the book is for the 5x4 board" in c4("solve", "--book", book, "-", status=2).stderr


def test_shards_merge_into_the_same_bytes(c4, book, tmp_path):
    shards = [tmp_path / f"{number}.c4book" for number in (1, 2, 3)]
    for number, shard in enumerate(shards, 1):
        assert "not yet complete" in c4("book", "build", *SMALL, "--shard", f"{number}/3", shard).stdout
    merged = tmp_path / "merged.c4book"
    assert "not yet complete" in c4("book", "merge", merged, *shards[:2]).stdout
    c4("book", "merge", merged, shards[2])
    assert merged.read_bytes() == book.read_bytes()


def test_a_limit_stops_a_build_and_the_same_command_goes_on(c4, book, tmp_path):
    path = tmp_path / "slices.c4book"
    runs = 1
    while "stopped" in c4("book", "build", *SMALL, "--threads", 1, "--nodes", 10000, path).stderr:
        runs += 1
    assert runs > 1
    assert path.read_bytes() == book.read_bytes()


@pytest.mark.slow
@pytest.mark.posix
@pytest.mark.parametrize(("blow", "status"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)])
def test_a_killed_build_resumes_and_repeats_no_work(c4, tmp_path, blow, status):
    whole, path = tmp_path / "whole.c4book", tmp_path / "killed.c4book"
    journal = journal_of(path)
    process = c4.start("book", "build", *LONGER, path)
    while not journal.exists() or journal.stat().st_size < 2 * RECORD_BYTES:
        assert process.poll() is None
        time.sleep(0.002)
    process.send_signal(blow)
    assert process.wait() == status
    journal.write_bytes(journal.read_bytes()[:-7])  # as a power cut may leave it

    c4("book", "build", *LONGER, path)
    c4("book", "build", *LONGER, whole)
    assert path.read_bytes() == whole.read_bytes()
    assert journal.stat().st_size <= journal_of(whole).stat().st_size + RECORD_BYTES


def test_following_costly_positions_fills_the_bytes_allowed(c4, book, tmp_path):
    path = tmp_path / "deeper.c4book"
    allowed = book.stat().st_size + 200
    c4("book", "build", *SMALL, "--follow", 100, "--max-bytes", allowed, path)
    assert allowed - 20 <= path.stat().st_size <= allowed
    assert " 0 wrong, 0 unproved" in c4("book", "check", "--sample", 1000, path).stdout


def test_a_wrong_score_is_found_by_check_and_refused_by_merge(c4, book, tmp_path):
    assert c4("book", "check", book).stdout.startswith("100 right, 0 wrong")
    good = book.read_bytes()
    liar = tmp_path / "liar.c4book"
    liar.write_bytes(with_last_score_changed(good))
    result = c4("book", "check", liar, status=1)
    assert result.stdout.startswith("99 right, 1 wrong")
    assert "which the search disproves" in result.stderr
    assert "has both the score" in c4("book", "merge", book, liar, status=1).stderr
    assert book.read_bytes() == good


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data + b"\n", "its header says"),
        (lambda data: data[:50] + bytes([data[50] ^ 1]) + data[51:], "checksum"),
        (lambda data: data.replace(b"\r\n", b"\n"), "as if it were text"),
        (lambda data: data[:8] + b"\2" + data[9:], "format version 2"),
        (lambda data: b"4453 -2\n", "not an opening book"),
    ],
)
def test_a_damaged_book_is_refused_and_never_overwritten(c4, book, damage, cause):
    damaged = damage(book.read_bytes())
    book.write_bytes(damaged)
    for command in (["book", "check"], ["book", "build", *SMALL], ["book", "merge", book], ["solve", "-", "--book"]):
        result = c4(*command, book, status=1)
        assert cause in result.stderr
        assert book.name in result.stderr
    assert book.read_bytes() == damaged


def test_files_for_another_board_are_refused(c4, book, tmp_path):
    other = tmp_path / "other.c4book"
    c4("book", "build", "--size", "4x4", "--plies", 1, other)
    assert "4x4" in c4("book", "merge", book, other, status=1).stderr
    other.unlink()
    assert "the journal is for the 4x4 board" in c4("book", "build", *SMALL, other, status=2).stderr


def test_a_journal_that_cannot_be_written_ends_the_build(c4, tmp_path):
    result = c4("book", "build", *SMALL, tmp_path / "missing" / "a.c4book", status=2)
    assert "cannot write" in result.stderr
