import pytest

from bot.report.read import adds_evidence, read_report

FORM = """### Checklist

- [x] I looked for an earlier report.

### Describe the bug

<!-- Say what happened. -->
The second request never returns.

```python
client.send("hello")
```

[2025-01-02 03:04:05 TP0] waiting for a block
[2025-01-02 03:04:05 TP1] waiting for a block
Is that expected?

### Environment

OS: Debian 12

### Additional context

_No response_
"""


def test_sorts_a_form():
    report = read_report("It hangs", FORM)
    assert list(report.sections) == ["Checklist", "Describe the bug", "Environment", "Additional context"]
    assert report.sections["Environment"] == "OS: Debian 12"
    assert report.prose == "The second request never returns.\nIs that expected?"
    assert (report.code, report.log) == ('client.send("hello")', "waiting for a block")


def test_a_forms_heading_ends_a_fence_that_was_left_open():
    assert read_report("It hangs", "```\nwaiting\n### Describe the bug\nIt hangs.").prose == "It hangs."


def test_reads_what_is_cited():
    body = (
        "Like #12, Acme/Shop#13, PR 14 and https://github.com/acme/cart/pull/15#top. It is ranked #1.\n"
        "frame #7: go() + 0x1 (0x7f in a.so)"
    )
    assert read_report("It hangs", body).cited == {
        (None, 12),
        ("acme/shop", 13),
        (None, 14),
        ("acme/cart", 15),
    }


def test_reads_models_and_not_their_namesakes():
    report = read_report("Qwen3-8B hangs", "llama.cpp runs acme/Gemma-3-4b-it, as in models/qwen3.py.")
    assert report.models == ("Qwen3-8B", "Gemma-3-4b-it")


@pytest.mark.parametrize(
    ("body", "attached"),
    [
        ("![shot](https://img.test/1.png)", True),
        ('<img width="9" src="https://img.test/1.png">', True),
        ("[server.log](https://github.com/user-attachments/files/1/server.log)", True),
        ("https://gist.github.com/me/1a2b", True),
        ("See https://github.com/acme/shop/blob/main/assets/a.py", False),
    ],
)
def test_notices_an_attachment(body, attached):
    assert read_report("It hangs", body).has_attachment is attached


TRACE = '  File "a.py", line 1, in go\n    go()\nValueError: no room'


@pytest.mark.parametrize(
    ("comment", "adds"),
    [
        (TRACE, True),
        ("vllm serve m1 -tp 2", True),
        ("PyTorch version: 2.7.0\nIs debug build: False\nOS: Debian\nvLLM Version: 0.9.2", True),
        ("![shot](https://img.test/1.png)", True),
        ("Thanks, the error is still there. Any news?", False),
        ("> Try vllm serve m1 -tp 2\n\nI will.", False),
    ],
)
def test_tells_whether_a_comment_adds_evidence(comment, adds):
    assert adds_evidence(comment) is adds


def test_a_later_comment_supplies_the_traceback():
    report = read_report("It hangs", "```\nleft open", supplements=[f"Here it is:\n{TRACE}"])
    assert (report.has_traceback, report.root_cause.text, report.prose) == (
        True,
        "ValueError: no room",
        "Here it is:",
    )


@pytest.mark.parametrize("language", ["c", "python", "text", ""])
@pytest.mark.parametrize(
    "frame",
    [
        "#0  0x000055e555c13954 in walk_tree (t=0x55e557b567e0) at src/tree.c:152",
        'File "/srv/kiln/tree.py", line 152, in walk_tree',
        "at org.kiln.Tree.walk(Tree.java:152)",
    ],
)
def test_a_body_may_open_with_a_frame_in_a_fence(language, frame):
    body = f"```{language}\n{frame}\n```"
    report = read_report("It stops", body, supplements=[body])
    assert (report.log, report.code, report.errors) == (frame, "", ())
