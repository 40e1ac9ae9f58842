"""Filling a template so that the page is one file, which loads nothing and runs only our script."""

import base64
import hashlib
import re
from typing import Any

import jinja2

from bot.backlog import wording
from bot.report.secrets import redact
from bot.triage.text.markdown import quote

_NUMBER = re.compile(r"#(\d+)")


def render(name: str, **values: Any) -> str:
    """The template `name`.html, with the style and the script of that name."""
    loader = jinja2.PackageLoader("bot.preview")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters["day"] = lambda time: f"{time.day} {time:%b %Y}"
    environment.filters |= {"counted": wording.counted, "masked": redact, "split_at_numbers": _NUMBER.split}
    environment.globals |= {"wording": wording, "quote": quote}
    style, script = (
        "\n".join(loader.get_source(environment, f"{part}.{kind}")[0] for part in ("shared", name))
        for kind in ("css", "js")
    )
    template = environment.get_template(f"{name}.html")
    return template.render(values, style=style, script=script, policy=_policy(style, script))


def _policy(style: str, script: str) -> str:
    """Only these very bytes may run, nothing may load, and no script may turn a string into HTML."""
    style_hash, script_hash = (
        base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in (style, script)
    )
    return (
        f"default-src 'none'; style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
    )
