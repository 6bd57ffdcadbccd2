"""A compiler for benchmarks of models that look at, repair and build web pages."""
