"""Run a candidate's code in a contained child process, under time limits."""
