"""Put the other packages to work: write a kit, grade a submission, test the grader."""
