"""The puzzle families, one module each. `registry` lists them."""
