"""The instructor's own table of the class, into which the marks go."""
