"""From a folder, a file, a zip or a git URL to bytes in memory."""
