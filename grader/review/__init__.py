"""The review of a round in a browser: its pages, the masking of names, and saving marks."""
