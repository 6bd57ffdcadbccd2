"""RefCraft's 16 programmatic checks."""
