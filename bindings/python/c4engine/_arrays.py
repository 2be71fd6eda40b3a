"""NumPy arrays for C to fill. NumPy is imported at the first need, so the rest of the package works without it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._library import CData, ffi

if TYPE_CHECKING:
    from numpy.typing import NDArray


def new_array(shape: tuple[int, ...], element: str = "uint8") -> tuple[NDArray[Any], CData]:
    """Returns an array, and its memory for C."""
    import numpy

    array = numpy.zeros(shape, element)
    return array, ffi.from_buffer(element + "_t[]", array)
