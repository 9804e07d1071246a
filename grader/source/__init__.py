"""From a folder, a file, an archive or a git URL to bytes in memory."""
