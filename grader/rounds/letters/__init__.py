"""The drafts in a round's outbox. We send no mail."""
