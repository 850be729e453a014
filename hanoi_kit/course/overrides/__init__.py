"""The instructor's last word: their own points and comments."""
