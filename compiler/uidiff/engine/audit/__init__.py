"""Evidence that a finished build is sound. A track chooses which of these checks to run, and on what."""
