from pathlib import Path

import pytest

from bot.triage.config import CONFIG_PATH, parse_config, read_config


def test_the_draft_names_the_repositorys_own_labels_and_only_observes(github, dejabug):
    github.add_repo(installation=None, labels=["type: Bug 🐛", 'area/"quant"', "Roadmap", "wontfix"])
    assert dejabug("init", "acme/engine").returncode == 0
    config = read_config(Path(CONFIG_PATH))
    assert config.labels.aliases == {"bug": ("type: Bug 🐛",), "quantization": ('area/"quant"',)}
    assert (config.mode, config.skip.labels) == ("observe", ("Roadmap",))


@pytest.mark.parametrize("labels", [[], ["bug\u2028\x85"]])
def test_the_draft_is_a_valid_config_whatever_the_labels(github, dejabug, labels):
    github.add_repo(installation=None, labels=labels)
    aliases = parse_config(dejabug("init", "acme/engine", "--out", "-").stdout).labels.aliases
    assert list(aliases.get("bug", ())) == labels


def test_an_existing_config_is_kept(dejabug):
    Path("mine.yml").write_text("talk: eager")
    result = dejabug("init", "acme/engine", "--out", "mine.yml")
    assert (result.returncode, Path("mine.yml").read_text()) == (1, "talk: eager")
    assert "already exists" in result.stderr
