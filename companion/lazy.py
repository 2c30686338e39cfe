"""A list whose items are too costly to make for the sake of one, such as pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar, overload

T = TypeVar("T")


@dataclass(frozen=True)
class Lazy(Sequence[T]):
    """Each item is made from its index when it is asked for, and is not kept."""

    length: int
    make: Callable[[int], T]

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[T]:
        return map(self.make, range(self.length))

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        at = range(self.length)[index]
        return self.make(at) if isinstance(at, int) else list(map(self.make, at))
