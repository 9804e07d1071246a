"""What runs beside the candidate's code. It knows no rules and no expected answers."""
