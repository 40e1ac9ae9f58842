import re
from pathlib import Path

import pytest

from bot.documents import Section
from bot.files import InputError
from bot.triage.config import Config, parse_config, read_config

EXAMPLE = Path(__file__).parents[2] / "examples" / "dejabug.yml"


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n", "post:\n  # similar: false\n"])
def test_a_config_that_sets_nothing_is_the_defaults(text):
    assert parse_config(text) == Config()


def test_keys_and_choices_are_read_in_any_case():
    config = parse_config("Mode: OBSERVE\nPOST:\n  Follow-Up: No\nrelated: a/b\nowners: {GPU: '@org/team'}")
    assert (config.mode, config.post.follow_up, config.related) == ("observe", False, ("a/b",))
    assert config.owners == {"GPU": ("org/team",)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("talk: quiet\npost:\n  simlar: false", ":3: post.simlar: unknown key (did you mean similar?)"),
        ("\nmode: loud", ":2: mode: Input should be 'act' or 'observe'"),
        ("mode: act\nmode: observe", ":2: mode: the key is given twice"),
        ("post:\n\tcause: false", ":2: not valid YAML: indent with spaces, not tabs"),
        ("```yaml\ntalk: quiet\n```", ":1: not valid YAML: remove the Markdown fence"),
        ("talk:\xa0quiet\nmode: act", ":2: not valid YAML: replace the non-breaking space"),
        ("packs: [core, llm]", ":1: packs.1: there is no pack named 'llm'"),
        (
            "labels:\n  evidence:\n    amd: {topics: rcom}",
            ":3: labels.evidence.amd.topics: there is no topic named",
        ),
        (
            "labels:\n  evidence:\n    amd: {word: amd}",
            ":3: labels.evidence.amd.word: unknown key (did you mean words?)",
        ),
        ("labels: {evidence: {amd: {words: ' '}}}", ":1: labels.evidence.amd.words.0"),
        ("labels: {evidence: often}", ":1: labels.evidence: Input should be a valid boolean"),
        ("- mode", ":1: should be a mapping"),
        ("related:\n  - a/b\n  - nameless", ":3: related.1: should be OWNER/NAME"),
        ("owners:\n  gpu: ['a b']", ":2: owners.gpu.0: should be a login or org/team"),
        ("signatures:\n  - id: a\n    name: A\n    match: '('", ":4: signatures.0.match"),
        ("mode: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("a: " + "[" * 5000, "nesting depth"),
        ("a: &a [*a]", "expands to more than"),
        ("#" * 300_000, "larger than the limit of 256 KiB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_config_names_its_line_and_key(text, message):
    with pytest.raises(InputError) as error:
        parse_config(text)
    assert message in str(error.value)


def test_every_problem_is_told_at_once():
    with pytest.raises(InputError) as error:
        parse_config("mode: x\ntalk: y")
    assert [line.split(": ")[1] for line in str(error.value).splitlines()] == ["mode", "talk"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_config_saved_on_windows_is_the_same(tmp_path, encoding):
    path = tmp_path / "dejabug.yml"
    path.write_text(EXAMPLE.read_text(), encoding, newline="\r\n")
    assert read_config(path) == read_config(EXAMPLE) != Config()


@pytest.mark.parametrize("name", ["2024", "007", "1_000", "0x1f", "2024-01-01", "no", "1e3"])
def test_a_name_that_looks_like_another_type_is_kept_as_typed(name):
    config = parse_config(
        "skip: {labels: [N], authors: N, signatures: N}\nowners: {N: N}\n"
        "labels: {never: N, duplicate: N, aliases: {N: [N]}, evidence: {N: {words: N}}}".replace("N", name)
    )
    skip, labels = config.skip, config.labels
    assert (
        skip.labels
        == skip.authors
        == skip.signatures
        == labels.never
        == labels.evidence[name].words
        == (name,)
    )
    assert config.owners == labels.aliases == {name: (name,)}
    assert labels.duplicate == name


def test_the_manual_names_every_key_and_its_examples_are_valid():
    manual = (EXAMPLE.parents[1] / "docs" / "configuration.md").read_text("utf-8")
    for name, value in Config():
        for key in [f"{name}.{inner}" for inner, _ in value] if isinstance(value, Section) else [name]:
            assert f"`{key}`" in manual
    examples = [parse_config(text) for text in re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)]
    assert any(example.signatures for example in examples)
