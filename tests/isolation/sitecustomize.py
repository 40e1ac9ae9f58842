"""Keeps a Python process on this machine and away from the checkout's `.env`.

conftest.py loads this into pytest and puts its folder on PYTHONPATH, so Python loads it into each child too.
"""

import ipaddress
import os
import socket
import sys
from pathlib import Path
from urllib.parse import urlsplit

FOLDER = Path(__file__).resolve().parent
DEVELOPERS_ENV = FOLDER.parents[1] / ".env"
_DATABASE_HOST = urlsplit(os.environ.get("TEST_DATABASE_URL", "")).hostname


class IsolationError(RuntimeError):
    """Not an OSError, so that no code takes it for a fault to retry."""


def _is_local(host):
    host = host.decode() if isinstance(host, bytes) else host
    if host in (None, "", "localhost", _DATABASE_HOST):
        return True
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified


def _check_host(host):
    if not _is_local(host):
        raise IsolationError(f"a test may not reach {host}: use the `github` fixture")


def _check_child(args, env):
    words = [os.fsdecode(word) for word in ([args] if isinstance(args, str | bytes | Path) else args)]
    runs_us = Path(words[0]).name == "dejabug" or any(word.startswith("bot.") for word in words)
    if runs_us and env is not None and str(FOLDER) not in env.get("PYTHONPATH", ""):
        raise IsolationError("give the child `os.environ | {...}`, which keeps it away from the real GitHub")


def check(event, args):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        _check_host(args[0])
    elif event == "socket.connect" and args[0].family in (socket.AF_INET, socket.AF_INET6):
        _check_host(args[1][0])
    elif event == "open" and str(args[0]).endswith(".env") and Path(args[0]).resolve() == DEVELOPERS_ENV:
        raise IsolationError("a test may not open the checkout's .env")
    elif event == "subprocess.Popen":
        _check_child(args[1], args[3])


sys.addaudithook(check)
