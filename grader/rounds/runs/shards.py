"""Split a round over several machines."""

import hashlib
import re
from typing import NamedTuple

from ..candidates.candidate import Candidate

MAX_SHARDS = 1000


class Shard(NamedTuple):
    number: int
    of: int

    def holds(self, candidate: Candidate) -> bool:
        """The same on every machine, and when the roster grows or is sorted."""
        key = candidate.key.encode(errors="backslashreplace")
        return int.from_bytes(hashlib.sha256(key).digest()) % self.of == self.number - 1


def read_shard(text: str) -> Shard:
    found = re.fullmatch(r"(\d+)/(\d+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= MAX_SHARDS:
        raise ValueError(
            f"{text!r} is not a shard. Write K/N, such as 2/4, with 1 <= K <= N <= {MAX_SHARDS}"
        )
    return Shard(int(found[1]), int(found[2]))
