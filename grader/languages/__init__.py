"""One folder for each programming language, all behind `interface.Language`."""
