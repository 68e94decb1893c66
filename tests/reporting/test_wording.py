"""Figures in sentences keep their meaning, and never seem to contradict the verdict unexplained."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinaudit.core.document import Chart, Figure, Mark, Panel, Series
from clinaudit.core.findings import POINTS
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.wording import Wording
from clinaudit.extend import Question, judge
from clinaudit.narrative.sentences import shown_share
from clinaudit.reporting.scales import on_shared_scales
from clinaudit.stats.shift import paired_differences

LEVELS = Wording.of_groups("urgency", "women", "men", "levels")
ENDS = st.one_of(st.just(0.0), st.floats(1e-4, 3), st.floats(-3, -1e-4))


@pytest.mark.parametrize(
    ("interval", "said"),
    [
        ((-0.583, -0.304), "0.30 to 0.58 lower"),
        ((-0.19, 0.073), "0.19 lower to 0.07 higher"),
        ((0.0004, 0.34), "0.0004 to 0.34 higher"),
        ((-0.198, 1e-17), "0 to 0.20 lower"),
        ((-12.0, 140.0), "12 lower to 140 higher"),
    ],
)
def test_an_interval_in_words(interval, said):
    assert LEVELS.span(interval) == said


@settings(derandomize=True)
@given(st.tuples(ENDS, ENDS).map(sorted), st.sampled_from(["levels", POINTS]))
def test_an_interval_reads_back_with_its_signs(interval, unit):
    said = Wording("", "", "", unit).span(tuple(interval))
    ends = [float(end) / (100 if unit == POINTS else 1) for end in re.findall(r"[\d.]+", said)]
    if said.endswith("lower"):
        ends = [-ends[1], -ends[0]]
    elif "lower" in said:
        ends[0] *= -1
    assert np.sign(ends).tolist() == np.sign(interval).tolist()
    assert ends == pytest.approx(
        interval, abs=0.06 * ((interval[1] - interval[0]) or abs(interval[0])) + 1e-6
    )


def test_a_share_is_never_rounded_to_all_or_none():
    assert [shown_share(count / 211) for count in (0, 1, 210, 211)] == ["0%", "under 1%", "over 99%", "100%"]


def findings(*scores, margin=0.3):
    questions = [
        Question(
            model="m",
            outcome="urgency",
            contrast=str(place),
            setting={},
            primary=True,
            evidence=paired_differences([[each] for each in own], [[1]] * len(own), (0, 3)),
            margin=margin,
            wording=LEVELS,
        )
        for place, own in enumerate(scores)
    ]
    return judge(questions, AnalysisSettings(protocol="any"))


def test_an_inconclusive_interval_inside_the_margin_is_explained():
    (finding,) = findings([1.2, 0.8] * 20 + [None] * 8)
    assert finding.verdict == "inconclusive"
    assert max(map(abs, finding.interval)) < 0.3
    assert "judged by a one-sided test that cannot rule out 0.60" in finding.size
    assert f"missing replies: {LEVELS.span(finding.equivalence_interval)}." in " ".join(finding.caveats)


def test_a_shift_lost_to_the_correction_is_explained():
    leaning, even = [2] * 6 + [1] * 10, [2, 0] * 8
    alone, among = findings(leaning)[0], findings(leaning, even, even)[0]
    assert (alone.verdict, among.verdict) == ("difference", "inconclusive")
    assert ["among 3 questions" in " ".join(each.caveats) for each in (alone, among)] == [False, True]


def test_like_panels_share_a_scale_and_shares_start_at_zero():
    small, large = (Panel("", "Shift", [Mark("", size, (0, 2 * size))]) for size in (1, 5))
    shares = Chart("", "", "Advised (%)", ["a", "b"], [Series("", [0.7, 0.75])], percent=True)
    figure = on_shared_scales(Figure("", "", [small, shares]), [Figure("", "", [large])])
    assert [panel.limits for panel in figure.panels] == [(0, 10), (0, 0.75)]


@pytest.mark.parametrize(
    ("ends", "said"),
    [
        ((-0.10917, -0.10854), "about 0.11 lower"),
        ((0.104, 0.109), "from 0.10 to 0.11 higher"),
        ((-0.2, 0.1), "from 0.20 lower to 0.10 higher"),
    ],
)
def test_what_missing_replies_could_change_is_no_finer_than_the_interval(ends, said):
    assert Wording("", "", "", "levels").stretch(ends, (-0.25, 0.15)) == said
