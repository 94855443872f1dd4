"""The die (T1, T2), and its sources. Those belong to the host, and are no part of a fight's state."""

from collections.abc import Iterable
from hashlib import blake2b
from numbers import Real
from typing import Protocol

from scuffle.errors import ScuffleError

FACES = range(1, 7)
_FACE_OF_BYTE = bytes(byte % 6 + 1 for byte in range(256))
# 252 is the largest multiple of 6 in a byte; keeping the rest would favour low faces.
_BIASED_BYTES = bytes(range(252, 256))


def succeeds(die: int, spend: int, bonus: int, difficulty: int) -> bool:
    return die + spend + bonus >= difficulty


def sure_spend(bonus: int, difficulty: int) -> int:
    """The least spend with which a 1 succeeds."""
    return max(0, difficulty - bonus - 1)


def checked_face(face: object) -> int:
    if type(face) is not int or face not in FACES:
        raise ScuffleError("bad_die", face=str(face)[:40])
    return face


class Dice(Protocol):
    """Anything that gives d6 faces."""

    def roll(self) -> int | None:
        """The next face, or None to make the fight wait for a `die` command."""


def seeded_faces(seed: int, run: int, block: int) -> bytes:
    """One block of faces: BLAKE2b of "seed:run:block", so a seed means the same on every Python."""
    return blake2b(b"%d:%d:%d" % (seed, run, block)).digest().translate(_FACE_OF_BYTE, _BIASED_BYTES)


class SeededDice:
    """An endless, repeatable stream of faces. Each `run` of a seed is a stream of its own."""

    def __init__(self, seed: int, run: int = 0) -> None:
        # A save holds whole numbers of up to 1,000 digits.
        if not all(isinstance(number, Real) and abs(number) < 10**1000 for number in (seed, run)):
            raise ScuffleError("bad_die.seed")
        self._seed, self._run = int(seed), int(run)
        self._seek(0, 0)

    def roll(self) -> int:
        while self._used >= len(self._faces):
            self._seek(self._block + 1, 0)
        self._used += 1
        return self._faces[self._used - 1]

    def _seek(self, block: int, used: int) -> None:
        self._block, self._used = block, used
        self._faces = seeded_faces(self._seed, self._run, block)


Bookmark = tuple[int, int, int, int]


def bookmark(dice: SeededDice) -> Bookmark:
    """Where a stream stands: seed, run, block and faces used."""
    return dice._seed, dice._run, dice._block, dice._used


def resume(mark: Bookmark) -> SeededDice:
    dice = SeededDice(mark[0], mark[1])
    dice._seek(mark[2], mark[3])
    return dice


class FixedDice:
    """These faces, in order, and no others."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        if not isinstance(faces, Iterable):
            raise ScuffleError("bad_die.faces")
        self._faces = iter([checked_face(face) for face in faces])

    def roll(self) -> int | None:
        return next(self._faces, None)
