"""What can be known of a place from observations alone."""
