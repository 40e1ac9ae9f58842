"""Drafting a config for a repository from its labels."""

import json
import re
import textwrap
from collections.abc import Collection

from bot.history.label_topics import label_data
from bot.matching.catalogue import shipped_catalogue
from bot.triage.labels.names import find_label, usual_names

_NOT_FOR_TRIAGE = re.compile(r"(?i)\b(?:roadmap|tracking|epic|meta|rfc|announcement)\b")

_TEMPLATE = """\
# dejabug's settings. Every key is optional; `dejabug schema config` lists them.

# observe: decide and log, write nothing. Change it to act once you like the preview.
mode: observe

# quiet, normal or eager: how sure it must be to show an earlier issue or a fix.
talk: normal

labels:
  # auto: label the kind only if this repository usually does. Or always, or never.
  kind: auto
  # dejabug's name on the left, this repository's on the right. [] turns a label off.
  aliases:
{aliases}  # What in a report earns a topic label. Any other is found by its name, once it has been used.
  # Clues: topics, words, errors, paths, flags, models, hardware. `evidence: false` turns this off.
  evidence:
{evidence}
skip:
  # Issues with these labels are triaged only on /triage.
  labels: [{skipped}]
"""


def draft_config(labels: Collection[str]) -> str:
    topics = sorted({label for signature in shipped_catalogue() for label in signature.labels})
    found = {name: find_label(usual_names(name), labels) for name in (*label_data().kinds, *topics)}
    lines = [f"    {name}: {_scalar(label)}" for name, label in found.items() if label]
    if absent := [kind for kind in label_data().kinds if not found[kind]]:
        note = f"No label was found for: {', '.join(absent)}."
        lines += textwrap.wrap(
            note, 100, initial_indent="    # ", subsequent_indent="    # ", break_on_hyphens=False
        )
    skipped = ", ".join(_scalar(label) for label in sorted(labels) if _NOT_FOR_TRIAGE.search(label))
    return _TEMPLATE.format(aliases=_block(lines), evidence=_block(_evidence(labels)), skipped=skipped)


def _evidence(labels: Collection[str]) -> list[str]:
    """Each label that a shipped topic stands for. Any other is found by its name."""
    clues = {}
    for name, topic in label_data().topics.items():
        if topic.words and (found := find_label(usual_names(name), labels)):
            clues[found] = f"topics: {name}"
    return [f"    {_scalar(label)}: {{{clues[label]}}}" for label in sorted(clues)]


def _block(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _scalar(label: str) -> str:
    """A JSON string is a YAML string, but YAML wants an unprintable character escaped as one code point."""
    quoted = json.dumps(label, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)
