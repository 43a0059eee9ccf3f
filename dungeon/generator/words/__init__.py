"""Themes, and the names and prose drawn from them."""
