"""The flags, environment variables, options and pinned versions that a piece of advice names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# A value holds no path, address or shell syntax, and is too short for a credential.
_VALUE = r"-?[A-Za-z0-9](?:[\w.,:+-]{0,22}[A-Za-z0-9])?"
_END = r"(?![\w/=$@(*{<-]|[.:,+][\w/])"
_SETTING = re.compile(
    rf"(?<![\w/.=$-])(?:(?P<flag>--[a-z][a-z0-9_-]{{0,50}}[a-z0-9])(?:={_VALUE})?"
    rf"|(?P<variable>[A-Z][A-Z0-9]{{0,20}}_[A-Z0-9_]{{1,50}})=(?P<mark>[\"']?){_VALUE}(?::[A-Za-z]+)?(?P=mark)"
    r"|(?P<package>[A-Za-z][\w-]{1,40})(?:\[[\w,-]{1,20}\])?(?:==|<=|<|@)\d{1,4}(?:\.\d{1,4}){1,3}"
    rf"(?:\.?(?:post|rc|dev)\d{{1,3}})?){_END}"
)
_FLAG_VALUE = re.compile(rf" +{_VALUE}{_END}")
_SWITCH = re.compile(r"--(?:no|disable|enable|use|skip|enforce|allow|with|without)[-_]")
_PROSE_WORD = re.compile(
    r" +(?:a|an|the|and|or|but|so|then|to|in|into|on|at|as|for|from|with|when|while|if|which|that|this|it|i"
    r"|is|was|are|can|could|will|may|might|should|does|did|also|instead|first|now|here|too|seems?|makes?"
    r"|(?:option|flag|arg|param|setting|value|work|fix|solv|resolv|help)\w*)\b",
    re.I,
)
_SPOKEN_VALUE = re.compile(r"`? (?:\w+ )?to `?(-?\d{1,12}(?:\.\d{1,6})?)(?!\.?\w)")
_SPOKEN_PIN = re.compile(
    r"\b(?i:downgrad(?:e|ed|ing)|pin(?:ned|ning)?|roll(?:ed|ing)? back) (?:the |my |your )?"
    r"(?P<setting>`?(?!to\b|it\b|version\b|back\b)(?P<package>[A-Za-z][\w-]{1,40})`? (?:version )?"
    r"to (?:version )?`?v?\d{1,4}(?:\.\d{1,4}){1,3}(?:\.post\d)?)(?!\.?\w)"
)
_ASSIGNMENT = re.compile(r"`([\w.-]+(?: ?= ?|: )[^`]+)`")
_COMMAND = re.compile(r"\b(?:python[\d.]* +\S*[-./]|docker +run\b|\w+ +serve +\S+/|curl |git +\w+ |\./\w)")
_INSTALL = re.compile(r"\b(?:pip3?|conda|uv) +(?:pip +)?(?:install|add)\b")
_JOINER = re.compile(r"[\s`\"',+&\\]*(?:(?:and|export) )?[\s`\"']*")
_REMOVAL = re.compile(
    r"(?:\b(?:remov(?:e|ed|ing)|drop(?:ped|ping)?|delet(?:e|ed|ing)|omit(?:ting)?|without|unset(?:ting)?"
    r"|replac(?:e|ing)|instead of|avoid(?:ing)?|never (?:use|set|add|pass)"
    r"|(?:not|n['’]t) (?:us|set|add|pass)\w*|disabl(?:e|ed|ing)|turn(?:ed|ing)? off)\b|去掉|删除|删掉)"
    r"(?: (?:the|this|that|option|flag|argument|parameter|using|setting))*[\s`\"':]*$",
    re.I,
)


class Setting(NamedTuple):
    """One, or several that are to be used together."""

    text: str
    removes: bool = False
    """The advice is to drop it."""


def plain(text: str) -> str:
    return text.lower().replace("_", "-")


def names_in(text: str) -> frozenset[str]:
    """Without their values, spelled as `plain` spells them."""
    found = (each.groupdict() for pattern in (_SETTING, _SPOKEN_PIN) for each in pattern.finditer(text))
    return frozenset(plain(each.get("flag") or each.get("variable") or each["package"]) for each in found)


def settings_in(text: str) -> list[Setting]:
    """A whole command line has too many to tell which one matters."""
    if _COMMAND.search(text):
        return []
    pins = (Setting(pin["setting"].replace("`", "")) for pin in _SPOKEN_PIN.finditer(text))
    return [*_runs(text), *pins] or [
        Setting(found[1], _is_removed(text[: found.start()])) for found in _ASSIGNMENT.finditer(text)
    ]


def agrees_with(reply: str, advice: str) -> bool:
    """The reply adds and drops no setting or value that the advice does not."""
    return _parts(reply) <= _parts(advice)


def _parts(text: str) -> set[tuple[str, bool]]:
    return {
        (part, each.removes) for each in settings_in(text) for part in re.split("[ =<@]+", plain(each.text))
    }


def _runs(text: str) -> Iterator[Setting]:
    """Settings with nothing but "and" or punctuation between them make one."""
    installing = _INSTALL.search(text)
    run, end = None, 0
    for found in _SETTING.finditer(text):
        if installing and found["flag"] and found.start() > installing.start():
            continue
        written, stop = _with_value(found, text.count("`", 0, found.start()) % 2 == 1)
        if run and _JOINER.fullmatch(text, end, found.start()):
            run = Setting(f"{run.text} {written}", run.removes)
        else:
            if run:
                yield run
            run = Setting(written, _is_removed(text[end : found.start()]))
        end = stop
    if run:
        yield run


def _is_removed(before: str) -> bool:
    return bool(_REMOVAL.search(before[-60:]))


def _with_value(found: re.Match[str], code: bool) -> tuple[str, int]:
    """The setting and where it ends. Outside code, a word after a flag may be the rest of the sentence."""
    if found[0] == found["flag"]:
        text, end = found.string, found.end()
        value = _FLAG_VALUE.match(text, end)
        if value and (code or not (_SWITCH.match(found[0]) or _PROSE_WORD.match(text, end))):
            return f"{found[0]} {value[0].strip()}", value.end()
        if value := _SPOKEN_VALUE.match(text, end):
            return f"{found[0]} {value[1]}", value.end()
    return found[0], found.end()
