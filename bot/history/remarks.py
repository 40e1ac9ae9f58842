"""A comment cut into sentences, and whether a sentence says that something worked."""

import re
from dataclasses import dataclass

# What someone has to say comes before their log.
MAX_READ = 6000

_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[^\n`]*\n(.*?)(?:^[ \t]*(?:```|~~~)|\Z)", re.M | re.S)
_QUOTED = re.compile(r"^[ \t]*>.*", re.M)
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|~~[^~\n]+~~", re.S)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)\s+|(?<=[。！？])|\n")

_SUCCESS = re.compile(
    r"\b(?:work(?:s|ed)\b(?! (?:on (?:this|it|a fix)|by\b))|(?:is|it'?s|it’s|now) working\b(?! on)"
    r"|(?:fix|solv|resolv)e[sd] (?:it|this|that|the|my|our|mine|for)\b|did the trick|help(?:s|ed)\b"
    r"|(?:problem|issue|error|it)(?: is| was| has been|'s)? (?:now )?(?:solved|resolved|gone|disappear)"
    r"|(?:solved|resolved|fixed)(?: it)? (?:by|after|with) (?!#|https?:|pr\b)|went away|goes away"
    r"|(?:runs?|ran|running|start(?:s|ed)?) (?:fine|well|normally|successfully)|(?:this|that) was it)"
    r"|解决了|已解决|可以了|成功了|有效|好了|正常了",
    re.I,
)
_FAILURE = re.compile(
    r"(?:\bnot|n['’]?t|\bnever|\bno longer|\bneither|\bnone of \w+) (?:\w+ ){0,3}?"
    r"(?:work|help|fix|solv|resolv|chang|matter)"
    r"|\bstill\b|\bpersist|\bno (?:luck|effect|difference|avail|use|change)\b|\buseless|\bunfortunately"
    r"|\b(?:same|similar) (?:error|issue|problem|bug|result)s? (?:occur|happen|remain|with|when|even)"
    r"|\beven (?:with|after|if|when|though)\b|\balready (?:tried|set|us|add)|\btried\b.*\bbut\b"
    r"|没用|不行|无效|还是|仍然|依然|没有解决|未解决",
    re.I,
)
_DOUBT = re.compile(
    r"[?？吗]|\b(?:if|whether|should|would|might|may|maybe|hope|hopefully|will|wonder|not sure|how|why"
    r"|only|used to|previously|before|sometimes|partially|kind of)\b|'ll\b",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    block: str = ""
    """The fenced block that follows it."""

    @property
    def tells_of_failure(self) -> bool:
        return bool(_FAILURE.search(self.text))

    @property
    def tells_of_success(self) -> bool:
        return bool(_SUCCESS.search(self.text)) and not (self.tells_of_failure or _DOUBT.search(self.text))


@dataclass(frozen=True, slots=True)
class Remarks:
    sentences: tuple[Sentence, ...]
    """The writer's own."""
    quoted: str
    """What they quote from others, without the quotation marks."""


def read_remarks(body: str) -> Remarks:
    text = _HIDDEN.sub("", body[:MAX_READ].replace("\r", ""))
    quoted = "\n".join(line.lstrip("> \t") for line in _QUOTED.findall(text))
    parts = _FENCE.split(_QUOTED.sub("", text))
    sentences: list[Sentence] = []
    for prose, block in zip(parts[::2], [*parts[1::2], ""], strict=True):
        *first, last = [part.strip() for part in _SENTENCE_END.split(prose) if part.strip()] or [""]
        sentences += map(Sentence, first)
        if last or block:
            sentences.append(Sentence(last, block.strip()))
    return Remarks(tuple(sentences), quoted)
