"""Running untrusted commands: what they see, how they end, and how a server among them is reached."""
