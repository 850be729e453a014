"""From what the instructor downloaded to the list of students."""
