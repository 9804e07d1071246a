"""What people read, made from the record: the ranking, its tables and the reports' files."""
