"""A page's language, from its text or else from its `lang` attribute."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

UNKNOWN = "und"

_LEAST_BYTES = 60  # in UTF-8, where a Chinese character counts for three letters
_MOST_CHARACTERS = 20_000
_LEAST_CONFIDENCE = 0.6
_WORD = re.compile(r"[^\W\d_]")
_FILLER = re.compile(r"\b(lorem|ipsum|dolor sit|sit amet|consectetur|adipi\w+ing)\b", re.IGNORECASE)
_TAG = re.compile(r"\s*([a-z]{2,3})([-_][\w-]*)?\s*", re.IGNORECASE)


def detect_language(blocks: Iterable[str], declared: str) -> str:
    """A primary subtag such as `en`. Text decides where there is enough, since templates ship with `lang="en"`."""
    prose, length = [], 0
    for block in dict.fromkeys(blocks):
        if _WORD.search(block) and not _is_filler(block):
            prose.append(block[:_MOST_CHARACTERS])
            if (length := length + len(block)) > _MOST_CHARACTERS:
                break
    text = "\n".join(prose)
    if len("".join(_WORD.findall(text)).encode()) >= _LEAST_BYTES:
        language, confidence = _identifier().classify(text)
        if confidence >= _LEAST_CONFIDENCE and language not in ("la", "zxx"):
            return str(language)
    tag = _TAG.fullmatch(declared)
    return tag[1].lower() if tag else UNKNOWN


def _is_filler(block: str) -> bool:
    """Lorem ipsum, or the Latin that goes on after it."""
    if _FILLER.search(block):
        return True
    return block.isascii() and block.count(" ") >= 2 and _identifier().classify(block[:500])[0] == "la"


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # its model takes a second to load

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # Its three-letter codes are mostly dialects, which draw confidence away from their standard language.
    identifier.set_languages([code for code in identifier.labels if len(code) == 2 or code == "zxx"])
    return identifier
