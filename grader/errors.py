"""The one error that users are meant to see."""


class UserError(Exception):
    """The command cannot go on. The message says why, and what to do."""
