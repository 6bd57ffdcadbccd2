"""A seeded synthesiser of static Tailwind pages: the corpus that needs no data."""
