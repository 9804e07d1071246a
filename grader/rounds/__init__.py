"""A hiring round: who is in it, grading them all, and the ranking."""
