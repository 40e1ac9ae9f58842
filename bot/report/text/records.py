"""Lines of structured logs, in logfmt or JSON, whole or cut short."""

import re
from functools import cached_property

from bot.documents import Section
from bot.report.errors.messages import MAX_TEXT, Message, error_rules, stated
from bot.report.packs.patterns import Words

_MAX_SEARCHED = 4000
_FIELD = re.compile(
    r"""(?:(?<!\S)([\w.@]++)=|"([\w.@]++)" ?: ?)(?:"((?:[^"\\]|\\.)*+)"?|(?=\{)|([^\s,}]++))""", re.ASCII
)
_ESCAPE = re.compile(r"\\(.)")
_NOTHING = ("", "null", "nil", "<nil>", "none", "false", "true")


class RecordKeys(Section):
    level: Words = ()
    message: Words = ()
    error: Words = ()
    failing: Words = ()

    @cached_property
    def marker(self) -> re.Pattern[str]:
        """Finds a key that only a record has. It looks back from the rarer sign."""
        keys = [re.escape(key) for key in (*self.level, *self.error)]
        behind = "|".join(f'(?<={key}=)|(?<="{key}":)' for key in keys)
        return re.compile(f"[=:](?i:{behind or '(?!)'})")


def read_record(text: str, keys: RecordKeys, *, failing: bool) -> tuple[bool, Message | None] | None:
    """Whether a record is an error's, and its message. None if the line is no record.

    `failing` says that the line's prefix gave the level of an error, as console encoders do.
    """
    level = said = error = ""
    in_error, first = False, len(text)
    for found in _FIELD.finditer(text, 0, _MAX_SEARCHED):
        key, value = (found[1] or found[2]).lower(), _first_line(found[3] or found[4] or "")
        first = min(first, found.start())
        if key in keys.level:
            level = level or value.lower()
        elif key in keys.error and not error:
            # An error may be an object, which has a message of its own.
            in_error, error = found.lastindex in (1, 2), "" if value.lower() in _NOTHING else value
        elif key in keys.message and in_error:
            in_error, error = False, value
        elif key in keys.message:
            said = said or value
    if level.isalnum() and (said or error):
        if level not in keys.failing:
            return False, None
    elif error and failing:
        said = said or text[:first].strip('{" \t').rpartition("\t")[2]
    # With no level, JSON that has these keys is more often a response.
    elif not (error and said) or '":' in text:
        return None
    whole = (error if said in error else said if error in said else f"{said}: {error}")[:MAX_TEXT]
    return True, None if error_rules().harmless.search(whole) else stated(whole)


def _first_line(value: str) -> str:
    return _ESCAPE.sub(r"\1", value.partition("\\n")[0].removesuffix("\\r")).strip()
