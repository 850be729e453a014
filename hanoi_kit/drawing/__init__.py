"""Pictures as SVG, for the sheet and for paper."""
