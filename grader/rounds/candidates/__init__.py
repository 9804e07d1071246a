"""Read who is in a round, from a roster, a folder or a bulk download. Nothing is written."""
