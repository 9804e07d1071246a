"""Part 2: unknown cards. The rules are in part2.md."""


def best_and_worst(partial: str) -> tuple[tuple[str, str], tuple[str, str]]:
    """Return the best and the worst completion, each with its type."""
    raise NotImplementedError
