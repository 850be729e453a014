"""A test on paper, in groups, with its key."""
