"""From whatever arrived to a Submission, and what its text alone shows."""
