"""Prompts as sandboxed Jinja templates."""

from collections.abc import Mapping
from functools import cache, lru_cache

import yaml
from jinja2 import StrictUndefined, Template, TemplateSyntaxError, UndefinedError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from uidiff.core.errors import InputError
from uidiff.core.paths import shipped
from uidiff.spec.models import Spec


@cache
def shipped_prompts(shipped_spec: str) -> Mapping[str, str]:
    return dict(yaml.safe_load((shipped("specs") / f"{shipped_spec}.yaml").read_bytes())["prompts"])


def template_of(spec: Spec, name: str, shipped_spec: str) -> str:
    """The spec's own, or else that of the track's shipped spec."""
    return spec.prompts[name] if name in spec.prompts else shipped_prompts(shipped_spec)[name]


def render(name: str, template: str, **variables: object) -> str:
    """A template can reach nothing but these variables."""
    try:
        text = _compiled(template).render(variables).strip()
    except TemplateSyntaxError as error:
        remedy = "To keep {{, {% or {# as text, put it between {% raw %} and {% endraw %}."
        raise InputError(f"The {name} prompt has a mistake in line {error.lineno}: {error.message}. {remedy}") from None
    except UndefinedError as error:
        known = ", ".join(variables) or "no variables"
        raise InputError(f"The {name} prompt cannot be filled in: {error}. It may use {known}.") from None
    except Exception as error:  # an expression can fail in any way that Python can
        raise InputError(f"The {name} prompt cannot be filled in: {error}. Correct the template.") from None
    if not text:
        raise InputError(f"The {name} prompt is empty. Write in it what the model is to do.")
    return text


@lru_cache(maxsize=16)
def _compiled(template: str) -> Template:
    environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.globals.pop("lipsum")  # these two would give another prompt each time
    environment.filters.pop("random")
    return environment.from_string(template)
