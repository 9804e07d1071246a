"""Model answers, one module per stage, under the same names as the skeletons."""
