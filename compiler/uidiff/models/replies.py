"""Reading a model's reply: its answer apart from its reasoning, and the JSON objects among its words."""

import json
import re
from typing import Any

_NAMES = ("think(?:ing)?", "thoughts?", "reasoning", "scratchpad", "inner_monologue")
_ANY_NAME = "|".join(_NAMES)
_TAGS = (
    # With or without a maker's name, as in <seed:think>.
    *((rf"<(?:\w+[:_])?{name}(?::\w+)?>", rf"</(?:\w+[:_])?{name}(?::\w+)?>") for name in _NAMES),
    (r"(?-i:\[THINK\])", r"(?-i:\[/THINK\])"),  # Mistral
    ("◁think▷", "◁/think▷"),  # Kimi
    (  # special tokens, such as <|think|>, <|begin_of_thought|> and Cohere's <|START_THINKING|>
        rf"<\|(?:(?:begin|start)(?:_of)?_)?(?:{_ANY_NAME})(?:_begin|_start)?\|>",
        rf"<\|(?:(?:/|end(?:_of)?_)(?:{_ANY_NAME})|(?:{_ANY_NAME})_end)\|>",
    ),
    (r"\AHere are my reasoning steps:", r"\[BEGIN FINAL RESPONSE\]"),  # Apriel
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"<\|channel>thought", r"<channel\|>"),  # Gemma
    ("<unused94>(?:thought)?", "<unused95>"),
    (  # gpt-oss, with its special tokens and without
        r"(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>|\A(?-i:analysis(?=[A-Z]))",
        r"(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>final(?: ?<\|constrain\|>\w+)?<\|message\|>"
        "|assistantfinal",
    ),
)
# A tag within these belongs to the page that is quoted or written.
_QUOTED = (
    r"""(?<![a-z0-9])(?P<quote>["'`])(?:\\.|(?!(?P=quote))[^\\\n]){1,300}(?P=quote)(?![a-z0-9])""",
    r"“[^“”\n]{1,300}”|‘[^‘’\n]{1,300}’|「[^「」\n]{1,300}」|«[^«»\n]{1,300}»",
    r"```\w*\n(?s:(?!```).)*+```(?!\w)",
    r"<(?P<element>write|edit|find|run|html)(?:_files?)?[\s>](?s:(?!</?(?P=element)(?:_files?)?[\s>]).)*+</",
)
_PIECE = re.compile(
    "|".join(
        [
            *_QUOTED,
            *(f"(?P<opening{n}>{opening})|(?P<closing{n}>{closing})" for n, (opening, closing) in enumerate(_TAGS)),
        ]
    ),
    re.IGNORECASE,
)
_CLOSINGS = [re.compile(closing, re.IGNORECASE) for _, closing in _TAGS]
_SENTENCE_END = re.compile(r"(?:\n|\D[.!?]|[。！？>]) *\Z")
_WRAPPED = re.compile(
    r"(?:<(?:answer|response)>|<\|(?:begin_of_solution|begin_of_box|start_response)\|>)(.*)"
    r"(?:</(?:answer|response)>|<\|(?:end_of_solution|end_of_box|end_response)\|>)"
    r"|(.*)(?:<\|return\|>|\[END FINAL RESPONSE\]\s*(?:<\|end\|>)?)",
    re.IGNORECASE | re.DOTALL,
)

_START = re.compile(r'\{\s*"')
_LAST_CHARACTERS = 100_000
_MAX_FALSE_STARTS = 500  # each can cost a pass over the text


def split_reasoning(reply: str) -> tuple[str, str]:
    """The answer, and the reasoning. Some chat templates write the opening tag themselves, so it may be absent."""
    answer, thoughts, _ = _split(reply)
    if wrapped := _WRAPPED.fullmatch(answer.strip()):
        answer = wrapped[1] or wrapped[2] or ""
    return answer.strip(), "\n".join(filter(None, thoughts)).strip()


def ends_in_thought(reply: str) -> bool:
    return not _split(reply)[2]


def _split(reply: str) -> tuple[str, list[str], bool]:
    """The last text outside the reasoning, all else, and whether the reasoning ended."""
    thoughts: list[str] = []
    mentioned, answer = set(), ""
    start = position = 0
    while piece := _PIECE.search(reply, position):
        position, name = piece.end(), piece.lastgroup or ""
        if not name.startswith(("opening", "closing")):
            continue
        kind, before = int(name[len("opening") :]), reply[max(start, piece.start() - 200) : piece.start()]
        if name.startswith("closing"):
            is_in_a_sentence = re.search(r"\w \Z", before) and re.match(r" [a-z]|[.,]", reply[position : position + 2])
            if kind in mentioned or is_in_a_sentence:
                mentioned.discard(kind)
                continue
            thoughts += [answer, reply[start : piece.start()]]
            answer = ""
        elif before.strip() and (piece[0].startswith("[") or not _SENTENCE_END.search(before)):
            mentioned.add(kind)
            continue
        else:
            if (text := reply[start : piece.start()]).strip():
                thoughts, answer = [*thoughts, answer], text
            if not (closing := _CLOSINGS[kind].search(reply, position)):
                return "", [*thoughts, answer, reply[position:]], False
            thoughts.append(reply[position : closing.start()])
            position = closing.end()
        start = position
    return (reply[start:], [*thoughts, answer], True) if reply[start:].strip() else (answer, thoughts, True)


def json_objects(text: str) -> list[dict[str, Any]]:
    """The outermost whole objects, in order, with their own keys in lower case."""
    text, decoder = text[-_LAST_CHARACTERS:], json.JSONDecoder(strict=False)
    found, position, false_starts = [], 0, 0
    while start := _START.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
            found.append(lower_keys(value))
        except (ValueError, RecursionError):
            position, false_starts = start.end(), false_starts + 1
            if false_starts > _MAX_FALSE_STARTS:
                return []  # the last object is out of reach, and an earlier one must not stand in for it
    return found


def lower_keys(value: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): each for key, each in value.items()}
