import pytest

from bot.documents import MAX_PROBLEMS, Document, DocumentError, Section
from bot.files import InputError


class Settings(Section):
    talk: str = "normal"
    backlinks: bool = False


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("!!bool maybe", "'maybe' is not a valid bool"),
        ("!!timestamp x", "'x' is not a valid timestamp"),
        ("!!timestamp 2024-13-45", "'2024-13-45' is not a valid timestamp"),
        ("!!int ''", "'' is not a valid int"),
        ("!!float one", "'one' is not a valid float"),
        ("[!!int x]", "'x' is not a valid int"),
        ("!!set 3", "expected a mapping"),
        ("!!python/name:os.name", "could not determine a constructor"),
        ("{[a]: b}", "unhashable key"),
        ("a\x07b", "unacceptable character"),
        pytest.param("!!int 1" + ":1" * 5000, "is not a valid int", id="base 60"),
        pytest.param("[" * 100_000, "nesting depth", id="brackets"),
    ],
)
def test_a_value_that_yaml_cannot_build_is_an_error_with_its_line(value, cause):
    with pytest.raises(InputError, match=cause) as caught:
        Document(f"talk: quiét\nbacklinks: {value}\n", "a.yml")
    assert caught.value.line == 2
    assert len(str(caught.value)) < 200


def test_only_the_first_problems_are_worked_out():
    text = "tallk: 1\n" + "".join(f"key{number}: 1\n" for number in range(999))
    with pytest.raises(DocumentError) as caught:
        Document(text, "a.yml").validate(Settings)
    lines = str(caught.value).splitlines()
    assert len(lines) == MAX_PROBLEMS + 1
    assert (lines[0], lines[-1]) == (
        "a.yml:1: tallk: unknown key (did you mean talk?)",
        "a.yml: and 980 more",
    )


def test_a_long_key_is_cut_in_the_message():
    with pytest.raises(DocumentError, match=r"a\.yml:1: k{80}…: unknown key"):
        Document(f"? {'k' * 50_000}\n: 1", "a.yml").validate(Settings)


def test_anchors_cannot_nest_without_end():
    text = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 600))
    with pytest.raises(InputError, match="more than 100 levels of nesting"):
        Document(text, "a.yml")


@pytest.mark.parametrize("word", ["007", "1.10", "2024-01-01", "no", "1_000", "="])
def test_a_value_takes_its_type_from_the_model(word):
    settings = Document(f"talk: {word}\nbacklinks: yes", "a.yml").validate(Settings)
    assert (settings.talk, settings.backlinks) == (word, True)
