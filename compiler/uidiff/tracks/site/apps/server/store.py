"""The database. A request holds the lock, and is one transaction."""

import sqlite3
import threading
from pathlib import Path

Row = sqlite3.Row
OF_RECORD = "record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE"
OF_USER = "user INTEGER NOT NULL REFERENCES users"

_SCHEMA = f"""
PRAGMA foreign_keys = ON;
PRAGMA synchronous = OFF; -- the database does not outlive the server
CREATE TABLE users (id INTEGER PRIMARY KEY, name TEXT, email TEXT UNIQUE, salt BLOB, hash BLOB, is_staff INTEGER);
CREATE TABLE sessions (token TEXT PRIMARY KEY, {OF_USER});
CREATE TABLE records (
    id INTEGER PRIMARY KEY AUTOINCREMENT, entity TEXT, title TEXT, text TEXT, fields TEXT, picture TEXT,
    owner INTEGER REFERENCES users, state TEXT, assignee INTEGER REFERENCES users
);
CREATE TABLE files (id INTEGER PRIMARY KEY, {OF_RECORD}, name TEXT, content BLOB);
"""


class Store:
    def __init__(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        self.lock = threading.Lock()
        self.connection = sqlite3.connect(path, check_same_thread=False)
        self.connection.row_factory = Row
        self.connection.executescript(_SCHEMA)

    def run(self, sql: str, *values: object) -> int:
        """Returns the id of the row that it inserted."""
        return self.connection.execute(sql, values).lastrowid or 0

    def all(self, sql: str, *values: object) -> list[Row]:
        return self.connection.execute(sql, values).fetchall()

    def one(self, sql: str, *values: object) -> Row | None:
        return next(iter(self.all(sql, *values)), None)

    def number(self, sql: str, *values: object) -> int:
        row = self.one(sql, *values)
        return int(row[0] or 0) if row else 0

    def name_of(self, user: int) -> str:
        return str(self.all("SELECT name FROM users WHERE id = ?", user)[0][0])
