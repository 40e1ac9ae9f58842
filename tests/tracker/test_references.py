import pytest

from bot.tracker.references import Claim, mentions_in


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("Fixes #12", Claim.CLOSES),
        ("resolves: acme/kiln#12", Claim.CLOSES),
        ("Closes https://github.com/ACME/kiln/issues/12", Claim.CLOSES),
        ("This was fixed by PR #12.", Claim.FIXED_BY),
        ("Fixed in [the rewrite](https://github.com/acme/kiln/pull/12/files)", Claim.FIXED_BY),
        ("#12 fixes this", Claim.FIXED_BY),
        ("已修复 #12", Claim.FIXED_BY),
        ("It should be fixed by #12", Claim.MAYBE_FIXED_BY),
        ("Is it fixed by #12?", Claim.MAYBE_FIXED_BY),
        ("Closing as a dup of GH-12", Claim.DUPLICATE_OF),
        ("Same error as #12", Claim.DUPLICATE_OF),
        ("This is not fixed by #12", Claim.UNLIKE),
        ("#12 doesn't help", Claim.UNLIKE),
        ("Probably caused by #12", Claim.UNLIKE),
        ("Reverts acme/kiln#12", Claim.REVERTS),
        ("Try to revert #12", Claim.NAMES),
        ("Fixed by PR 12", Claim.FIXED_BY),
        ("#12 (the rewrite) has more", Claim.NAMES),
        ("It does not start. See #12", Claim.NAMES),
    ],
)
def test_the_words_around_a_number_decide_the_claim(text, claim):
    assert list(mentions_in(text, "acme/kiln")) == [(12, claim)]


@pytest.mark.parametrize(
    "text",
    [
        "Fixes other/project#12",
        "Fixes https://github.com/other/kiln/issues/12",
        "`Fixes #12`",
        "```\nFixes #12",
        "> Fixes #12",
        "<!-- Fixes #12 -->",
        "#12 0x00007f3a in abort ()",
        "&#12;",
        "~~~\nFixes #12\n~~~",
        "frame #12: c10::Error::Error() + 0x96",
        "#12 main (argc=1) at kiln.c:40",
        "#12 /srv/kiln/index.php(40): run()",
        "    #12 pc 0001a2b4  /system/lib/libc.so",
    ],
)
def test_what_names_none_of_the_repositorys_items(text):
    assert list(mentions_in(text, "acme/kiln")) == []


def test_a_claim_runs_on_through_a_list_but_a_closing_keyword_does_not():
    assert dict(mentions_in("Fixed by #1, #2 and #3", None)) == dict.fromkeys((1, 2, 3), Claim.FIXED_BY)
    assert dict(mentions_in("Fixes #1, #2", None)) == {1: Claim.CLOSES, 2: Claim.NAMES}
