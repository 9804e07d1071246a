"""Part 2: unknown cards. The rules are in part2.md."""


def best_and_worst(partial: str) -> tuple[tuple[str, str], tuple[str, str]]:
    """Return ((best completion, its type), (worst completion, its type))."""
    raise NotImplementedError
