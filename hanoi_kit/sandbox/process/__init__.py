"""The back end that runs each job in a confined child process."""
