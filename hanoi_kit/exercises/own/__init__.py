"""An instructor's own exercise: one model answer with doctests."""
