"""The flags, environment variables and pinned versions that a comment puts forward."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bot.answers.sentences import MAX_SENTENCE, Remarks, Sentence
from bot.documents import Section
from bot.report.packs.loading import load
from bot.report.secrets import redact

MAX_SETTINGS = 3
"""More than this together are a command line rather than a piece of advice."""
_FEW_WORDS = 12
"""A line with no more characters than this beside its setting is a terse answer."""

# A value holds no path, address or shell syntax, and is too short for a credential.
_VALUE = r"-?[A-Za-z0-9](?:[\w.,:+-]{0,22}[A-Za-z0-9])?"
_END = r"(?![\w/=$@(*{<-]|[.:,+][\w/])"
_SETTING = re.compile(
    rf"(?<![\w/.=$-])(?:(?P<flag>--[a-z][a-z0-9_-]{{0,50}}[a-z0-9])(?:={_VALUE})?"
    rf"|(?P<variable>[A-Z][A-Z0-9]{{0,20}}_[A-Z0-9_]{{1,50}})=(?P<mark>[\"']?){_VALUE}(?::[A-Za-z]+)?(?P=mark)"
    r"|(?P<package>[A-Za-z][\w-]{1,40})(?:\[[\w,-]{1,20}\])?(?:==|<=|<|@)\d{1,4}(?:\.\d{1,4}){1,3}"
    rf"(?:\.?(?:post|rc|dev)\d{{1,3}})?){_END}"
)
_HINT = re.compile(r"--[a-z]|=[\w\"'-]|[<@]\d|\bv?\d+\.\d")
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
_COMMAND = re.compile(r"\b(?:python[\d.]* +\S*[-./]|docker +run\b|\w+ +serve +\S+/|curl |git +\w+ |\./\w)")
_INSTALL = re.compile(r"\b(?:pip3?|conda|uv) +(?:pip +)?(?:install|add)\b")
_BARE_LINE = re.compile(r"(?:\$ +)?(?:export +|--|[A-Z][A-Z0-9_]+=\S+$|[\w-]+[=<]=\S+$)")
_JOINER = re.compile(r"[\s`\"',+&\\]*(?:(?:and|export) )?[\s`\"']*")

_ADVICE = re.compile(
    r"\b(?:try|add(?:ing|ed)?|us(?:e|ing)|set(?:ting)?|pass(?:ing)?|specify(?:ing)?|append|export|install"
    r"|work ?around|downgrad\w+|pin|need|recommend|suggest|disabl(?:e|ing) |turn(?:ing)? off"
    r"|reduc(?:e|ing)|lower(?:ing)?|decreas(?:e|ing)|increas(?:e|ing)|solution)|试试|尝试|加上|添加|设置|降级",
    re.I,
)
_REMOVAL = re.compile(
    r"(?:\b(?:remov(?:e|ed|ing)|drop(?:ped|ping)?|delet(?:e|ed|ing)|omit(?:ting)?|without|unset(?:ting)?"
    r"|(?:not|n['’]t) (?:us|set|add|pass)\w*|disabl(?:e|ed|ing)|turn(?:ed|ing)? off)\b|去掉|删除|删掉)"
    r"(?: (?:the|this|that|option|flag|argument|parameter|using|setting))*[\s`\"':]*$",
    re.I,
)
_COMPLAINT = re.compile(
    r"\b(?:fail(?:s|ed)|crash(?:es|ed)|hangs|breaks|causes|leads to|(?:get|got|getting) \w+ \w*error"
    r"|results in|occurs|happens|reproduc\w+|not support\w*|unsupported|deprecated|by default|instead of"
    r"|(?:did|do|are|were) you|I(?: a|'|’)m using|I (?:use|used|set|tried)"
    r"|we (?:use|should|could)|also added)\b",
    re.I,
)


class _Excluded(Section):
    diagnostic: tuple[str, ...]
    dangerous: tuple[str, ...]
    personal: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Proposal:
    """Settings that are to be used together."""

    text: str
    names: frozenset[str]
    """Without their values, spelled as `plain` spells them."""
    removes: bool = False

    @property
    def packages(self) -> set[str]:
        return packages_in(f"pin {self.text}")

    @property
    def values(self) -> set[str]:
        """Pinned versions among them."""
        return set(re.split(r"[ =<@]+(?:to |version )*v?", plain(self.text))) - self.names

    @property
    def without_numbers(self) -> str:
        """Flags without their amounts. A variable's 0 or 1, and a version, are no amounts."""
        return re.sub(r"(--[\w-]+)[ =]-?[\d.]+(?!\S)", r"\1", self.text)


def plain(text: str) -> str:
    return text.lower().replace("_", "-")


