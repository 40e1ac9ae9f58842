"""What stays the same when one bug strikes on another machine, or in another version."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence

from bot.report.model import Frame
from bot.report.text.messages import Message, error_rules

_VARYING = re.compile(
    r"""(?P<url>\b[a-z]{2,8}://[^\s'"]++)
    |(?P<path>(?<![\w>)\]/.])(?:[A-Za-z]:\\|~?/|(?<!module\ ['"])(?<!resolve\ ['"])\.\.?/)
        [\w.+@~=,-]++[/\\][^\s'"`:()\]]*+
        |(?<=['"])(?:[A-Za-z]:[\\/]|/(?:Users|home|Volumes)/)[^'"]++(?=['"])
        |(?<![\w.-])(?:[\w.-]++(?<=\.tmp)|\.?te?mp[.-]\w{6,}+))
    |(?P<email>(?<![\w.+-])[\w.+-]++@[A-Za-z][\w-]*+\.[a-z][\w.]*+)
    |(?P<host>(?<![\w.-])(?:localhost|(?:[a-z0-9-]++\.)++(?<!java\.)(?:com|org|net|io|local|internal|lan))
        (?![\w-]|\.\w)(?::\d++)?)
    |(?<![A-Za-z0-9])(?:
        (?P<kept>
            (?i:status|(?:status|exit|error|return)?code|errno|(?:win)?error
                |exit(?:ed)?(?:\ with)?|signal|http(?:/[\d.]++)?
                |returned|rc|retval|sqlstate|hresult|response|success)
            [\ :=(\["']{1,3}+(?:-?\d{1,10}+(?![\w]|\.\d)|0x[0-9a-fA-F]{1,8}+\b)
            |[45]\d\d(?=:?\ \(?[A-Z][a-z])|(?<=^\()\d{3,4}(?=,\ b?['"])
            |0x(?:[cC]000|800[0-9])[0-9a-fA-F]{4}\b|ORA-\d++
        )
        |(?P<id>veth[0-9a-f]{7}|(?<=\$)(?:Proxy|Lambda\$?)\d++
            |[0-9a-fA-F]{8}-[0-9a-fA-F-]{27}|tmp[a-z0-9_]{8}\b|(?=[a-f]*+\d)(?=\d*+[a-f])[0-9a-f]{7,}+(?![g-z])
            |(?<=\w[@{])[0-9a-f]{5,8}+\b)
        |(?P<time>(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),?\ )?(?:\d\d?\ )?
            (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\ ++\d[\d,:\ ]*\d
            |\d{4}-\d\d-\d\d[T\ ][\d:.]++(?:Z|[+-][\d:]++)?|(?:[\d.]++(?:[mnµu]?s|[hm]))++\b)
        |(?P<address>0x[0-9a-fA-F]++)
        |(?P<ip>\d{1,3}(?:\.\d{1,3}){3}(?::\d++)?
            |(?=[0-9a-f:]{0,30}\d)[0-9a-f]{4}:(?:[0-9a-f]{0,4}+:){2,8}[0-9a-f]++)
        |(?P<size>\d++(?:\.\d++)?\ ?(?:[KMGT]i?B|bytes)\b)
        |(?P<num>(?<!\w)-\d++(?:\.\d++)*+|\d++(?:\.\d++)*+(?:e[+-]?\d++)?)
    )""",
    re.VERBOSE,
)
_STATUS = re.compile(
    r"(?<![\d.]:)(?:4(?:0\d|1[0-8]|2[2-9])|50[0-4])"
    r"(?![\w.]\w|\w| (?!from|for|on|when|while|instead|error|response|status)[a-z])"
)
_HTTP = re.compile(
    r"(?i:http|\brespon[sd]|\b(?:request|upload|download|fetch|login) failed"
    r"|\bserver (?:returned|replied|answered|sent))|\b(?:GET|POST|PUT|API)\b"
)
# By chance an id is all digits, or has a dash in it, and a host goes by its name or its address.
_ALIKE = re.compile(r"<(?:id|num|address|ip|host)>(?:[-_:]?<(?:id|num)>)*+")
_NUMBERS = re.compile(r"[\[(]<num>(?:, ?<num>)*+,?[\])]")
_CODE = re.compile(r"`[^`]++`")
_WORD = re.compile(r"[^\W\d]{2,}")
_PLACEHOLDER = re.compile(r"<(?:url|path|email|id|address|ip|host|time|size|num|shape|code)>")
_FILE = re.compile(r"`[^`\s]*\.(?:py|pyi|rs|[jt]sx?|java|cs|go|rb)`")
# Kubernetes leaves vowels out of the names that it generates.
_POD_SUFFIX = re.compile(
    r"-(?:[0-9a-f]{8,10}-[a-z0-9]{5}|(?=[a-z]{0,4}\d)(?=\d{0,4}[a-z])[b-df-hj-np-tv-xz24-9]{5})\b"
)
_DASHED_TOKEN = re.compile(r"(?<![\w-])(?![a-z]{2,}+[_-])[A-Za-z0-9_-]{20,}+")
_BASE64 = re.compile(r"(?<![\w+/])(?=[A-Za-z+/]*+\d)[A-Za-z0-9+/]{15,}+={1,2}(?![^\s'\",.)])")
_LIBRARY = re.compile(r"(?<![^\s'\"])/[\w./+-]*/(?=lib[\w+-]++\.so[\d.]*+: cannot open)")
_TOKEN = re.compile(r"(?<![A-Za-z0-9])[A-Za-z0-9]{8,}+")
_SYLLABLE = re.compile(r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])|\d++")
_VOWEL = re.compile("[aeiouAEIOU]")
_MANY_RUNS = 5
_QUOTES = str.maketrans("", "", "'\"`‘’“”«»\\")

_MAX_TEMPLATE = 200
_FEW_WORDS = 2
# More frames would tell more bugs apart, but callers change between versions.
_FRAMES, _FRAMES_IF_GENERIC = 1, 3


def template_of(message: Message, *, without_names: bool = False) -> str:
    """The message with typed placeholders, and without the advice that follows it."""
    detail = error_rules().incidental.sub("", " ".join(message.detail.split()))
    if tail := error_rules().tails.search(detail):
        detail = detail[: tail.start()]
    if without_names or (message.about_input and message.decisive):
        # A compiler's crash is the same bug whatever the reporter's code calls things.
        detail = _CODE.sub("<code>", detail).partition("{")[0] or detail
    elif message.about_input:
        detail = _FILE.sub("<path>", detail)
    detail = _LIBRARY.sub("", _POD_SUFFIX.sub("-<id>", detail))
    detail = _BASE64.sub("<id>", detail) if "=" in detail else detail
    detail = _DASHED_TOKEN.sub(lambda token: "<id>" if _is_url_safe_id(token[0]) else token[0], detail)
    detail = _TOKEN.sub(lambda token: "<id>" if _is_random(token[0]) else token[0], detail)
    template = _VARYING.sub(_placeholder, detail)
    return _NUMBERS.sub("<shape>", template)[:_MAX_TEMPLATE].rstrip(". ")


def _placeholder(found: re.Match[str]) -> str:
    is_status = found["num"] and _STATUS.match(found.string, found.start()) and _HTTP.search(found.string)
    return found[0] if found["kept"] or is_status else f"<{found.lastgroup}>"


def _is_url_safe_id(token: str) -> bool:
    joined = token.replace("-", "").replace("_", "")
    is_mixed = not (joined.islower() or joined.isupper())
    return is_mixed and len(joined) < 2.1 * len(_SYLLABLE.findall(joined)) and _is_random(joined)


def _is_random(token: str) -> bool:
    """Beside a name, a generated token has few vowels, or changes often between digits and letter cases."""
    if token.isdigit() or token.startswith("0x") or (token.isalpha() and token[1:].islower()):
        return False
    runs = [len(run) for run in _SYLLABLE.findall(token)]
    if token.isalpha():
        return len(runs) >= _MANY_RUNS and len(token) < 2.2 * len(runs)
    if len(runs) >= _MANY_RUNS and len(token) < 2.8 * len(runs) and max(runs) <= 3 + len(token) // 8:
        return True
    return len(runs) > 2 and len(token) >= 12 and 8 * len(_VOWEL.findall(token)) <= len(token)


def template_pieces(template: str) -> list[str]:
    """The text between its placeholders."""
    return _PLACEHOLDER.split(template)


def template_words(template: str) -> list[str]:
    return _WORD.findall(_PLACEHOLDER.sub("", template))


def is_generic(template: str) -> bool:
    words = template_words(template)
    if len(words) <= _FEW_WORDS and not any("_" in word for word in words):
        return True
    return bool(error_rules().generic.search(template))


def fingerprint_of(sort: str, template: str, frames: Sequence[Frame], generic: bool) -> str:
    own = [frame for frame in frames if frame.own]
    places = Counter(map(_place, own or frames))
    cycle = sorted(place for place, count in places.items() if count > 1)
    if not (cycle and error_rules().overflows.search(f"{sort} {template}")):
        cycle = []
    depth = _FRAMES_IF_GENERIC if generic else _FRAMES if own else 0
    parts = [
        error_rules().same_type.get(sort, sort),
        _ALIKE.sub("<id>", template.translate(_QUOTES)),
        *(cycle or list(places)[:depth]),
    ]
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]


def _place(frame: Frame) -> str:
    """A function with its namespace needs no file, which only a build with symbols prints."""
    # Files move between folders more often than they are renamed.
    file = "" if frame.function.count(".") > 1 else frame.file.rpartition("/")[2]
    return f"{file}:{frame.function}"
