"""Tells an author what is wrong with a world that loads."""
