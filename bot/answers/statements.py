"""What a sentence does: it advises, reports a cure, rules on the issue, explains it or announces a fix."""

import re
from typing import Literal

from bot.answers.sentences import Sentence, clauses_of
from bot.report.text.markdown import without_code_spans

Statement = Literal["workaround", "cure", "advice", "fix", "ruling", "cause", "reply"]
"""A "reply" is a plain statement that is none of the others."""


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.I)


VERSION = re.compile(r"(?<![\w.])v?\d+\.\d+(?:\.\d+)*(?:\.?(?:post|rc)\d+)?(?![\w%])", re.I)

_DO = (
    r"(?:use|set|add|pass|enable|disable|turn o(?:n|ff)|remove|delete|drop|upgrade|update|downgrade"
    r"|(?:re|un)?install"
    r"|pin|switch|change|replace|move|reduce|decrease|lower|increase|specify|configure|export|ignore|exclude"
    r"|select|put|wrap|rename|clear|clean|rebuild|avoid|suppress|apply|convert|opt)"
)
_DOING = (
    r"(?:us|sett|add|pass|enabl|disabl|turn|remov|delet|upgrad|updat|downgrad|(?:re|un)?install|pinn"
    r"|switch|chang"
    r"|replac|mov|reduc|decreas|lower|increas|specify|clear|rebuild|restart|revert|configur)ing"
)
_DID = (
    r"(?:used|set|added|passed|enabled|disabled|turned|removed|deleted|upgraded|updated|downgraded"
    r"|(?:re|un)?installed|switched|changed|replaced|reduced|lowered|increased|cleared|rebuilt|reverted)"
)
_TRIED = rf"(?:to |with )?(?:{_DO}|{_DOING}|running|`|--|(?:the latest |version )*v?\d+\.\d)"
_ADVICE = _any_of(
    rf"\byou(?:'ll|'d| will| would)? (?:can|could|should|may|might|must|need to|have to|want to)"
    r"(?: (?:also|just|simply|instead|always|either|now|already|probably|want to|need to|try(?: to)?"
    r"|be able to))*"
    rf" (?:{_DO}|{_DOING}|(?:fix|solve|resolve|achieve|do|get) (?:this|it|that) (?:by|with|via))\b",
    rf"(?:^|[,:] )(?:(?:please|pls|just|maybe|so|then|instead,?) )*(?:try {_TRIED}|{_DO} )",
    rf"\b(?:can|could|may) you (?:please )?try {_TRIED}",
    rf"\b(?:recommend|suggest|consider)(?: that you| you| to)? (?:{_DO}|{_DOING})\b",
    rf"^{_DOING}\b.{{3,120}} (?:should|will|would) (?:fix|solve|resolve|work|help)",
    r"\byou(?:'ll| will)? (?:need|have|must) to \w+ .{3,80}\bfirst\b",
    r"\bmy (?:recommendation|suggestion) (?:is|would be)",
    r"\b(?:is|are) (?:needed|required) (?:for|to)\b|试试|可以(?:尝试|用|设置)|需要(?:设置|升级)",
)
_WORKAROUND = _any_of(
    r"\bwork[ -]?around\b(?! for (?:this|that)\W*$)|\bin the mean ?time\b|\bfor now\b|\buntil then\b"
    r"|\btemporary (?:fix|solution)"
)
_CURE = _any_of(
    rf"\b(?:solve|fix|resolve) (?:it|this|the \w+) by {_DOING}\b|\bfound a (?:workaround|solution|fix)\W*`",
    rf"\bafter (?:I |we )?{_DID}\b.{{3,160}}\b(?:works|worked|solved"
    r"|fixed)\b",
    r"\b(?:no longer|any ?(?:more|longer))\b.{0,30}\b(?:latest|newest|main branch|v?\d+\.\d+\.\d)",
    rf"\b(?:solved|resolved|fixed|work(?:s|ed)|working|gone|went away|disappear\w+)\b.{{0,40}}"
    rf"\b(?:by|after|when|once|with) (?:I |we )?(?:{_DOING}|{_DID})\b",
    rf"\b(?:{_DOING}|(?:I|we) {_DID})\b.{{3,160}}\b(?:(?:fix|solv|resolv)e[sd]|work(?:s|ed)|help(?:s|ed)"
    r"|did the trick"
    r"|went away|is gone)\b",
    rf"\b(?:solution|fix|workaround)(?: for (?:me|us))?(?: is| was|:) (?:to |{_DOING})",
    r"\b(?:latest|newest|newer)\b.{0,30}\b(?:works|worked|(?:fix|solv|resolv)e[sd])\b",
    r"\b(?:works|worked|gone|solved|resolved|fixed)\b.{0,30}\b(?:latest|newest|newer|main branch"
    r"|v?\d+\.\d+\.\d)",
    r"\bturn(?:s|ed) out\b(?!,)|\b(?:problem|issue|cause|culprit|reason) was (?!fixed|solved|resolved"
    r"|closed|not\b)",
    r"\b(?:it|this) was (?:caused by|due to|because"
    r"|(?:just )?(?:an?|my|our) [\w -]{2,30} (?:issue|problem)|an? (?:issue|problem) (?:with|in))",
    r"\b(?:was|were) missing\b|\bI (?:had )?forg[oe]t(?:ten)? to (?!mention|say"
    r"|close)|原因是|(?:后|就)(?:可以了|解决了)",
)
_FIX = _any_of(
    r"(?:^|\b(?:is|was|been|be|got|now|already|I|we|'s|'ve) (?:(?:now|already|just|also|recently) )?)"
    r"(?:fixed|resolved|solved|addressed|implemented|released|shipped|added|landed|out)"
    r"(?: (?:this|it|now|already))* \(?(?:in|by|with|on|as of|since|via|from|through)\b",
    r"\b(?:now|been|already|be) (?:supported|available) (?:in|on|as of|since)\b",
    r"\b(?:supported|available) (?:in|since) v?\d",
    r"\bwe (?:just |recently )?(?:added|shipped|released)\b.{3,60}#\d",
    r"\b(?:go(?:ing|es)?|went) out in\b",
    r"#\d+ (?:should )?(?:fix(?:e[sd])?|resolve[sd]?) (?:this|it|your|my|the)\b",
    r"#\d+ (?:is|was|has been) merged\b",
)
_LEAVES_OUT_THE_CURE = _any_of(
    r"\b(?:that|this|your|his|her) (?:setting|adjustment|suggestion|advice|change|approach|solution"
    r"|option)s?\b",
    r"\b(?:used|did|tried) (?:that|this|it) and\b",
    r", so it(?:'s| is) (?:not|probably)|(?:n't|\bnot)\W*$",
)
_WORKED_BEFORE = _any_of(r"\b(?:last|older|previous|earlier)\b.{0,30}\bworked\b|\bused to\b|\bonly works?\b")
_SAYS_NOTHING = _any_of(
    r".{0,30}\bmy (?:own )?(?:env\w*|side|end|setup|fault|mistake)\W*", r"clos.{0,30} fixed\W*"
)
_IS_FIXED = _any_of(r"\b(?:this|it|issue|bug) (?:is now|is already|has (?:already )?been|got) fixed\b")
_WHERE = _any_of(
    r"#\d|\b[0-9a-f]{7,40}\b|\b(?:main|master|trunk|latest|nightly|next release)\b", VERSION.pattern
)
_RULING = _any_of(
    r"\b(?:is|are|was|'s|seems|looks) (?:\w+ )?(?:intended|intentional|expected|deliberate|by design"
    r"|correct behaviou?r)\b(?! to\b)",
    r"\balready (?:be )?(?:covered|supported|implemented|exists?|possible)\b|\ban intentional\b",
    r"\b(?:working|works|behaving) as (?:intended|designed)\b|\bwe (?:don't|do not) (?:intend|plan)\b",
    r"(?:\bnot|n't) (?:\w+ ){0,2}(?:a bug|supported|support|planned|compatible|possible)\b|\bunsupported\b",
    r"\bnot (?:on|an?) \w+(?:'s)? (?:side|issue|bug|problem)\b|\bno longer support",
    r"\bwill not be (?:impl|supp|fix)",
    r"\bno plans?\b|\bwon't (?:be )?(?:fix|support|chang|implement)|\bout of scope\b|\bknown limitation\b",
    r"\bonly (?:supports?|supported|works (?:on|with|for))\b",
    r"\bwe (?:intentionally|deliberately)\b|不支持",
    r"\bwe (?:don't|do not) have (?:the ability|a way)",
    r"\b(?:has been|was|were) (?:removed|deprecated|renamed)\b",
)
_CAUSE = _any_of(
    r"\b(?:is|was|'s|are) (?:\w+ )?(?:because|caused by|due to)\b",
    r"\b(?:happens|occurs|fails) (?:because|when)\b",
    r"\b(?:this|it)(?: is|'s| was| seems to be) an? (?!.{0,20}known|new|good|real)"
    r"[\w -]{2,30} (?:issue|problem)\b",
    r"\bthe (?:root |underlying |real )?(?:issue|problem|reason|cause)(?: here)? (?:is|was)(?: that|:)",
    r"\b(?:is|was|'s) a regression (?:from|in|introduced)",
    r"\b(?:usually|normally|likely|probably) (?:means|indicat)",
    r", caused by\b",
    r"\b(?:seems|looks like)(?: that)? (?:you|your)\b|\b(?:is|are|was|were) missing from\b",
)

