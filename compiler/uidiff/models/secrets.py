"""Keeping keys out of messages, logs and saved replies."""

import base64
import json
import logging
import re
from urllib.parse import parse_qsl, quote, unquote, urlsplit

_MASK = "***"
_SECRET_NAME = re.compile(r"key|token|secret|sig|pass|auth|code", re.IGNORECASE)
_LOGGERS = ("httpx", "httpx2", "openai", "openai._base_client")  # they name each request's address
_LONG = 16


class Secrets(logging.Filter):
    """A key, and whatever in a server's address may be one."""

    def __init__(self, key: str, url: str) -> None:
        super().__init__()
        address = urlsplit(url)
        user, password = unquote(address.username or ""), unquote(address.password or "")
        secrets = [key, password or user]
        secrets += [
            value for name, value in parse_qsl(address.query) if _SECRET_NAME.search(name) or len(value) >= _LONG
        ]
        secrets += [unquote(part) for part in address.path.split("/") if len(part) >= _LONG]
        if user or password:
            secrets.append(base64.b64encode(f"{user}:{password}".encode()).decode())
        variants = {form for each in secrets if each for form in _variants(each)}
        self._variants = sorted(variants, key=len, reverse=True)

    def hide(self, message: str) -> str:
        for secret in self._variants:
            # A placeholder such as "x" is hidden only where it stands alone.
            message = re.sub(re.escape(secret) if len(secret) >= 6 else rf"\b{re.escape(secret)}\b", _MASK, message)
        return message

    def hide_in_reply(self, reply: str) -> str:
        """Local servers take any word as a key, such as "none" or "EMPTY". Hiding those would change answers."""
        for secret in self._variants:
            if len(secret) >= 12 or (len(secret) >= 6 and not secret.isalpha()):
                reply = reply.replace(secret, _MASK)
        return reply

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = self.hide(record.getMessage()), None
        return True

    def guard_logs(self) -> None:
        for name in _LOGGERS:
            logging.getLogger(name).addFilter(self)

    def release_logs(self) -> None:
        for name in _LOGGERS:
            logging.getLogger(name).removeFilter(self)


def _variants(secret: str) -> set[str]:
    return {secret, quote(secret, errors="replace"), quote(secret, safe="", errors="replace"), json.dumps(secret)[1:-1]}
