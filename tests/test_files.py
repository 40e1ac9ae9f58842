import io

import pytest

from bot.files import InputError, decode, read_text, text_stream

TEXT = "title: café 显存\nnext: line\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_a_file_saved_as_ansi_keeps_its_accents():
    assert decode("café – “x”".encode("cp1252")) == "café – “x”"


@pytest.mark.parametrize(
    "text", ["", "a", "€ 5", "显存", "x: é", "# coding: cp1252\né", "epoch 9%\b\b\b done\n" * 9 + "\0"]
)
def test_short_or_odd_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode()) == text


def test_a_log_cut_inside_a_character_keeps_the_rest():
    assert decode("显存不足".encode()[:-1]) == "显存不\ufffd"


def test_a_stream_may_start_as_ascii_and_go_on_as_utf_8():
    assert text_stream(io.BytesIO(b"plain\n" * 800_000 + "显存".encode())).read().endswith("plain\n显存")


def test_a_stream_saved_as_ansi_keeps_a_late_accent():
    assert text_stream(io.BytesIO(b"plain\n" * 50_000 + b"caf\xe9\n")).read().endswith("café\n")


def test_a_file_at_the_limit_is_read_and_one_past_it_is_refused(tmp_path):
    path = tmp_path / "a.log"
    path.write_text("x" * 2048)
    assert len(read_text(path, 2048)) == 2048
    with pytest.raises(InputError, match=r"a\.log: larger than the limit of 1 KiB"):
        read_text(path, 1024)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yml: no such file"):
        read_text(tmp_path / "gone.yml", 10)
