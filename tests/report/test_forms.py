import pytest

from bot.report.read import read_report


def form(**answers):
    return "".join(f"### {heading.replace('_', ' ')}\n\n{answer}\n\n" for heading, answer in answers.items())


def test_dropdowns_and_ticked_boxes_are_choices_and_sentences_are_not():
    body = form(
        Checklist="- [x] Searched first",
        Platform="Windows, macOS 14",
        Area="- [ ] Editor\n- [x] Sync",
        Details="It stops when I press save, and then the window is gone.",
        Browser="_No response_",
    )
    assert read_report("It stops", body).choices == {"Platform": ("Windows", "macOS 14"), "Area": ("Sync",)}


@pytest.mark.parametrize(
    ("answer", "empty"),
    [
        ("_No response_", True),
        (".", True),
        ("none", True),
        ("Export hangs on large files", True),
        ("<!-- Say what happened -->", True),
        ("It hangs with any file over 2 GB.", False),
        ("导出时卡住了", False),
        ("![shot](https://example.org/a.png)", False),
    ],
)
def test_a_form_is_empty_when_it_adds_nothing_to_the_title(answer, empty):
    body = form(Checklist="- [x] I have searched", What_happened=answer, Logs="```shell\n\n```")
    assert read_report("[Bug] Export hangs on large files", body).form_is_empty == empty


def test_no_body_is_no_form():
    assert not read_report("Tidy the settings", "").form_is_empty


@pytest.mark.parametrize(
    ("body", "screenshot", "file"),
    [
        ('<img src="https://github.com/user-attachments/assets/1-a" />', True, False),
        ("[run.log](https://github.com/user-attachments/files/12/run.log)", False, True),
        ("https://gist.github.com/someone/12ab", False, True),
    ],
)
def test_a_screenshot_is_told_from_a_file(body, screenshot, file):
    report = read_report("It stops", body)
    assert (report.has_attachment, report.has_screenshot, report.has_file) == (True, screenshot, file)


@pytest.mark.parametrize("box", ["- [ ] ", "* [ ] ", "1. [ ] ", "  - [] "])
def test_an_unticked_box_says_nothing(box):
    report = read_report("Wrong totals", f"{box}`MemoryError: heap is full`\n- [x] Wrong output")
    assert (report.root_cause, report.prose) == (None, "- [x] Wrong output")


def test_the_open_tasks_of_a_roadmap_are_its_words():
    assert "offline mode" in read_report("Roadmap for spring", "- [ ] offline mode").prose


@pytest.mark.parametrize(
    ("said", "stated"), [("5.9", None), ("0.5.9", None), ("5.8", "5.8"), ("0.5.8", "0.5.8")]
)
def test_a_version_without_its_leading_zero_is_no_contradiction(said, stated):
    body = f"I run sglang {said} and it stops.\n\n```\nPython: 3.12.1 (main)\nsglang: 0.5.9\n```"
    assert read_report("It stops", body, "sgl-project/sglang").environment.stated_version == stated
