"""Randomness addressed by name, so that changing one choice never moves another.

Each draw is a keyed hash of its label. That is the same on every platform and Python version, and the
output does not give away a private seed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import TypeVar

_T = TypeVar("_T")


@dataclass(frozen=True)
class KeyedRandom:
    key: bytes = field(default=b"", repr=False)

    def within(self, label: str) -> "KeyedRandom":
        """Return a source whose draws are independent of this one's, and of those under any other label."""
        return KeyedRandom(
            blake2b(label.encode("utf-8", "surrogatepass"), key=self.key, digest_size=32).digest()
        )

    def below(self, label: str, limit: int) -> int:
        return int.from_bytes(blake2b(label.encode(), key=self.key, digest_size=8).digest(), "big") % limit

    def pick(self, label: str, options: Sequence[_T]) -> _T:
        return options[self.below(label, len(options))]

    def shuffled(self, label: str, names: Iterable[_T]) -> list[_T]:
        return sorted(names, key=lambda name: self.below(f"{label}/{name}", 2**64))
