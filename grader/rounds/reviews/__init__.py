"""The reviewers' marks, and what they add up to."""
