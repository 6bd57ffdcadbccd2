"""A web application that needs only Python's standard library. `app.json` says what it holds and does."""
