"""What answers the page, in Pyodide. Each module named in a request has a function `answer`."""
