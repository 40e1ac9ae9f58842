"""A comment cut into sentences, and whether a sentence says that something worked."""

import re
from dataclasses import dataclass, replace

from bot.report.text.markdown import blocks_of

# What someone has to say comes before their log.
MAX_READ = 6000
MAX_SENTENCES = 25
MAX_SENTENCE = 300

_STRUCK_OUT = re.compile(r"~~[^~\n]+~~|(?<!\S)~(?![\s/\d])[^~\n]+(?<=\S)~(?![\w/])")
# None ends inside a code span, since half a command may be another command.
_SENTENCE_END = re.compile(
    r"(?:(?:(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)|(?<=[.!?]\)))[^\S\n]+|(?<=[。！？])|:\))"
    r"(?=(?:[^`\n]*+`[^`\n]*+`)*+[^`\n]*+$)|\n",
    re.I | re.M,
)
# Mail programs and older trackers break a sentence at the margin.
_WRAPPED = re.compile(r"(?<=[a-z,]) ?\n(?=[a-z]+[ ,.])(?!export |pip |python )")
_CLAUSE_END = re.compile(r"[,，] ?(?=(?:but|however)\b|但)", re.I)
# "If it still fails, try this" tells of no failure.
_CONDITION = re.compile(r"^if\b[^,]{0,120}, ?(?=(?:please|you can|try)\b)", re.I)

_SUCCESS = re.compile(
    r"\b(?:work(?:s|ed)\b(?! on (?:this|it|a fix))|work for me|(?:is|it'?s|it’s|now|it) working\b(?! on)"
    r"|(?:fix|solv|resolv)(?:e[sd]|e)? (?:it|this|that|the|my|our|mine|for)\b|did the trick|help(?:s|ed)\b"
    r"|(?:problem|issue|error|it)(?: is| was| has been|'s)? (?:now )?(?:solved|resolved|gone|disappear)"
    r"|(?:solved|resolved|fixed)(?: it)? (?:by|after|with) (?!#|https?:|pr\b)|went away|goes away"
    r"|(?:runs?|ran|running|start(?:s|ed)?|work) (?:fine|well|normally|successfully)|(?:this|that) was it"
    r"|(?:it|everything)(?: is|'s| was)? (?:ok|fine)\b|there (?:is|was) no (?:error|problem)"
    r"|no longer (?:occur|appear|crash|hang))"
    r"|解决了|已解决|可以解决|可以了|成功了|有效|好了|正常了",
    re.I,
)
_FAILURE = re.compile(
    r"(?:\b(?:can)?not|(?:n['’]|(?<=[ds])n)t|\bnever|\bno longer|\bneither|\bnone of \w+) (?:\S+ ){0,3}?"
    r"(?:work|help|fix|solv|resolv|chang|matter|run|start)"
    r"|\bstill\b|\bpersist|\b(?:error|issue|problem) remains"
    r"|\bno (?:luck|effect|difference|avail|use|change)\b|\buseless|\bunfortunately"
    r"|\b(?:same|similar) (?:error|issue|problem|bug|result)s? (?:occur|happen|remain|with|when|even)"
    r"|\b(?:exactly|also) (?:the )?same\b|\beven (?:with|after|if|when|though)\b"
    r"|\balready (?:tried|set|us|add)|\btried\b.{0,100}\bbut\b|没用|不行|无效|还是|仍然|依然|没有解决|未解决",
    re.I,
)
_QUESTION = re.compile(r"[?？吗]")
_HEDGE = re.compile(
    r"\b(?:if|whether|should|would|could|might|may|maybe|hope|hopefully|will|wonder|not sure|how|why|try"
    r"|only|used to|previously|before|sometimes|partially|kind of)\b(?!-)|'ll\b",
    re.I,
)

# The whole of a sentence that says "that worked" and credits nothing else.
_PLAIN_YES = re.compile(
    r"(?:@[\w-]+|\b(?:thanks?|thank you|thx|a lot|so much|very much|for (?:the|your) \w+|yes|yeah|ok|okay|oh"
    r"|wow|great|cool|awesome|perfect|indeed|really|hi|and|now|i can confirm|confirmed)\b|\W)*+"
    r"(?:(?:it|this|that|(?:the|this|your|my) (?:workaround|solution|method|suggestion|problem|issue|flag))"
    r"(?:'s|’s| is| was| has been| really| also| indeed| now)* )?"
    r"(?:works?|worked|working|solved|solves|resolved|resolves|fixed|fixes|helped|did the trick|was it)"
    r"(?: (?:it|(?:the|my|this) (?:problem|issue|error)|for (?:me|us)|now|fine|well|great|perfectly|too"
    r"|as well|like (?:a )?charm))*+(?:\W*$|\W+(?:thank|thx|but\b)|:)"
    r"|.{0,12}(?:解决了|已解决|可以了|成功了)(?!吗)",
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
        success = _SUCCESS.search(self.text)
        if not success or self.tells_of_failure or _QUESTION.search(self.text):
            return False
        lead = self.text[: success.start()]
        return not (_HEDGE.search(lead) or lead.endswith("to "))

    @property
    def is_plain_yes(self) -> bool:
        return bool(_PLAIN_YES.match(self.text)) and not _QUESTION.search(self.text)


@dataclass(frozen=True, slots=True)
class Remarks:
    sentences: tuple[Sentence, ...]
    """The writer's own."""
    quoted: str
    """What they quote from others, without the quotation marks."""


def read_remarks(body: str) -> Remarks:
    """In clauses, since "it starts, but it still hangs" tells of two outcomes."""
    whole = read_sentences(body)
    clauses = [clause for sentence in whole.sentences for clause in clauses_of(sentence)]
    return Remarks(tuple(clauses[:MAX_SENTENCES]), whole.quoted)


def read_sentences(body: str) -> Remarks:
    """Whole, as they would be quoted."""
    sentences: list[Sentence] = []
    quoted = []
    follows_words = False
    for role, text in blocks_of(body[:MAX_READ]):
        if role == "quote":
            quoted.append(text)
        elif role == "words":
            pieces = _SENTENCE_END.split(_WRAPPED.sub(" ", _STRUCK_OUT.sub("", text)))
            sentences += (Sentence(piece.strip()) for piece in pieces if piece.strip())
        else:
            before = sentences.pop() if follows_words and sentences else Sentence("")
            sentences.append(replace(before, block=text.strip()))
        follows_words = role == "words"
    return Remarks(tuple(sentences[:MAX_SENTENCES]), "\n".join(quoted))


def clauses_of(sentence: Sentence) -> list[Sentence]:
    *first, last = (_CONDITION.sub("", _cut(piece)) for piece in _CLAUSE_END.split(sentence.text))
    return [*map(Sentence, filter(None, first)), Sentence(last, sentence.block)]


def _cut(sentence: str) -> str:
    """At a space, since half a setting may be another setting."""
    sentence = sentence.strip()
    return sentence if len(sentence) <= MAX_SENTENCE else sentence[:MAX_SENTENCE].rpartition(" ")[0]