_REQUEST = _any_of(
    r"\b(?:requested|missing|required|necessary|needed) (?:\S+ ){0,3}(?:information|details|logs|steps"
    r"|sample)",
    r"\b(?:provide|share|post|paste|attach|send|upload|include|show|tell|give)\b.{0,50}"
    r"\b(?:logs?|output|repro\w*|examples?|details|info\w*|version|config\w*|command|snippet|script"
    r"|trace\w*|code)\b",
    r"\blet (?:me|us) know\b|\blmk\b|\bneed-?info",
    r"\bto (?:help )?(?:debug|narrow|diagnose|test|verify|reproduce|see (?:if|whether|what))\b",
    r"\breport back\b",
    r"\b(?:re-?open|(?:open|file|create|raise|submit)(?: up)? (?:an?|another) (?:new |separate )?(?:issue"
    r"|pr|bug|ticket))",
    r"\btemplate\b.{0,20}\bissue|\bissue template|\buse english\b|\bfeel free\b|\bcontribut|\bping\b",
    r"\b(?:more|additional|further) (?:info\w*|details)\b|\b(?:can ?not|can't|unable to|couldn't) repro",
    r"\b(?:not enough|too little) info|\bI(?:'m| am)? also (?:encounter|fac|see|hav|get|got|me+t)",
)
# Such a setting shows more of a failure, so advice to use it is a request too.
_MORE_OUTPUT = re.compile(r"(?:--|[A-Z]_)[\w-]*(?i:debug|verbose|trace|log[-_]level|launch_blocking)")
_HOUSEKEEPING = _any_of(
    r"\bstale\b|\binactiv|\b(?:no|lack of) (?:recent |further )?(?:activity|response|reply)",
    r"\bdup(?:licate|e)\b",
    r"^/\w+|^(?:cc|ref)\b|\bin favou?r of\b|\btracked\b|\btracking\b|\bmerge (?:this )?(?:in)?to\b",
    r"\btest ?case\b|\b(?:when|before|for) testing\b|\bverified (?:with|on|using|fix)|\bchangeset\b",
    r"\bbackport|\bissue tracker\b|\bstack ?(?:exchange|overflow)|\b(?:mailing|users) list\b",
    r"\b(?:pull(?: request)?|pr) (?:is )?(?:ready|pending|submitted|sent)|\b(?:waiting for|under) review\b",
)
_PLAN = _any_of(
    r"\b(?:I|we)(?:'ll| will|'m going to|'re going to| plan| should| could| can| need to| might| may"
    r"| want to)\b",
    r"\bwe(?:'d| (?:probably|just|likely|also) \w+)|\blet(?: me|'s)\b|\bworking on\b",
    r"\b(?:take|taking|had) a look\b",
    r"\bwill (?:be )?(?:fix|look|add|support)|\bsoon\b|\bstay tuned\b",
    r"\b(?:I|we)(?:'m|'re| am| are) (?:gonna|considering|planning)\b",
)
_DOUBT = _any_of(
    r"\b(?:not (?:\w+ )?sure|unsure|I wonder|I guess|no idea|I thought|I (?:don't|do not) know|perhaps"
    r"|hopefully|suspect|might have|might not be)\b"
)
_PERSONAL = re.compile(
    r"\b(?:I|me|my)\b(?! (?:think|believe|downgraded)\b)|(?<!\w)@\w|\bsounds? (?:good|great)|\bmakes? sense"
)
_POLITE_ADVICE = re.compile(r"\b(?:can|could|may) you (?:please )?try\b", re.I)
_CLOSING = re.compile(
    r"\b(?:clos(?:e|ing)|re-?open|feel free|let (?:me|us) know)\b(?!.*(?:dup|repro|#\d|/issues/))", re.I
)
_COURTESY = re.compile(
    r"\W*(?:thank|thx|sorry|apolog|great\b|good (?:catch|call|find|question)|nice\b|no prob|hope\b|glad\b"
    r"|cheers"
    r"|(?:I'm |I am )?(?:going to |gonna )?clos(?:e|ing)\b|hi\b|hello|hey\b|best\b|regards)",
    re.I,
)


