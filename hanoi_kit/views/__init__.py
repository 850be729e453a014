"""Ways to show a result: the console, web pages, formats for other programs, and the game."""
