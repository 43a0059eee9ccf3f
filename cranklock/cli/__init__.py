"""The command line: one module a command, each importing its work on use."""
