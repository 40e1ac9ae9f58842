"""`dejabug mcp`: the search and the log reader, for a coding agent."""

import os

from bot.cli.options import Archives, Embeddings, Repos
from bot.files import unreadable


def mcp(repo: Repos = None, history: Archives = None, embeddings: Embeddings = None) -> None:
    """Serve `search` and the log reader to a coding agent, by MCP on standard input and output."""
    for path in history or ():
        try:
            path.stat()
        except OSError as error:
            raise unreadable(path, error) from error
    from bot.cli.agents.searcher import Searcher
    from bot.cli.agents.server import build_server

    try:
        build_server(Searcher(repo or [], history or [], embeddings)).run()
    except KeyboardInterrupt:
        os._exit(130)
    # An import may have an hour to go. Each of its steps is saved, so its thread is not waited for.
    os._exit(0)
