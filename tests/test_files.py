import pytest

from bot.files import InputError, decode, read_text

TEXT = "title: café 显存\nnext: line\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_a_file_saved_as_ansi_keeps_its_accents():
    assert decode("café – “x”".encode("cp1252")) == "café – “x”"


def test_a_file_at_the_limit_is_read_and_one_past_it_is_refused(tmp_path):
    path = tmp_path / "a.log"
    path.write_text("x" * 2048)
    assert len(read_text(path, 2048)) == 2048
    with pytest.raises(InputError, match=r"a\.log: larger than the limit of 1 KiB"):
        read_text(path, 1024)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yml: no such file"):
        read_text(tmp_path / "gone.yml", 10)
