"""Plays a compiled world and tells the player what happened."""
