"""What any program needs: errors, text, folders and processes. It knows nothing of the kata."""
