"""What `grade` writes, and where."""
