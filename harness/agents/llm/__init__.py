"""Players that ask a language model, and the loop they share."""
