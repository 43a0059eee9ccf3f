"""Players. They stand behind the firewall and see observations only."""
