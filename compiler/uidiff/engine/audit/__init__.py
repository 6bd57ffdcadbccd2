"""Evidence that a finished build is valid. A track chooses which of these checks to run, and on what."""
