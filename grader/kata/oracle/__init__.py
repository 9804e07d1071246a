"""The right answers, under any rules. Nothing here shares code or a shortcut with `solutions/`."""
