"""Remove a person from a round."""
