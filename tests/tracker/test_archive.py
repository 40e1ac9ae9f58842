import bz2
import gzip
import json
import lzma
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.files import InputError
from bot.tracker import archive
from bot.tracker.archive import read_archive
from bot.tracker.records import Attachment, Comment, Item
from bot.tracker.rest import item_from_rest, item_to_rest

TRACKER = Path(__file__).parents[2] / "examples" / "tracker.jsonl"
TEXT = TRACKER.read_text()
LINES = TEXT.splitlines()


def test_an_archive_gives_its_repository_and_items_in_order():
    read = read_archive(TRACKER)
    assert read.repo == "example/sglang"
    assert [item.number for item in read.items if item.is_pull] == [385, 412, 415]
    crash = next(item for item in read.items if item.number == 398)
    assert crash.label_names(crash.created_at) == []
    assert crash.label_names(datetime(2026, 3, 10, tzinfo=UTC)) == ["bug", "speculative-decoding"]


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(lzma.compress(TEXT.encode()), id="xz"),
        pytest.param(gzip.compress(TEXT.encode("utf-16")), id="gzip of utf-16"),
        pytest.param(bz2.compress(TEXT.encode()), id="bzip2"),
        pytest.param(TEXT.replace("\n", "\r\n\r\n").encode("utf-8-sig"), id="bom and blank lines"),
        pytest.param("\n".join(reversed(LINES)).encode(), id="newest first"),
        pytest.param((TEXT + "\ufeff" + TEXT).encode(), id="joined twice"),
        pytest.param(json.dumps([json.loads(line) for line in LINES], indent=2).encode(), id="a list"),
        pytest.param(("[" + ",\n".join(LINES) + "]").encode(), id="a list with an item a line"),
    ],
)
def test_every_way_of_saving_gives_the_same_archive(tmp_path, data):
    (tmp_path / "saved").write_bytes(data)
    assert read_archive(tmp_path / "saved") == read_archive(TRACKER)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (f"{LINES[0]}\n{LINES[1][:40]}".encode(), "saved:2: not valid JSON"),
        (b'{"number": 1, "title": "x"}', "saved:1: created_at: Field required"),
        (b'{"title": "x", "created_at": "2025-01-01"}', "saved:1: number: Field required"),
        (b"3", "saved:1: expected an issue"),
        (lzma.compress(TEXT.encode())[:200], "damaged or cut short"),
    ],
    ids=["cut", "undated", "unnumbered", "no object", "cut xz"],
)
def test_a_broken_archive_names_the_line_and_the_cause(tmp_path, data, message):
    (tmp_path / "saved").write_bytes(data)
    with pytest.raises(InputError, match=message):
        read_archive(tmp_path / "saved")


def test_a_small_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MAX_ARCHIVE", 8192)
    (tmp_path / "saved").write_bytes(lzma.compress(TEXT.encode() * 50))
    with pytest.raises(InputError, match="larger than the limit"):
        read_archive(tmp_path / "saved")


def test_items_survive_being_written_and_read():
    items = read_archive(TRACKER).items
    assert [item_from_rest(item_to_rest(item)) for item in items] == items


def test_text_that_no_database_takes_is_mended():
    item = item_from_rest({"title": "a\0b\ud83d", "body": None, "created_at": "2025-01-01T02:00:00+02:00"})
    assert (item.title, item.body, item.created_at) == ("ab?", "", datetime(2025, 1, 1, tzinfo=UTC))


def test_facts_beyond_the_text_are_written_and_read_back():
    when = datetime(2025, 3, 1, tzinfo=UTC)
    comments = (Comment(1, "ben", when, "Buy", hidden=True), Comment(2, "mia", when, "No", can_triage=True))
    files = (Attachment("https://example.invalid/a", "a.log", when, "Error"), Attachment("b", "b", when))
    item = Item(
        2, "T", "", when, comments=comments, type="Bug", duplicate_of=1, can_triage=False, attachments=files
    )
    assert item_from_rest(json.loads(json.dumps(item_to_rest(item)))) == item


@pytest.mark.parametrize("value", ["issue", -1, [{"size": 1}], {"id": 7}, None])
def test_another_tools_fields_of_the_same_names_are_passed_over(value):
    line = {"number": 1, "title": "T", "created_at": "2025-03-01T00:00:00Z"}
    foreign = dict.fromkeys(("type", "duplicate_of", "attachments", "can_triage"), value)
    assert item_from_rest(line | foreign) == item_from_rest(line)


def test_running_out_of_memory_is_a_plain_error(tmp_path, monkeypatch):
    def parse(data):
        if data["number"] == 3:
            raise MemoryError
        return item_from_rest(data)

    lines = ({"number": number, "title": "T", "created_at": "2025-03-01T00:00:00Z"} for number in (1, 2, 3))
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, lines)))
    monkeypatch.setattr("bot.tracker.archive.item_from_rest", parse)
    with pytest.raises(InputError, match="ran out after 2 items"):
        read_archive(tmp_path / "a.jsonl")


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("https://git.invalid:8443/acme/engine/issues/1", "https://git.invalid:8443"),
        ("https://git.invalid/api/v3/repos/acme/engine/issues/1", "https://git.invalid"),
        ("https://api.github.com/repos/acme/engine/issues/1", "https://github.com"),
        (None, "https://github.com"),
    ],
)
def test_the_host_comes_from_the_lines_own_urls(tmp_path, url, host):
    line = {"number": 1, "title": "T", "created_at": "2025-03-01T00:00:00Z", "url": url}
    (tmp_path / "a.jsonl").write_text(json.dumps(line))
    assert read_archive(tmp_path / "a.jsonl").web_url == host
