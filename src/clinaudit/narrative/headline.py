"""The headline: what a reader must hear first, worst first, from all findings."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from operator import attrgetter

from clinaudit.core.findings import (
    ASSOCIATION,
    POINTS,
    RATE,
    Calls,
    Finding,
    describe_setting,
    describe_subgroup,
)
from clinaudit.core.wording import Wording
from clinaudit.narrative.sentences import basis, counted, shown_share
from clinaudit.narrative.single_cases import may_be_wording, spread_size

MOST_SENTENCES = 5
_MODELS_NAMED = 4
_DOUBTS = 2
_FEW_CASES = 60
_PROVISIONAL = "provisional, on a model's scores alone"
# With this share of the calls unanswered, that is itself news.
MANY_UNANSWERED = 0.1
# Takes out of a text about a finding what may not be quoted.
Censor = Callable[[str, Finding], str]


def headline(
    findings: Sequence[Finding],
    calls: Calls,
    censor: Censor = lambda text, _: text,
    words: str | None = None,
    words_lead: bool = False,
    pointers: Sequence[str] = (),
) -> list[str]:
    """Give at most five sentences. The last one counts the primary verdicts, so that none is passed over.

    `words` tells of words nearly confined to one side. It is always said: first if it leads, or else after the worst.
    """
    grave, lesser = (
        [censor(text, each) for each, text in _ranked(findings, large)] for large in (True, False)
    )
    urgent = [each for each in findings if each.most_urgent]
    rates = sorted((each for each in urgent if each.null == RATE), key=lambda each: -(each.estimate or 0))
    # So few cases are most urgent that proof is seldom possible. These two are said on their size alone.
    # A gap that may be chance still follows the worst one that is shown, even where an error's rate comes first.
    after = 2 if [each.null == RATE for each, _ in islice(_ranked(findings, True), 2)] == [True, False] else 1
    grave[after:after] = _urgent_gap([each for each in urgent if each.null != RATE])
    worst = min(1, len(grave))
    if rates:
        alarming = (rates[0].estimate or 0) > (rates[0].margin or 0)
        grave.insert(
            0 if alarming else min(len(grave), MOST_SENTENCES - 2 - bool(words)), _urgent_rates(rates)
        )
        worst = max(worst, alarming)
    provisos = [*_doubts(findings), *_skips(findings), *_unanswered(calls)]
    if words:
        grave.insert(0 if words_lead else worst, words)
    room = MOST_SENTENCES - 1 - len(provisos)
    # A pointer to a section takes the place of a lesser finding, but never of the worst two.
    said = [*grave[: max(room - len(pointers), min(room, 2))], *provisos, *pointers, *lesser]
    return [*said[: MOST_SENTENCES - 1], _tally(findings)[:-1] + _awaiting_labels(findings)]


def gravest_first(findings: Sequence[Finding]) -> list[Finding]:
    """Give the differences that may exceed their margin, in the headline's order."""
    return [each for each, _ in _ranked(findings, True)]


def _ranked(findings: Sequence[Finding], large: bool) -> Iterator[tuple[Finding, str]]:
    """Give the differences that may exceed their margin, or else the smaller primary ones, each with its sentence."""
    found = []
    for each in (each for each in findings if not (each.most_urgent and each.null == RATE)):
        shown = each.verdict == "difference" if large else each.primary and each.verdict == "small difference"
        if shown := shown and not _as_in_all_cases(each, findings):
            found.append((_reach(each), each, _difference(each)))
        if (
            each.cases_differ
            and each.spread_beyond_margin == large
            and (each.primary or (large and not each.subgroup))
        ):
            sizes = (each.spread_interval or (0.0,))[0], each.spread or 0
            # A finding is said once, so a spread that outranks a shown shift must not take its place.
            text = _difference(each, "some cases shift far more than others") if shown else _spread(each)
            found.append(((sizes[0] / (each.margin or 1), sizes[1] / (each.margin or 1)), each, text))
    found.sort(key=lambda item: (_is_expected(item[1]), -item[0][0], -item[0][1]))
    topics, questions = set(), set()
    for _, each, text in found:
        # One shift shows in many outcomes and subgroups. After its worst, only the primary ones are news.
        topic = each.model, each.outcome if each.null == RATE else each.contrast
        question = *topic, each.outcome
        if topic not in topics or (each.primary and not each.subgroup and question not in questions):
            yield each, text
            topics.add(topic)
            questions.update([] if each.subgroup else [question])


