"""Spreads generation and episodes over processes or a Dask cluster, with the same results."""
