"""Job in, reply out. Every child imports this package, so it imports nothing itself."""
