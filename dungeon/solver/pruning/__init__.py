"""Works out which moves and variables can matter to a shortest win."""
