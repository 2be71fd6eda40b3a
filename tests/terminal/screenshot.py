"""Remakes docs/images/terminal.png from a real game. It needs Pillow and the DejaVu fonts."""

import re
import tempfile
from pathlib import Path

from conftest import ROOT, Home
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT, MARGIN = 12, 24, 12
INK, PAPER = "#d8d8d8", "#101014"
FONTS = [ImageFont.truetype(name, 20) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
BLOCKS = {"█": (0, HEIGHT), "▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT)}  # terminals draw these without seams


def colour(name, default):
    if name == "default":
        return default
    return f"#{name}" if set(name) <= set("0123456789abcdef") else {"brown": "gold"}.get(name, name)


def render(screen):
    image = Image.new("RGB", (screen.columns * WIDTH + 2 * MARGIN, screen.lines * HEIGHT + 2 * MARGIN), PAPER)
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], MARGIN + column * WIDTH, MARGIN + row * HEIGHT
            fore, back = (colour(cell.fg, INK), colour(cell.bg, PAPER))[:: -1 if cell.reverse else 1]
            pen.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), back)
            if cell.data in BLOCKS:
                pen.rectangle((x, y + BLOCKS[cell.data][0], x + WIDTH - 1, y + BLOCKS[cell.data][1] - 1), fore)
            else:
                pen.text((x, y), cell.data, fore, FONTS[cell.bold])
    return image


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        terminal = Home(Path(folder)).begin(position="445336245352")
        terminal.send("v")
        terminal.until(
            lambda: len(re.findall(r"in \d|draws", "".join(terminal.lines[:-3]))) == 7 and "╔" in terminal.text
        )
        render(terminal.screen).save(ROOT / "docs/images/terminal.png", optimize=True)
        terminal.close()
