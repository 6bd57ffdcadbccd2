"""One package for each kind of benchmark. `base` says what a track supplies."""
