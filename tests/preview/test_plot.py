from bot.preview.figures import Share, TalkRecord
from bot.preview.plot import lay_out


def record(talk, links, found):
    return TalkRecord(talk, links=Share(links, 100), found_either=Share(found, 50))


def test_points_lie_where_the_axes_say():
    plot = lay_out([record("quiet", 10, 10), record("normal", 20, 20), record("eager", 40, 30)])
    across, up = dict(plot.x_ticks), dict(plot.y_ticks)
    assert [(across[each.x], up[each.y]) for each in plot.points] == [
        ("10%", "20%"),
        ("20%", "40%"),
        ("40%", "60%"),
    ]
    assert all(plot.top <= each.high < each.y < each.low <= plot.bottom for each in plot.points)


def test_settings_that_did_the_same_share_a_point():
    plot = lay_out([record("quiet", 0, 0), record("normal", 0, 0), record("eager", 100, 50)])
    assert [(each.talks, each.x, each.y) for each in plot.points] == [
        (("quiet", "normal"), plot.left, plot.bottom),
        (("eager",), plot.right, plot.top),
    ]
