"""What runs beside the candidate's code. It holds no rules and no expected answers."""
