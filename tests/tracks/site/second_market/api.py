"""Greenfold Market again, from its requirements document: a JSON API for client.js, with its data in memory."""

import hashlib
import json
import os
import re
import secrets
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

KEEPER, TOBIAS = "Dario Farrant", "Tobias Dunmore"
FIELDS = {
    "stall": {"Batch name": str, "Tasting note": str, "Aisle": str, "Unit price": float, "Portions": int},
    "growers": {"Farm": str, "Description": str, "Miles away": int},
}
SEEDS = [
    ("stall", "Damson layer cake", "Tart fruit between soft almond sponges.", "Bakery", 12.5, 6),
    ("stall", "Cloudy apple juice", "Pressed from windfalls and nothing else.", "Pantry", 3.8, 24),
    ("stall", "Leek and barley broth", "Simmered slowly with thyme.", "Ready meals", 5.2, 15),
    ("stall", "Wood-fired flatbread", "Blistered crust with wild garlic.", "Bakery", 6, 10),
    ("stall", "Roast root supper", "Parsnip and beet with a mustard glaze.", "Ready meals", 7.4, 8),
    ("stall", "Hillside espresso beans", "Dark and sweet with a cocoa finish.", "Pantry", 9, 20),
    ("growers", "Cold Ash Orchard", "Forty old varieties on a south slope.", 6),
    ("growers", "Millrace Grains", "Stone-ground flour from their own wheat.", 11),
    ("growers", "Fernhollow Foragers", "Whatever the woods offer this week.", 4),
]
users, tokens, things = {}, {}, {}
ids, order_numbers, lock = count(1), count(1001), threading.Lock()


class Refused(Exception):
    pass


def require(condition, message):
    if not condition:
        raise Refused(message)


def hashed(password, salt):
    return hashlib.pbkdf2_hmac("sha256", password.encode(), salt, 1000)


def register(name, email, password, role="Shopper"):
    salt = secrets.token_bytes(8)
    users[email] = {"name": name, "role": role, "salt": salt, "hash": hashed(password, salt), "crate": {}, "orders": []}


def add_thing(kind, values, owner):
    key = str(next(ids))
    things[key] = {"id": key, "kind": kind, "values": values, "owner": owner, "files": [], "reviews": []}
    return key


def log_in(_, email, password):
    user = users.get(email.lower())
    require(user and user["hash"] == hashed(password, user["salt"]), "Wrong email or password.")
    tokens[token := secrets.token_hex()] = user
    return token


def sign_up(_, name, email, password):
    checks = {
        "Full name is required.": name.strip(),
        "Enter a valid email address.": re.fullmatch(r"\S+@\S+\.\S+", email),
        "That email is already registered.": email.lower() not in users,
        "Use at least 8 characters.": len(password) >= 8,
    }
    if failed := [message for message, holds in checks.items() if not holds]:
        raise Refused(*failed)
    register(name, email.lower(), password)
    return log_in(None, email, password)


def state(user):
    me = user and {key: user[key] for key in ("name", "role", "crate", "orders")}
    is_keeper = user and user["role"] == "Market keeper"
    accounts = [[one["name"], email, one["role"]] for email, one in users.items()] if is_keeper else None
    return {"me": me, "things": things, "accounts": accounts}


def save(user, kind, key, typed):
    values, problems = {}, []
    for label, read in FIELDS[kind].items():
        if not (text := typed[label].strip()):
            problems.append(f"{label} is required.")
        elif read is not str and not re.fullmatch(r"\d+" if read is int else r"\d+(\.\d\d?)?", text):
            problems.append(f"{label} must be {'a whole number' if read is int else 'an amount'}, 0 or more.")
        else:
            values[label] = read(text)
    if problems:
        raise Refused(*problems)
    if not key:
        return add_thing(kind, values, user["name"])
    things[key]["values"] = values
    return key


def delete(_, key):
    del things[key]
    for user in users.values():
        user["crate"].pop(key, None)


def attach(_, key, name, data):
    things[key]["files"].append({"name": name, "data": data})


def review(user, key, text):
    require(text.strip(), "Write something first.")
    things[key]["reviews"].append([user["name"], text])


def put(user, key, quantity):
    require(quantity.isdecimal() and int(quantity), "Enter a whole number, 1 or more.")
    wanted = user["crate"].get(key, 0) + int(quantity)
    require(wanted <= things[key]["values"]["Portions"], "Not enough in stock.")
    user["crate"][key] = wanted


def remove(user, key):
    del user["crate"][key]


def order(user, point):
    require(point.strip(), "Collection point is required.")
    lines = [(things[key]["values"], quantity) for key, quantity in user["crate"].items()]
    require(all(values["Portions"] >= quantity for values, quantity in lines), "Not enough in stock.")
    for values, quantity in lines:
        values["Portions"] -= quantity
    total = sum(values["Unit price"] * quantity for values, quantity in lines)
    user["orders"].append([next(order_numbers), [values["Batch name"] for values, _ in lines], point, total])
    user["crate"] = {}


def log_out(_, token):
    tokens.pop(token)


OPEN, KEEPERS = (state, log_in, sign_up), (save, delete, attach)
CALLS = {call.__name__: call for call in (*OPEN, *KEEPERS, review, put, remove, order, log_out)}


class Api(SimpleHTTPRequestHandler):
    def do_POST(self):
        call, user = CALLS[self.path.removeprefix("/api/")], tokens.get(self.headers["Authorization"])
        arguments = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            require(user or call in OPEN, "Please log in first.")
            require(call not in KEEPERS or user["role"] == "Market keeper", "You may not do that.")
            with lock:
                status, body = 200, json.dumps(call(user, *arguments))
        except Refused as refused:
            status, body = 400, json.dumps(refused.args)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())


if __name__ == "__main__":
    register(KEEPER, "dario@greenfoldmarket.example", "juniper-758", "Market keeper")
    register("Imani Ashgrove", "imani@greenfoldmarket.example", "walnut-267")
    register(TOBIAS, "tobias@greenfoldmarket.example", "pebble-118")
    for kind, *values in SEEDS:
        add_thing(kind, dict(zip(FIELDS[kind], values, strict=True)), KEEPER)
    things["1"]["reviews"].append([KEEPER, "Best eaten on the day you collect it."])
    users["tobias@greenfoldmarket.example"]["crate"]["1"] = 1
    ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Api).serve_forever()
