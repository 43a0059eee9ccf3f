"""Tests that an agent stays behind the firewall."""
