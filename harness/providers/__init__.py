"""Model providers, each importing its SDK on use."""
