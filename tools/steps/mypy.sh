#!/usr/bin/env bash
# Strict type checks on the Python in bench/, examples/ and tools/.
source "$(dirname "$0")/../common.sh"
needs mypy python3-numpy

mapfile -d '' files < <(sources '*.py' | grep -zE '^\./(bench|examples|tools)/')
((${#files[@]} > 0)) || skip "there is no Python to check"
"$PYTHON" -m mypy --strict "${files[@]}"
