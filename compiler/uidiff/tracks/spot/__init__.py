"""Two screenshots that differ in one property, or in nothing."""
