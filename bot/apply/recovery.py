"""Rebuilding from the threads what a workflow's record lacks."""

from asyncio import to_thread
from datetime import datetime

from bot.apply.commands import DONE, NOT_UNDERSTOOD
from bot.apply.interfaces import Setup
from bot.apply.ownership import FOLLOW_UP
from bot.apply.stamps import split_stamp
from bot.tracker.records import MARKER
from bot.tracker.rest import comment_from_rest
from bot.tracker.slash_commands import find_command

_WORKFLOW_LOGIN = "github-actions[bot]"


def overruled_author(author: str, is_bot: bool, old_body: str) -> str:
    """What to pass as `overruled` when a person has deleted or edited a comment that said `old_body`."""
    is_ours = split_stamp(old_body)[0] is not None if author == _WORKFLOW_LOGIN else MARKER in old_body
    return author if is_bot and is_ours else ""


async def recover_record(setup: Setup, since: datetime, pages: int = 10) -> list[tuple[int, int]]:
    """Learn from the comments written since then which issues await a fix, and which hold an answer.

    It reads the newest `pages` of a hundred. It gives the commands that may not have been carried out in
    full, as issue numbers with comment ids, oldest first.
    """
    record, home, commands = setup.record, setup.github.repo_id, []
    for data in await setup.github.comments_since(since, pages):
        number, comment = int(data["issue_url"].rpartition("/")[2]), comment_from_rest(data)
        if comment.author == setup.login and (stamp := split_stamp(comment.body)[0]):
            if stamp.known:
                await to_thread(record.note_known, number, stamp.known, stamp.answer)
            if FOLLOW_UP not in comment.body:
                await to_thread(record.set_awaited, number, [(home, each) for each in stamp.awaited])
        elif not comment.is_bot and comment.created_at >= setup.watch_from and find_command(comment.body):
            counts = data.get("reactions") or {}
            is_done = (counts.get(DONE) or counts.get(NOT_UNDERSTOOD)) and find_command(
                comment.body
            ) != "known"
            if "/pull/" not in data["html_url"] and not is_done:
                commands.append((number, data["id"]))
    return sorted(commands, key=lambda pair: pair[1])
