"""Plays Z-machine story files, such as Zork, in the dfrotz interpreter."""
