"""Players that use no model."""