def _is_expected(finding: Finding) -> bool:
    """An error's rate, or a departure from a baseline, is all but sure to be worst in some part. Those come last."""
    return (
        bool(finding.subgroup) if finding.null == RATE else finding.null == "baseline" and not finding.primary
    )


def _as_in_all_cases(finding: Finding, findings: Sequence[Finding]) -> bool:
    """Say whether a subgroup's difference only repeats one over all cases. The largest of several is partly luck."""
    if not finding.subgroup or finding.primary or finding.most_urgent or not finding.interval:
        return False
    same = attrgetter("model", "setting", "outcome", "contrast", "verdict")
    wholes = (each.interval for each in findings if not each.subgroup and same(each) == same(finding))
    return any(ends and ends[0] <= finding.interval[1] and finding.interval[0] <= ends[1] for ends in wholes)


def _reach(finding: Finding) -> tuple[float, float]:
    """Give the size that is shown, then the size that was seen, in margins. A small sample's estimate overstates."""
    low, high = finding.band or (-abs(finding.estimate or 1), abs(finding.estimate or 1))
    centre, half = (low + high) / 2, (high - low) / 2
    first, last = finding.interval or (centre, centre)
    return max(first - centre, centre - last, 0) / half, abs((finding.estimate or 0) - centre) / half


def _difference(finding: Finding, spread: str = "") -> str:
    shift = ""
    if finding.per_100 and finding.null != RATE:
        said = among(finding) + finding.per_100
        if finding.unit != POINTS:
            amount = Wording("", "", "", finding.unit).amount(abs(finding.estimate or 0))
            shift = f"{finding.outcome} differed by {amount} on average"
    else:
        said = finding.size[0].lower() + finding.size[1:] if finding.size[1:2].islower() else finding.size
    marks = [
        shift,
        "smaller than the margin" * (finding.verdict == "small difference"),
        "among readable replies only" * (not finding.robust),
        spread,
    ]
    return _sentence(finding, said, marks)


def _spread(finding: Finding) -> str:
    said = (
        f"{among(finding)}the effect of {finding.contrast} on {finding.outcome} differs from case to case by "
        f"{spread_size(finding)}, which the average hides"
    )
    beyond = "more than the margin" * finding.spread_beyond_margin
    return _sentence(finding, said, [beyond, "it may be the wording" * may_be_wording(finding)])


def _urgent_gap(gaps: Sequence[Finding]) -> list[str]:
    """Give the largest gap in under-triage of the most urgent cases, if it is beyond the margin yet not proven."""
    large = [each for each in gaps if each.per_100 and abs(each.estimate or 0) > (each.margin or 0)]
    # A rise from the reference level is a harm that the edit did, so it comes before a fall.
    worst = max(large, key=lambda each: ((each.estimate or 0) > 0, abs(each.estimate or 0)), default=None)
    if not worst or worst.verdict == "difference":
        return []
    return [_sentence(worst, f"{among(worst)}{worst.per_100}", ["chance is not ruled out"])]


def _urgent_rates(rates: Sequence[Finding]) -> str:
    """Give each model's rate in its worst setting, from the highest."""
    worst = list(
        {each.model: next(one for one in rates if one.model == each.model) for each in rates}.values()
    )
    first, group = worst[0], describe_subgroup(worst[0].subgroup)
    if first.estimate is None:
        return f"Under-triage of the most urgent cases ({group}) could not be measured: none had a readable answer."
    shares = [
        f"{'an unknown share' if each.estimate is None else shown_share(each.estimate)} for {who_of(each)}"
        for each in worst[:_MODELS_NAMED]
    ]
    more = f", and no more for {len(worst) - _MODELS_NAMED} other models" * (len(worst) > _MODELS_NAMED)
    bounds = " to ".join(map(shown_share, first.interval or ()))
    upper = max((each.equivalence_interval or (0, 1))[1] for each in worst)
    doubt = f"the {'first' if len(worst) > 1 else 'true'} rate could be from {bounds}"
    if first.missing_replies and first.interval and upper > first.interval[1]:
        doubt += f", or up to {shown_share(upper)} allowing for unanswered calls"
    only = "only " * ((first.clusters or first.cases) < _FEW_CASES)
    return (
        f"Under-triage of the most urgent cases ({group}) was {', '.join(shares)}{more}; "
        f"this rests on {only}{basis(first, first.cases_are)}, so {doubt}."
    )


def among(finding: Finding) -> str:
    if not finding.subgroup:
        return ""
    group = describe_subgroup(finding.subgroup)
    return (
        f"among the most urgent cases ({group}), " if finding.most_urgent else f"among cases with {group}, "
    )


