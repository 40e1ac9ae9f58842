import pytest

from bot.preview.figures import Share


@pytest.mark.parametrize(
    ("share", "interval"),
    [(Share(5, 10), (0.2366, 0.7634)), (Share(0, 20), (0, 0.1611)), (Share(20, 20), (0.8389, 1))],
)
def test_wilson_interval(share, interval):
    assert share.interval == pytest.approx(interval, abs=1e-4)


def test_a_percentage_is_never_rounded_to_none_or_all():
    assert [Share(hits, 1000).percent for hits in (0, 1, 999, 1000)] == ["0%", "<1%", ">99%", "100%"]


def test_a_range_is_rounded_as_its_figure_is():
    shares = (Share(0, 100), Share(9, 1000), Share(3, 9000), Share(991, 1000), Share(100, 100))
    assert [each.likely for each in shares] == ["0% to 4%", "<1% to 2%", "<1%", "98% to >99%", "96% to 100%"]
