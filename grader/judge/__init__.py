"""From plain answers to verdicts and sentences. Nothing here starts a process."""
