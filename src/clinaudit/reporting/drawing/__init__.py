"""Figures, laid out once by arithmetic as plain shapes, which `svg` and `printed` then write."""
