"""Turn the recording of one run into what is shown, up to where it first goes wrong."""
