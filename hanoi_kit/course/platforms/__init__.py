"""One module for each platform: it knows its download, its worksheet and the way back."""
