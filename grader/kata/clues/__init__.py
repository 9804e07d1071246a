"""What the judge needs to know about cards to explain a failure that is in no catalogue."""
