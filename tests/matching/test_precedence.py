from bot.matching.match import match_report
from tests.matching.reports import VLLM, as_shipped, error, ids, report, signature

CAUSE = error("Error: boom", "lora.py:apply")


def test_the_match_on_the_root_cause_leads():
    catalogue = as_shipped(signature("other", "bang"), signature("root", role="family"))
    assert ids(report(CAUSE, error("Error: bang")), catalogue) == ["root", "other"]


def test_a_consequence_says_nothing_beside_a_real_cause_even_an_unknown_one():
    by_role = as_shipped(signature("late", "died", role="consequence"))
    assert ids(report(CAUSE, error("Error: died")), by_role) == []
    by_reader = as_shipped(signature("late", "died"))
    assert ids(report(CAUSE, error("Error: died", consequence=True)), by_reader) == []


def test_a_consequence_matches_when_the_log_holds_nothing_better():
    catalogue = as_shipped(signature("late", "died", role="consequence"), signature("early"))
    died = error("Error: died", consequence=True)
    assert ids(report(died), catalogue) == ["late"]
    assert ids(report(died, log="boom\nError: died"), catalogue) == ["early"]


def test_a_warning_or_an_aside_says_nothing_beside_a_real_cause():
    catalogue = as_shipped(signature("aside", "bang"))
    assert ids(report(CAUSE, log="WARNING bang", prose="Last week it went bang."), catalogue) == []
    assert ids(report(CAUSE, log="WARNING bang", title="It goes bang"), catalogue) == ["aside"]


def test_advice_is_withheld_from_a_match_beside_the_real_cause():
    catalogue = as_shipped(signature("other", "bang", advice="Duck."))
    (beside,) = match_report(report(CAUSE, error("Error: bang")), catalogue, VLLM).matches
    (alone,) = match_report(report(error("Error: bang")), catalogue, VLLM).matches
    assert (beside.advice, alone.advice) == (None, "Duck.")


def test_a_family_yields_to_a_cause_and_a_component_follows_a_message():
    component = signature("component", "error", role="family", when={"frames": "lora"})
    families = (component, signature("message", role="family"))
    assert ids(report(CAUSE), as_shipped(*families)) == ["message", "component"]
    assert ids(report(CAUSE), as_shipped(*families, signature("exact"))) == ["exact"]


def test_a_symptom_comes_last_unless_it_was_said_already():
    found = report(CAUSE, title="It hangs")
    symptom = signature("symptom", "hangs", role="symptom", labels="hang")
    assert ids(found, as_shipped(symptom, signature("root"))) == ["root", "symptom"]
    assert ids(found, as_shipped(symptom, signature("root", labels="hang"))) == ["root"]


def test_an_own_signature_leads_among_equals():
    catalogue = as_shipped(signature("shipped")).adapted([signature("own")], ())
    assert ids(report(CAUSE), catalogue) == ["own", "shipped"]
