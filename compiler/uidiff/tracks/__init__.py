"""One package for each kind of benchmark."""
