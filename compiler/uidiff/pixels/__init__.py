"""Image comparison."""
