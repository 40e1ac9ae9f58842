import io

import pytest

from bot.files import InputError, decode, read_text, text_stream

TEXT = "title: café 显存\nnext: line\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


LOG = "10:00:00 INFO the worker is listening on port 8000\n" * 99


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        ("KeyError: clé “x” – non trouvée", "cp1252"),
        ("advice: it’s the driver", "cp1252"),
        ("OSError: 找不到指定的模块。", "gbk"),
        ("OSError: Не удается найти файл", "cp1251"),
        ("OSError: 上传失败", "utf-8-sig"),
        ("OSError: 上传失败", "utf-16"),
    ],
)
def test_one_line_in_an_english_log_tells_the_encoding(line, encoding):
    text = f"{LOG}{line}\n{LOG}"
    assert decode(text.encode(encoding)) == text_stream(io.BytesIO(text.encode(encoding))).read() == text


@pytest.mark.parametrize("stray", [b"\xff", b"caf\xe9", "█".encode()[:2]])
def test_a_stray_byte_costs_only_itself(stray):
    text = f"\n{LOG}RuntimeError: 显存不足\n{LOG}"
    assert text in decode(stray + text.encode() + stray + b"\n")
    assert decode("RuntimeError: 显存不足 ".encode() + stray + b"\n").startswith("RuntimeError: 显存不足 ")


@pytest.mark.parametrize(
    ("line", "encoding", "stray"),
    [
        ("OSError: 找不到指定的模块。\n", "gbk", b"\xff"),
        ("OSError: Отказано в доступе\n", "cp1251", b"\x98"),
        ("OSError: 上传失败\n", "utf-16", b"\xff"),
    ],
)
def test_a_stray_byte_spares_other_encodings_too(line, encoding, stray):
    assert decode(line.encode(encoding) + stray).startswith(line)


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
