"""Writes the cffi declarations of the public headers as a Python module: declare.py COMPILER HEADER OUTPUT."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import cffi

LINE_MARKER = re.compile(r'# \d+ "(.*)"')


def own_lines(compiler: str, header: Path) -> Iterator[str]:
    """Preprocesses a header, and leaves out what the system's headers add: cffi knows their types already."""
    command = [compiler, "-E", "-DC4_STATIC", header.name]  # C4_STATIC makes C4_API empty
    output = subprocess.run(command, cwd=header.parent, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    is_ours = False
    for line in output.splitlines():
        if marker := LINE_MARKER.match(line):
            is_ours = not Path(marker[1]).is_absolute()
        elif is_ours:
            yield line


def main(compiler: str, header: str, output: str) -> None:
    builder = cffi.FFI()
    builder.cdef("\n".join(own_lines(compiler, Path(header))))
    builder.set_source("c4engine._declarations", None)
    builder.emit_python_code(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
