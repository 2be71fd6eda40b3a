"""What keeps C handles safe in Python.

cffi releases the GIL in every call, so the GIL protects nothing. Two rules do:

- Memory. A handle is destroyed only with the last reference to its pointer. `close` merely drops one, so a call that is
  under way keeps what it uses alive.
- Exclusion. A handle that C may change is used under its lock. The lock is always taken by a plain `with`, the only way
  that Ctrl-C cannot leave it held.
"""

from __future__ import annotations

import threading
from contextlib import AbstractContextManager
from typing import Any, SupportsIndex, TypeVar

from ._errors import ClosedError, InUseError, failure
from ._library import CData, lib

H = TypeVar("H", bound="Handle")

PICKLE_VERSION = 1


class Handle:
    """An object with a C handle. It is freed by the collector, by `close`, or at the end of a `with` block."""

    # The package's own state is in slots, so __dict__ holds just what a user's subclass adds.
    __slots__ = ("__weakref__", "_lock", "_owned")
    _lock: threading.Lock
    _owned: CData

    def __new__(cls: type[H], *arguments: Any, **keywords: Any) -> H:
        self = super().__new__(cls)
        self._lock = threading.Lock()
        self._owned = None
        return self

    @property
    def closed(self) -> bool:
        """Whether the object can no longer be used."""
        return self._owned is None

    def close(self) -> None:
        """Frees the object's memory now. Closing it again does nothing."""
        with self._use():
            self._owned = None

    def __enter__(self: H) -> H:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def _pointer(self) -> CData:
        pointer = self._owned
        if pointer is None:
            raise ClosedError(f"this {type(self).__name__} is closed, or its __init__ has not run")
        return pointer

    def _use(self) -> AbstractContextManager[object]:
        """Returns the lock for a `with`. A thread that loses the race after the check waits, which is safe too."""
        if self._lock.locked():
            raise InUseError(f"this {type(self).__name__} is in use, on another thread or by the call that called back")
        return self._lock

    def _state(self) -> dict[str, Any]:
        """Returns plain data from which `_restore` builds a like object. A change needs a new PICKLE_VERSION."""
        raise NotImplementedError

    def _restore(self, state: dict[str, Any]) -> None:
        raise NotImplementedError

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        return super().__reduce_ex__(2)  # the recipe of the older protocols would skip __new__, which makes the locks

    def __getstate__(self) -> tuple[int, dict[str, Any], dict[str, Any]]:
        _ = self._pointer
        return PICKLE_VERSION, self._state(), getattr(self, "__dict__", {})

    def __setstate__(self, stored: tuple[int, dict[str, Any], dict[str, Any]]) -> None:
        if stored[0] != PICKLE_VERSION:
            message = f"the pickle has version {stored[0]}, and this release reads only version {PICKLE_VERSION}"
            raise failure(lib.C4_ERROR_VERSION, message)
        _, state, attributes = stored
        self._restore(state)
        self._adopt(attributes)

    def _adopt(self, attributes: dict[str, Any]) -> None:
        if attributes:
            vars(self).update(attributes)