def statement_of(sentence: Sentence) -> Statement | None:
    text = sentence.text.replace("’", "'")
    words = without_code_spans(text)
    if is_aside(text) or _DOUBT.search(words) or _SAYS_NOTHING.fullmatch(text):
        return None
    is_plan, failed = _PLAN.search(words), any(each.tells_of_failure for each in clauses_of(sentence))
    if _ADVICE.search(text) and not is_plan:
        return "workaround" if _WORKAROUND.search(words) else "advice"
    if "?" in words:
        return None
    is_fixed = (_FIX.search(text) and _WHERE.search(text)) or _IS_FIXED.search(text)
    if is_fixed and not failed and not re.match(r"(?i)if\b|once\b", text):
        return "fix"
    if is_plan:
        return None
    if (
        _CURE.search(f"{text}`" if sentence.block else text)
        and not failed
        and not _WORKED_BEFORE.search(words)
    ):
        return None if _LEAVES_OUT_THE_CURE.search(text) else "cure"
    if _RULING.search(words):
        return "ruling"
    if _CAUSE.search(words):
        return "cause"
    return None if _COURTESY.match(text) or _PERSONAL.search(words) else "reply"


def is_imperative(text: str) -> bool:
    """A bare order is as often a step to reproduce the problem as a step to cure it."""
    return bool(re.match(rf"{_DO} ", text, re.I))


def leaves_open(text: str) -> bool:
    """A comment with such a sentence is not its writer's last word."""
    words = text.replace("’", "'")
    return bool(is_aside(text) or _PLAN.search(words) or _DOUBT.search(words)) and not _CLOSING.search(words)


def is_aside(text: str) -> bool:
    """A request, a question or housekeeping. It is never quoted, even beside an answer."""
    words = without_code_spans(text).replace("’", "'")
    asks = re.search(r"[?？]", words) and not _POLITE_ADVICE.search(words)
    return bool(asks or _REQUEST.search(words) or _MORE_OUTPUT.search(text) or _HOUSEKEEPING.search(words))


def adds_nothing(text: str) -> bool:
    """Beside an answer, such a sentence only makes the quote longer."""
    words = text.replace("’", "'")
    return bool(is_aside(text) or _COURTESY.match(words) or _PLAN.search(words) or _DOUBT.search(words))
