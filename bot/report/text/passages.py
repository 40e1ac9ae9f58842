"""A body's text by role, ready to be searched."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.report.packs.patterns import Text
from bot.report.text.layout import Layout, Role


@dataclass(frozen=True, slots=True)
class Passages:
    prose: Text
    log: Text
    code: Text
    dump: Text
    environment: Text
    """Whatever stands under a heading that asks for the environment, outside a tool's dump."""


def passages_of(layout: Layout, left_out: Collection[int] = ()) -> Passages:
    texts: dict[Role, list[str]] = {"prose": [], "log": [], "code": [], "dump": []}
    for position, (line, role) in enumerate(zip(layout.lines, layout.roles, strict=True)):
        if position not in left_out:
            texts[role].append(line.speaker + line.text if line.prefix else line.text)
    typed = [k for k in sorted(layout.in_environment) if not (layout.has_dump and layout.roles[k] == "dump")]
    return Passages(
        prose=Text("\n".join(texts["prose"])),
        log=Text("\n".join(dict.fromkeys(texts["log"]))),
        code=Text("\n".join(texts["code"])),
        dump=Text("\n".join(texts["dump"])),
        environment=Text("\n".join(layout.lines[k].text for k in typed)),
    )
