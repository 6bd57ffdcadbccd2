"""Other people's sets as builds, and other harnesses' replies as answer files."""
