"""The `handkata` command. Only `handkata.solutions` is public; all else here is internal."""
