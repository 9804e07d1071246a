"""Tell when a sandbox that refuses, and has no /tmp of its own, may have caused a failure."""

import os
import re

from ..common.errors import UserError

REFUSED = re.compile(r"(?im)^.*(permission denied|operation not permitted|access ?denied).*")
IN_TMP = re.compile(r"(?<![\w./])/tmp/[\w.-]++(?!/)")


def require_no_use_of_tmp(said: str) -> None:
    """Under bubblewrap the code could have made a new file there, but not read one of ours."""
    if REFUSED.search(said):
        for path in IN_TMP.findall(said):
            if not os.path.lexists(path):
                raise UserError(
                    f"The code tried to use {path}, but this sandbox gives it no /tmp. Install "
                    "bubblewrap, or read the code and then use --sandbox off."
                )
