"""Reports and signatures built by hand, so that these tests do not depend on the reader."""

from pathlib import Path

from bot.matching.catalogue import Catalogue, Shipped
from bot.matching.match import match_report
from bot.matching.schema import Signature
from bot.report.model import Error, Frame, Report
from bot.report.packs.loading import Manifest, Pack

VLLM = "vllm-project/vllm"
PACK = Pack(Path("general"), Manifest(description="In force for every report", always=True))


def signature(id="own", match="boom", **fields):
    return Signature.model_validate({"id": id, "name": id, "match": match, **fields})


def error(text, *frames, consequence=False):
    parsed = tuple(Frame(*frame.split(":")) for frame in frames)
    return Error(text, "Error", text, text, parsed, consequence=consequence)


def report(*errors, title="A problem", kind="bug", **fields):
    """The first error is the root cause."""
    fields.setdefault("log", "\n".join(each.text for each in errors))
    return Report(title, kind, errors=errors, root_cause=errors[0] if errors else None, **fields)


def as_shipped(*signatures):
    return Catalogue(Shipped(signatures, {each.id: PACK for each in signatures}))


def as_own(*signatures):
    return as_shipped().adapted(signatures, ())


def ids(report, catalogue, repo=VLLM):
    return [match.signature.id for match in match_report(report, catalogue, repo).matches]
