"""What a round remembers: its settings, and each candidate's entry, work and reports."""
