"""Finds the requests in a line of ordinary English, from engine 2 on."""