def may_hold_setting(text: str) -> bool:
    """A cheap test that lets most comments go unread."""
    return bool(_HINT.search(text))


def names_in(text: str) -> frozenset[str]:
    """The name of every setting that `text` holds, proposed or not."""
    return frozenset(_name(found) for pattern in (_SETTING, _SPOKEN_PIN) for found in pattern.finditer(text))


def packages_in(text: str) -> set[str]:
    """Those whose version `text` pins."""
    pins = (*_SETTING.finditer(text), *_SPOKEN_PIN.finditer(text))
    return {_name(pin) for pin in pins if pin["package"]}


def is_dangerous(text: str) -> bool:
    return _holds_excluded(text, "dangerous")


def is_diagnostic(text: str) -> bool:
    return _holds_excluded(text, "diagnostic")


def _holds_excluded(text: str, sort: str) -> bool:
    """Any flag or assignment counts here, whatever its value."""
    settings = re.findall(r"(?<![\w-])(?:--[\w-]+(?:[ =][\w.]+)?|[A-Za-z_][\w.-]* ?= ?\S*)", text)
    return any(_excluded(sort).search(plain(setting)) for setting in settings)


def read_proposals(remarks: Remarks) -> list[Proposal]:
    """Each once, and none that only shows more of the failure."""
    proposals: dict[frozenset[str], Proposal] = {}
    for sentence in remarks.sentences:
        if not may_hold_setting(sentence.text + sentence.block):
            continue
        if sentence.tells_of_failure or (_COMPLAINT.search(sentence.text) and not sentence.tells_of_success):
            continue
        for proposal in proposals_in(sentence):
            proposals.setdefault(proposal.names, proposal)
    return [each for each in proposals.values() if not all(map(_excluded("diagnostic").search, _parts(each)))]


def proposals_in(sentence: Sentence) -> list[Proposal]:
    return [*_in_prose(sentence), *_in_block(sentence)]


def may_be_offered(proposal: Proposal) -> bool:
    return (
        len(proposal.names) <= MAX_SETTINGS
        and redact(proposal.text) == proposal.text
        and not any(map(_excluded("diagnostic", "dangerous", "personal").search, _parts(proposal)))
    )


def _parts(proposal: Proposal) -> list[str]:
    return re.split(r" (?=--|\S+[=<@])", plain(proposal.text))


def _in_prose(sentence: Sentence) -> Iterator[Proposal]:
    text = sentence.text
    if _COMMAND.search(text):
        return
    advised = sentence.tells_of_success or _ADVICE.search(_SETTING.sub("", text))
    bare = len(_SETTING.sub("", text)) < _FEW_WORDS
    yield from (proposal for proposal in _runs(text, code=False) if advised or bare or proposal.removes)
    for pin in _SPOKEN_PIN.finditer(text):
        yield Proposal(pin["setting"].replace("`", ""), frozenset({_name(pin)}))


def _in_block(sentence: Sentence) -> Iterator[Proposal]:
    """A block counts when it holds nothing but settings."""
    lines = [line.strip() for line in sentence.block.splitlines() if line.strip() and line[0] != "#"]
    if len(sentence.block) > MAX_SENTENCE:
        return
    if all((_BARE_LINE.match(line) or _INSTALL.search(line)) and not _COMMAND.search(line) for line in lines):
        runs = list(_runs("\n".join(lines), code=True))
        if runs:
            names = frozenset[str]().union(*(run.names for run in runs))
            yield Proposal(" ".join(run.text for run in runs), names, bool(_REMOVAL.search(sentence.text)))


def _runs(text: str, code: bool) -> Iterator[Proposal]:
    """Settings with nothing but "and" or punctuation between them make one proposal."""
    installing = _INSTALL.search(text)
    run, end = None, 0
    for found in _SETTING.finditer(text):
        if installing and found["flag"] and found.start() > installing.start():
            continue
        written, stop = _with_value(found, code or text.count("`", 0, found.start()) % 2 == 1)
        if run and _JOINER.fullmatch(text, end, found.start()):
            run = Proposal(f"{run.text} {written}", run.names | {_name(found)}, run.removes)
        else:
            if run:
                yield run
            before = text[max(end, found.start() - 60) : found.start()]
            run = Proposal(written, frozenset({_name(found)}), bool(_REMOVAL.search(before)))
        end = stop
    if run:
        yield run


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


def _name(found: re.Match[str]) -> str:
    groups = found.groupdict()
    return plain(groups.get("flag") or groups.get("variable") or groups["package"])


@cache
def _excluded(*sorts: str) -> re.Pattern[str]:
    patterns = load("workarounds", _Excluded).model_dump()
    return re.compile("|".join(pattern for sort in sorts for pattern in patterns[sort]))
