"""Cranklock: unseen text dungeons, proven optima, audited runs."""
