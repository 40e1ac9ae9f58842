import gzip
import io
import json
import random
import tarfile
import zipfile

import pytest

from bot.files import InputError
from bot.report.attachments.excerpt import MAX_EXCERPT, excerpt_of
from bot.report.read import read_report
from tests.report.attached_logs import CAUSE, TRACEBACK, chatter, tarred, varied, zipped

LOG = chatter(50) + TRACEBACK + chatter(50)
NOISE = random.Random(0).randbytes(20_000)
PEERS = varied("ConnectionResetError: Connection reset by peer {}", 1500)
TOKEN = "hf_" + "Zq8LmN3vXc7RtY2pKd9WbF4sHj6GuA1eTo"


def excerpt(content):
    return excerpt_of(io.BytesIO(content.encode() if isinstance(content, str) else content), "server.log")


def cause_in(text):
    cause = read_report("", f"```\n{text}\n```").root_cause
    return cause.text, cause.fingerprint, cause.frames


def stored_by_docker(line):
    return json.dumps({"log": f"{line}\n", "stream": "stderr", "time": "2026-01-02T03:04:05Z"}) + "\n"


FILES = {
    "at the very end": chatter(9000) + TRACEBACK.rstrip(),
    "before a flood of consequences": TRACEBACK + PEERS,
    "amid a flood of consequences": PEERS + TRACEBACK + PEERS.replace("peer ", "peer at "),
    "amid other classes of consequence": varied("{}.BrokenPipeError: Broken pipe", 900) + TRACEBACK + PEERS,
    "amid words of failure": varied("retry failed for user {}", 900)
    + TRACEBACK
    + varied("invalid {} key", 900),
    "before other errors": TRACEBACK + varied("KeyError: '{}'", 900),
    "after a progress bar": "loading 10%\r" * 30_000 + "\n" + TRACEBACK,
    "after one endless line": "x" * 700_000 + "\n" + TRACEBACK,
    "inside JSON": json.dumps({"padding": "x " * 300_000, "log": "\n" + TRACEBACK}),
    "as Docker stores it": "".join(stored_by_docker(line) for line in LOG.splitlines()),
    "after zeros": "\0" * 20_000 + LOG,
    "in colour": "".join(f"\x1b[31m{line}\x1b[0m\r\n" for line in LOG.splitlines()),
    "UTF-16": LOG.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": LOG.encode("utf-16-le"),
    "with stray bytes": b"caf\xe9 \xff\n" + LOG.encode(),
    "gzip": gzip.compress(LOG.encode()),
    "zip": zipped({"logs/": "", "a.log": PEERS, "core": NOISE, ".git/x": "KeyError: 'x'", "b.log": LOG}),
    "in a hidden folder": zipped({".venv/a.py": "KeyError: 'x'", ".npm/_logs/debug-0.log": LOG}),
    "a hidden file": tarred({"._a.log": b"KeyError: 'x'", ".xsession-errors": LOG.encode()}),
    "gzip in a zip": zipped({"a.log.gz": gzip.compress(LOG.encode("utf-16"))}),
    "tar.gz": tarred({"./core": NOISE, "./a.log": chatter(9).encode(), "./b.log": LOG.encode()}),
}


@pytest.mark.parametrize("name", FILES)
def test_the_cause_is_read_as_if_its_traceback_were_pasted(name):
    text = excerpt(FILES[name])
    assert cause_in(text) == cause_in(TRACEBACK)
    assert len(text) <= MAX_EXCERPT


def test_a_heading_keeps_its_explanation():
    box = "│ Error: Invalid index\n│\n│   on main.tf line 9:\n│\n│ The key names no shelf.\n╵\n"
    assert cause_in(excerpt(chatter(50) + box))[0] == "Error: Invalid index: The key names no shelf."


def test_a_secret_behind_dockers_escapes_is_masked():
    stored = stored_by_docker(f"ValueError: refused <{TOKEN}>").replace("<h", "\\u003c\\u0068")
    for text in (excerpt(stored), read_report("It stops", stored).root_cause.text):
        assert "ValueError: refused <" in text
        assert TOKEN[3:] not in text


@pytest.mark.parametrize("rest", ["", LOG], ids=["no error", "an error"])
@pytest.mark.parametrize("before", [0, 3000, 256 * 1024 - 20])
def test_a_secret_outside_the_errors_is_warned_of_and_not_kept(before, rest):
    text = excerpt(f"{'x' * before} HF_TOKEN={TOKEN} port=1\n{chatter(99)}{rest}")
    report = read_report("It stops", "", supplements=[f"```\n{text}\n```"])
    assert (report.secrets, TOKEN[3:9] in text) == (("Hugging Face token",), False)
    assert (report.root_cause and report.root_cause.text) == (CAUSE if rest else None)


def test_a_log_too_long_to_search_for_secrets_still_gives_its_masked_error(monkeypatch):
    monkeypatch.setattr("bot.report.attachments.excerpt._SECRET_SECONDS", 0)
    text = excerpt(f"mysql -p{TOKEN[3:]}\n{chatter(99)}ValueError: refused {TOKEN}\n")
    assert text == "ValueError: refused [redacted-hugging-face-token]"


def test_only_the_errors_are_kept():
    assert (excerpt(LOG), excerpt(chatter(50))) == (TRACEBACK.rstrip(), "")


