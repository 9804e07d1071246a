"""Go: one package of any name, built with the compiler and the linker alone."""

SUFFIXES = (".go",)
