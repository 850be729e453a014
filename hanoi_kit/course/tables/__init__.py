"""Tables as spreadsheets save them, in CSV or xlsx."""