@pytest.mark.parametrize("offset", range(0, 300, 23))
def test_a_block_may_end_anywhere(monkeypatch, offset):
    monkeypatch.setattr("bot.report.attachments.log_lines._BLOCK", 5000)
    assert excerpt("x\n" * 2350 + " " * offset + "\n" + TRACEBACK + "x\n" * 99) == TRACEBACK.rstrip()
    endless = "x" * (7850 + offset) + CAUSE + " " * 9000
    assert (excerpt(endless), excerpt("x" * 2000 + endless)) == (CAUSE, CAUSE)


@pytest.mark.parametrize(
    "log",
    [
        TRACEBACK.replace(CAUSE, "engine.limits.QuotaSpent: no slots left"),
        TRACEBACK.replace("self.slots.remove(slot)", "assert slot in self.slots").replace(
            CAUSE, "AssertionError"
        ),
        "".join(f"[rank{rank}]: {line}\n" for line in TRACEBACK.splitlines() for rank in range(16)),
        "Exception ignored in: <function Pool.__del__>\n" + TRACEBACK + "KeyError: 'model'\n",
        TRACEBACK.replace(CAUSE, "KeyError: 'x'")
        + "\nDuring handling of the above exception, another exception occurred:\n\n"
        + TRACEBACK.replace("release", "take"),
        "Error: cannot start\n\nCaused by:\n    0: cannot open the pool\n    1: slot file is locked\n",
        "ConnectionError: mirror is down\nRetrying in 2 s\nDownloaded successfully\n" + TRACEBACK,
        '{"level":"error","msg":"cannot start","error":"slot file is locked"}\n',
        "2026-04-01 10:00:00 ERROR the slot file belongs to another user\n",
        "2026-04-01 10:00:00 ERROR \n" + TRACEBACK,
        "java.lang.IllegalStateException: pool is closed\n\tat com.acme.Pool.take(Pool.java:41)\n",
        "thread 'main' panicked at src/pool.rs:9:5:\nslot released twice\nstack backtrace:\n"
        "   0: engine::pool::release\n             at ./src/pool.rs:9:5\n",
    ],
)
def test_other_shapes_of_trace_read_as_they_do_whole(log):
    assert cause_in(excerpt(chatter(30) + log + chatter(30))) == cause_in(log)


@pytest.mark.parametrize("padding", [0, 670])
def test_a_secret_is_masked_even_where_its_line_is_cut(padding):
    text = excerpt(f"ValueError: {'x' * padding} {TOKEN} was refused")
    assert ("[redacted" in text, TOKEN[:8] in text) == (True, False)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no text"),
        (NOISE, "no text"),
        (b"\x7fELF\x02\x01\x01" + b"\0\0\0\x01\x04ab" * 3000, "no text"),
        (zipped({"core": NOISE}), "no text"),
        (zipped({"a.log": LOG}, zipfile.ZIP_BZIP2), "no text"),
        (zipped({"a.log": LOG})[:200], "damaged"),
        (gzip.compress(LOG.encode())[:200], "damaged"),
        (zipped({f"{k}.log": "" for k in range(1001)}), "more than 1,000 files"),
        (gzip.compress(b"line\n" * 300_000), "unpacked, it is larger"),
        (zipped({f"{k}.log": "line\n" * 80_000 for k in range(3)}), "unpacked, it is larger"),
        (tarred({"core": NOISE * 60, "a.log": b"line"}), "unpacked, it is larger"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(monkeypatch, content, cause):
    monkeypatch.setattr("bot.report.attachments.unpack.MAX_UNPACKED", 2**20)
    with pytest.raises(InputError, match=f"^server.log: .*{cause}"):
        excerpt(content)


@pytest.mark.parametrize(
    "whole", [zipped({"a.log": TRACEBACK}), tarred({"a.log": TRACEBACK.encode()})], ids=len
)
def test_a_damaged_archive_raises_nothing_but_an_input_error(whole):
    refused = 0
    for at in range(len(whole)):
        try:
            excerpt(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        except InputError:
            refused += 1
    assert refused > len(whole) // 4


def tar_header(sort, *, size=0, is_extended=False):
    member = tarfile.TarInfo("server.log")
    member.type, member.size = sort, size
    header = bytearray(member.tobuf(tarfile.GNU_FORMAT))
    header[482], header[148:156] = is_extended, b" " * 8
    header[148:156] = b"%06o\0 " % sum(header)
    return bytes(header)


@pytest.mark.parametrize(
    "tar",
    [
        pytest.param(tar_header(tarfile.XHDTYPE) * 3000, id="extended headers without end"),
        pytest.param(tar_header(tarfile.GNUTYPE_LONGNAME) * 3000, id="long names without end"),
        pytest.param(tar_header(tarfile.GNUTYPE_SPARSE, is_extended=True), id="a sparse file cut short"),
    ],
)
def test_a_tar_whose_checksums_are_right_may_still_be_damaged(tar):
    with pytest.raises(InputError, match="damaged"):
        excerpt(tar)


def test_a_tar_is_refused_for_the_size_that_it_claims():
    with pytest.raises(InputError, match="larger than the limit"):
        excerpt(tar_header(b"?", size=10**15).replace(b"server.log", b".serverlog"))


def test_reading_stops_at_the_limit_on_time(monkeypatch):
    monkeypatch.setattr("bot.report.attachments.unpack.MAX_SECONDS", -1)
    with pytest.raises(InputError, match="to read"):
        excerpt(LOG)
