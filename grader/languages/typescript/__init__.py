"""TypeScript and JavaScript, on Node."""

TYPED, PLAIN = (".ts", ".mts", ".cts"), (".js", ".mjs", ".cjs")
SUFFIXES = TYPED + PLAIN
