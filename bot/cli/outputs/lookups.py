"""What a search found, as a person reads it in a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from bot.cli.outputs.terminal import one_line
from bot.triage.lookup import Fix, Hit, Lookup
from bot.triage.text.links import MAX_NAMED, MAX_REASONS

_COLOURS = {"likely": "bold green", "possible": "bold yellow", "same words": "bold cyan", "weak": "dim"}
MAX_TEXT = 400


def show_lookup(found: Lookup, searched: Sequence[str]) -> None:
    console = Console(highlight=False)

    def field(name: str, text: str) -> None:
        console.print(Text.assemble((f"{name}: ", "dim"), text), soft_wrap=True)

    field("Searched", ", ".join(searched))
    if cause := found.verdict.report.root_cause:
        field("Error" if cause.consequence else "Cause", one_line(cause.text, MAX_TEXT))
    if match := found.advice:
        field("Advice", one_line(f"{match.signature.name}. {match.advice}", 3 * MAX_TEXT))
    console.print(Text(f"\n{summary(found)}", "bold"), soft_wrap=True)
    for hit in found.listed():
        link = hit.link
        console.print()
        heading = Text.assemble((one_line(link.key), "bold"), " ", one_line(link.title))
        console.print(heading, soft_wrap=True)
        sure = hit.confidence if hit.confidence == "same words" else f"{hit.confidence} ({link.score:.2f})"
        lines = [Text.assemble((sure, _COLOURS[hit.confidence]), f", {state_of(hit)}")]
        lines += (Text.assemble((f"{name}: ", "dim"), text) for name, text in _details(hit))
        if "://" in link.url:
            lines.append(Text(one_line(link.url, MAX_TEXT), "dim"))
        for line in lines:
            # Not wrapped, so that an address can be clicked and a setting copied.
            console.print(Text("  ") + line, soft_wrap=True)


def summary(found: Lookup) -> str:
    listed = {hit.confidence for hit in found.listed()}
    if "likely" in listed:
        return "This has probably been seen before."
    if "possible" in listed:
        return "This may have been seen before."
    if "same words" in listed:
        more = " A whole log tells more." if found.verdict.report.title else ""
        held = "this error" if found.verdict.report.root_cause else "all or most of your words"
        return f"No sure match. Those marked “same words” hold {held}.{more}"
    return "Nothing is close." + (" These are only the nearest." if listed else "")


def state_of(hit: Hit) -> str:
    sort, state = "pull request" if hit.is_pull else "issue", hit.link.state
    if state == "merged":
        return f"{sort} {release_text(hit.fixes[0])}"
    opened = f" from {hit.opened:%Y-%m-%d}" if hit.opened else ""
    return f"{sort}{opened}, {'closed as stale' if state == 'stale' else state}"


def reasons_of(hit: Hit) -> str:
    why = hit.link.why[:MAX_REASONS]
    return ", ".join(reason.render(lambda text: f"`{one_line(text)}`") for reason in why)


def release_text(fix: Fix) -> str:
    release, merged = fix.release, f"merged on {fix.merged_at:%Y-%m-%d}" if fix.merged_at else "merged"
    if release and release.tag and release.is_proved:
        merged += f", released in {one_line(release.tag)}"
    elif fix.said_version:
        merged += f", in {one_line(fix.said_version)} by a maintainer's word"
    elif release and release.tag:
        merged += f", probably in {one_line(release.tag)}, the next release"
    elif release:
        merged += ", not yet released"
    return merged + (". Your version should have it already" if fix.in_own_version else "")


def _details(hit: Hit) -> Iterator[tuple[str, str]]:
    # The sentence model finds something alike for any words at all.
    if hit.link.why and (hit.confidence != "weak" or any(reason.quotes for reason in hit.link.why)):
        yield "Why", reasons_of(hit)
    for fix in () if hit.is_pull else hit.fixes:
        yield "Fix", f"#{fix.number} {one_line(fix.title)} ({release_text(fix)})"
    if answer := hit.link.answer:
        author, names = one_line(answer.author or "someone"), ", ".join(answer.confirmed_by[:MAX_NAMED])
        told = (
            f"{author} says “{one_line(answer.text, MAX_TEXT)}”" if answer.text else f"see {author}'s comment"
        )
        worked = f" ({one_line(names)} said that it worked)" if names else ""
        yield "Answer", f"{told}{worked} {one_line(answer.url, MAX_TEXT)}"