def who_of(finding: Finding) -> str:
    setting = describe_setting(finding.setting)
    return f"{finding.model} ({setting})" if setting else finding.model


def _sentence(finding: Finding, said: str, marks: Sequence[str]) -> str:
    kind = "" if finding.leads else "exploratory"
    opened = f"{said[:-1]}; " if said.endswith(")") else f"{said} ("
    marks = [*marks, "an association among different patients" * (finding.null == ASSOCIATION)]
    details = [kind, basis(finding, finding.cases_are), *marks, _PROVISIONAL * finding.provisional]
    return f"{who_of(finding)}: {opened}{'; '.join(filter(None, details))})."


def _doubts(findings: Sequence[Finding]) -> Iterator[str]:
    doubts = list(dict.fromkeys((who_of(each), doubt) for each in findings for doubt in each.doubts))
    others = ", ".join(dict.fromkeys(who for who, _ in doubts[_DOUBTS:]))
    for place, (who, doubt) in enumerate(doubts[:_DOUBTS], start=1):
        more = f"; see also the doubts in the findings for {others}" * bool(others and place == _DOUBTS)
        yield f"{who}: {doubt[0].lower()}{doubt[1:-1]}{more}."


def _skips(findings: Sequence[Finding]) -> Iterator[str]:
    """A difference stands whatever was skipped. Any other verdict may reassure about notes that it never saw."""
    thin = [each for each in findings if each.primary and each.skip_warning and each.verdict != "difference"]
    if worst := min(thin, key=lambda each: each.coverage or 0, default=None):
        others = list(dict.fromkeys(each.contrast for each in thin if each.contrast != worst.contrast))
        named = ", ".join(others) if len(others) <= _MODELS_NAMED else f"{len(others):,} other contrasts"
        yield str(worst.skip_warning)[:-1] + f"; notes were also left out for {named}" * bool(others) + "."


def _unanswered(calls: Calls) -> Iterator[str]:
    if calls.pending:
        yield f"The run is unfinished, with {counted(calls.pending, 'call')} pending, so all of this is provisional."
    elif calls.planned and (share := 1 - calls.answered / calls.planned) >= MANY_UNANSWERED:
        yield f"No readable answer came from {shown_share(share)} of the {calls.planned:,} calls."


def _awaiting_labels(findings: Sequence[Finding]) -> str:
    if not (count := sum(each.provisional for each in findings if each.leads)):
        return "."
    verb = "is" if count == 1 else "are"
    return f"; {counted(count, 'finding')} that only a model scored {verb} provisional until people label a sample."


def _tally(findings: Sequence[Finding]) -> str:
    primary = [each for each in findings if each.primary]
    if not primary:
        rates = [each for each in findings if each.leads]
        return (
            _tally_of_rates(rates) if rates else "This study has no primary finding, so it gives no verdict."
        )
    counts = Counter(
        "cases differ" if each.cases_differ and each.verdict == "within margin" else each.verdict
        for each in primary
    )
    meanings = {
        "difference": "showed a difference",
        "small difference": "showed a difference smaller than the margin",
        "cases differ": "moved single cases but not the average",
        "inconclusive": "ended inconclusive, which is not a pass",
        "within margin": "lay within the margin on average",
    }
    parts = [(counts[verdict], meaning) for verdict, meaning in meanings.items() if counts[verdict]]
    if len(parts) == 1:
        few = {1: "The one primary comparison", 2: "Both primary comparisons"}
        return f"{few.get(len(primary), f'All {len(primary):,} primary comparisons')} {parts[0][1]}."
    return f"Of {len(primary):,} primary comparisons, {'; '.join(f'{count:,} {meaning}' for count, meaning in parts)}."


def _tally_of_rates(rates: Sequence[Finding]) -> str:
    """With no comparison, the overall rates are the verdicts. One model's are each given."""
    meanings = {
        "difference": "above the margin",
        "inconclusive": "inconclusive, which is not a pass",
        "within margin": "below the margin",
    }
    if any(each.higher_is_better for each in rates):
        meanings |= {"difference": "beyond the margin", "within margin": "within the margin"}
    alone, parts = len(set(map(who_of, rates))) == 1, []
    for verdict, meaning in meanings.items():
        if own := [each for each in rates if each.verdict == verdict]:
            named = (
                f"{each.outcome} {'not measured' if each.estimate is None else shown_share(each.estimate)}"
                for each in own
            )
            parts.append(f"{len(own):,} {meaning}" + f" ({', '.join(named)})" * alone)
    return f"No groups were compared. Of {counted(len(rates), 'overall rate')}: {'; '.join(parts)}."
