"""Everything that knows about cards: the rules, the stages, their cases and known mistakes."""
