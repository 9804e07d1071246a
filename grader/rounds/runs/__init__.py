"""The runs that add to a round: grading a batch, merging shards, and a follow-up call."""
