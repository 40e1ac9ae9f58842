"""Cutting a comment down to a short quote that stands alone."""

import re
from collections.abc import Sequence

from bot.answers.sentences import Sentence
from bot.answers.statements import adds_nothing, is_aside
from bot.report.secrets import redact
from bot.report.text.references import references_in

MAX_LENGTH = 300
_MAX_MARKDOWN = 700
"""A longer sentence will not fit in a quote, even without its links."""
_MAX_BLOCK_LINES = 4
_MIN_NEIGHBOUR_WORDS = 3

_IMAGE = re.compile(
    r"!\[[^\]\n]*\]\([^)\n]*\)|<(?:img|video)\b[^>]*>|</?(?:details|summary|br|p|b|div)>", re.I
)
_LINK = re.compile(r"\[([^\]\n]{1,200})\]\((\S{1,500}?)\)")
_COMMIT = re.compile(r"https?://\S+/commit/([0-9a-f]{7})[0-9a-f]*")
_OPENING = re.compile(
    r"^(?:(?:[-*+]|\d[.)]|#+)(?: +|$)"
    r"|(?:@[\w-]+|(?:hi|hello|hey|ah|oh|yeah|yep|yes|ok|okay|btw|fyi|hmm+|well)\b"
    r"|closing(?: this)?(?=,)"
    r"|(?:thanks|thank you|sorry)(?: about that| for [\w ]{1,30})?(?= ?[,!-]))[\s,:!.—-]*)+",
    re.I,
)
_DECORATION = re.compile(r"\*\*(?=\S)([^*`]+)\*\*|(?<!\S):[a-z_+]+:(?!\S)")
# What is left of "@ann seems right" without the name is no sentence.
_FRAGMENT = re.compile(r"^(?:http|i\.e\.|(?:seems|can|is|has|will|and) )|(?<!\w)@\w")
_BARE_LINK = re.compile(r"\[(?:here|this|ref|link|there)\]\((?!\S+/(?:issues|pull)/\d)", re.I)
_DASH = re.compile(r" (?:--?|—) ")
_LEANS_BACK = re.compile(
    r"(?:so|but|however|otherwise|also|alternatively|instead|then|and|or|that|these|those|they|therefore)\b",
    re.I,
)
_POINTS_AWAY = re.compile(
    r"\b(?:above|below|(?:the|with) following|as follows|like (?:this|so)|like$"
    r"|(?:see|from|it|exists|implemented|documented) here|attached|this (?:file|link|page|doc))\b|:$",
    re.I,
)


def excerpt(sentences: Sequence[Sentence], key: int, repo: str | None) -> str | None:
    """The `key` sentence, with as many of its neighbours as help and fit. None if it cannot stand alone."""
    start = max(key - 2, 0)
    sentences, key = sentences[start : key + 3], key - start
    texts = [_text_of(each, repo) for each in sentences]
    # A sentence that runs on after a code block is only the end of one.
    for k, text in enumerate(texts[1:], 1):
        if text and sentences[k - 1].block and sentences[k].text.lstrip("_*")[:1].islower() and k <= key:
            texts[k] = None
    quote = texts[key]
    if not quote or len(quote) > MAX_LENGTH:
        return None
    before = texts[key - 1] if key else None
    if before and _helps(before) and len(before) + len(quote) < MAX_LENGTH:
        quote = f"{_closed(before)} {quote}"
    elif _LEANS_BACK.match(quote) and key:
        return None
    for after in texts[key + 1 : key + 3]:
        if not after or not _helps(after) or len(quote) + len(after) + 2 > MAX_LENGTH:
            break
        quote = f"{_closed(quote)} {after}"
    return quote if redact(quote) == quote and len(quote) <= MAX_LENGTH else None


def tidy(text: str, repo: str | None) -> str:
    """Without greetings, pictures and markup. A link to an issue or a commit becomes its short name."""
    if len(text) > _MAX_MARKDOWN:
        return ""
    text = text.replace("```", "`")
    text = _LINK.sub(lambda link: link[2] if any(references_in(link[2])) else link[1], _IMAGE.sub("", text))
    for each in reversed([each for each in references_in(text) if each.is_link]):
        elsewhere = "" if each.repo == (repo or "").lower() else each.repo
        text = f"{text[: each.start]}{elsewhere}#{each.number}{text[each.end :]}"
    text = _DECORATION.sub(r"\1", _COMMIT.sub(r"\1", text))
    text = _OPENING.sub("", " ".join(text.split()))
    if repo:
        text = re.sub(
            rf"(?<![:\w] )https://\S+/{re.escape(repo)}/blob/\S+$|(?<=`) https://\S+/blob/\S+$", "", text
        )
    statement, *rest = _DASH.split(text, maxsplit=1)
    return statement if rest and is_aside(rest[0]) else text.strip()


def _text_of(sentence: Sentence, repo: str | None) -> str | None:
    """None where it depends on something that cannot be quoted with it."""
    text = tidy(sentence.text, repo)
    lines = [line.strip() for line in sentence.block.replace("\\\n", " ").splitlines() if line.strip()]
    lines = [line for line in lines if not line.startswith("# ")]
    # Code that depends on its indentation cannot be put on one line.
    if lines and len(lines) <= _MAX_BLOCK_LINES and not re.search(r"`|:\n[ \t]", sentence.block):
        code = " ".join(f"`{' '.join(line.split())}`" for line in lines)
        if len(text) + len(code) < MAX_LENGTH:
            return f"{text} {code}".strip()
    is_cut_short = bool(lines) and not text.endswith((".", "!"))
    return None if is_cut_short or _BARE_LINK.search(sentence.text) or _POINTS_AWAY.search(text) else text


def _helps(text: str) -> bool:
    is_fragment = len(text.split()) < _MIN_NEIGHBOUR_WORDS or _FRAGMENT.search(text)
    return not is_fragment and not adds_nothing(text)


def _closed(text: str) -> str:
    return text if text[-1] in ".!?:,;)。！，`" else f"{text}."
