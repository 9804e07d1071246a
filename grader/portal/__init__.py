"""The candidate's side of a planned round: Start, the kit, and uploads. It runs no code."""
