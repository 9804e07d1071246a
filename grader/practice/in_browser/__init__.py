"""What runs in the page's worker, under Pyodide: the real grader, with no processes."""
