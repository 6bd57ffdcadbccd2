"""Signing up, logging in and out, and the staff's list of accounts."""

import hashlib
import hmac
import re
import secrets

from .frame import App, Page, Redirect, Reply, Request, Route
from .markup import errors, field, form, h, lines

_SHORTEST_PASSWORD = 8


def _hashed(password: str, salt: bytes) -> bytes:
    return hashlib.scrypt(password.encode(), salt=salt, n=2**13, r=8, p=1)


def _add(app: App, name: str, email: str, password: str, is_staff: bool) -> int:
    salt = secrets.token_bytes(16)
    sql = "INSERT INTO users (name, email, salt, hash, is_staff) VALUES (?, ?, ?, ?, ?)"
    return app.store.run(sql, name, email, salt, _hashed(password, salt), is_staff)


def seed(app: App) -> None:
    for key, account in app.about["accounts"].items():
        _add(app, account["name"], account["email"], account["password"], key == "staff")


def _entered(request: Request, user: int) -> Redirect:
    token = secrets.token_urlsafe()
    request.app.store.run("INSERT INTO sessions VALUES (?, ?)", token, user)
    return Redirect("/", session=token)


def _door(request: Request, title: str, button: str, problems: list[str], *first: object) -> Page:
    fields = (first, field("Email", "email", request["email"], "email"), field("Password", "password", kind="password"))
    words = h("div", h("h1", title), errors(problems), form(request.path, button, fields))
    content = h("section.door", words, h("img", src=request.app.about["picture"], alt=""))
    return Page(title, content, 422 if problems else 200, has_heading=True)


def log_in_page(request: Request, *problems: str) -> Page:
    return _door(request, "Welcome back", "Continue", list(problems))


def log_in(request: Request) -> Reply:
    user = request.app.store.one("SELECT * FROM users WHERE email = ?", request["email"].lower())
    password = request.values.get("password", "")
    if user is None or not hmac.compare_digest(user["hash"], _hashed(password, user["salt"])):
        return log_in_page(request, "Wrong email or password.")
    return _entered(request, user["id"])


def sign_up_page(request: Request, *problems: str) -> Page:
    return _door(request, "Join us", "Create account", list(problems), field("Full name", "name", request["name"]))


def sign_up(request: Request) -> Reply:
    email, password, problems = request["email"].lower(), request.values.get("password", ""), []
    if not request["name"]:
        problems.append("Full name is required.")
    if not re.fullmatch(r"[^@\s]+@[^@\s.]+(\.[^@\s.]+)+", email):
        problems.append("Enter a valid email address.")
    elif request.app.store.one("SELECT 1 FROM users WHERE email = ?", email):
        problems.append("That email is already registered.")
    if len(password) < _SHORTEST_PASSWORD:
        problems.append(f"Use at least {_SHORTEST_PASSWORD} characters.")
    if problems:
        return sign_up_page(request, *problems)
    return _entered(request, _add(request.app, request["name"], email, password, is_staff=False))


def log_out(request: Request) -> Redirect:
    request.app.store.run("DELETE FROM sessions WHERE token = ?", request.token)
    return Redirect("/", session="")


def staff_area(request: Request) -> Page:
    request.as_staff()
    about = request.app.about
    rows = [
        [h("b.title", name), h("span", email), h("span.chip", about["staff" if is_staff else "member"])]
        for name, email, is_staff in request.app.store.all("SELECT name, email, is_staff FROM users ORDER BY id")
    ]
    return Page("Accounts", lines(rows, "Nobody has signed up."))


ROUTES: list[Route] = [
    ("GET", "/log-in", log_in_page),
    ("POST", "/log-in", log_in),
    ("GET", "/sign-up", sign_up_page),
    ("POST", "/sign-up", sign_up),
    ("POST", "/log-out", log_out),
    ("GET", "/staff", staff_area),
]
