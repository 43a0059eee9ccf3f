"""Many dungeons at once: the batch that a seed gives, and suites that can be sealed."""
