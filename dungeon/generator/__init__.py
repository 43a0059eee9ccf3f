"""Makes fresh dungeons from a seed: a causal structure, then a map, then the words."""
