"""`python -m handkata`."""

from .cli import main

main(prog_name="handkata")
