"""A planned round: its round.toml, who is invited, their kits, and what they hand in."""
