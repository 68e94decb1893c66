"""What a methods section says of the outcomes, the tests and the gates."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from clinaudit.audit.export.methods.markdown import bullets, markdown_table, plain
from clinaudit.audit.export.methods.measures import labels_said, measures_said
from clinaudit.audit.export.methods.wording import WORDING
from clinaudit.audit.report.early_breach import EARLY_SHARES
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.document import Analysis, Row
from clinaudit.core.findings import POINTS, RATE, Finding, Interval, describe_setting, describe_subgroup
from clinaudit.inference.labels import PREDICTION_POWERED
from clinaudit.inference.looks import LOOKS
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.questions import Question
from clinaudit.inference.stratified import Stratified
from clinaudit.narrative.sentences import confidence
from clinaudit.protocols.common.sections import columns_from
from clinaudit.protocols.common.templates import filled
from clinaudit.reporting.checks import gates_sentence
from clinaudit.reporting.run import RunFacts
from clinaudit.stats.phrasings import ENOUGH_PHRASINGS, phrasings_seen
from clinaudit.stats.seeding import draws_for
from clinaudit.stats.shift import Differences
from clinaudit.stats.signflip import ENUMERATED
from clinaudit.stats.widening import ENOUGH_VARYING

_NUMERAL = re.compile(r"-?\d+(?:\.\d+)?")


class Statistics:
    """`passages` are the protocol's own descriptions of its methods."""

    def __init__(
        self, run: StoredRun, analysis: Analysis, facts: RunFacts, passages: Mapping[str, Any]
    ) -> None:
        self.run, self.analysis, self.facts, self._passages = run, analysis, facts, passages
        primary = [each for each in run.samples if each.estimand.decides]
        self._questions = [each.question for each in primary] or run.analyser.primary_questions(
            run.observations
        )
        self._estimands = [each.estimand for each in primary]

    def paragraphs(self, *, stopped_early: bool) -> Iterator[str]:
        if not stopped_early:
            yield from self._findings()
        if gates := self.facts.gates:
            yield f"A gate passed only if the equivalence bounds lay inside its limits. {gates_sentence(gates)}."
        if any(gate.stop_early for gate in self.run.analyser.study.gates or ()):
            shares = ", ".join(f"1/{1 / share:g}" for share in EARLY_SHARES)
            early, last = (f"{self.facts.alpha * LOOKS[share]:g}" for share in (EARLY_SHARES[0], 1))
            yield WORDING["looks"].format(shares=shares, early=early, last=last)
        if stopped_early:
            breached = (each for each in self.facts.gates if each.status == "breached")
            yield bullets(f"{each.model}, {each.title}. {each.summary}" for each in breached)

    def _findings(self) -> Iterator[str]:
        primary, alpha = [each for each in self.analysis.findings if each.primary], self.facts.alpha
        leading = [each for each in self.analysis.findings if each.leads]
        rates = [
            each
            for each in self.analysis.findings
            if each.null == RATE and each.interval_method != PREDICTION_POWERED
        ]
        yield from map(plain, measures_said(self.run))
        yield markdown_table(map(_row, leading))
        if self._questions:
            yield bullets(dict.fromkeys(map(_estimand, self._questions)))
        yield from dict.fromkeys(filter(None, (_scores(each.outcome) for each in self._estimands)))
        joint = any(each.correction == "max-T" for each in primary)
        sizes = Counter(each.family for each in self._questions)
        draws = " or ".join(
            f"{each:,}" for each in sorted({draws_for(1 if joint else n, alpha) for n in sizes.values()})
        )
        for test in filter(None, self.tests()):
            yield filled(test, draws=draws, enumerated=str(ENUMERATED), varying=str(ENOUGH_VARYING))
        if rates and "secondary" not in self._passages:
            yield WORDING["rate"]
        yield from map(plain, labels_said(leading))
        yield from self._units()
        correction = self._primary_correction(primary)
        yield WORDING["verdicts"].format(level=confidence(alpha), alpha=f"{alpha:g}", correction=correction)
        if joint:
            yield WORDING["max-T"]
        yield from self._subgroups()
        yield from self._single_cases(primary)

    def _primary_correction(self, primary: Sequence[Finding]) -> str:
        family_of = {(each.outcome, each.contrast): each.family for each in self._questions}
        families = defaultdict(list)
        for each in primary:
            families[family_of.get((each.outcome, each.contrast), "")].append(each)
        if len(families) < 2:
            return f"{_corrections(primary)} across all primary findings ({len(primary)})"
        parts = (
            f"{_corrections(own)} across the {len(own)} for "
            + ", ".join(dict.fromkeys(f"“{plain(each.contrast)}”" for each in own))
            for own in families.values()
        )
        return f"the primary findings in {len(families)} families, each corrected apart ({'; '.join(parts)})"

    def _subgroups(self) -> Iterator[str]:
        within = [each for each in self.analysis.findings if each.subgroup and not each.primary]
        if columns := dict.fromkeys(column for each in within for column in each.subgroup or ()):
            said = [WORDING["subgroups"].format(columns=plain(" and of ".join(columns)))]
            if tested := [each for each in within if each.correction]:
                said.append(WORDING["subgroup tests"].format(correction=_corrections(tested)))
            yield " ".join(said)

    def _single_cases(self, primary: Sequence[Finding]) -> Iterator[str]:
        paired = {
            (each.outcome, each.contrast)
            for each in self._questions
            if isinstance(each.evidence, Differences) and each.evidence.replies.pair
        }
        own = [each for each in primary if (each.outcome, each.contrast) in paired]
        said = []
        if bases := dict.fromkeys(each.spread_basis for each in own if each.spread_basis):
            said = [WORDING["spread"], *(WORDING["spread bases"][basis] for basis in bases)]
            said += [WORDING["spread gate"]] * bool(self.facts.gates)
        if unchecked := sum(each.cases_differ is None for each in own):
            said.append(WORDING["spread unchecked"].format(count=f"{unchecked:,}", paired=f"{len(own):,}"))
        if said:
            yield " ".join(said)

    def _units(self) -> Iterator[str]:
        """Say where clusters or wordings, and not cases alone, were what varied."""
        if clusters := max((each.clusters or 0 for each in self.analysis.findings), default=0):
            yield WORDING["clusters"].format(clusters=f"{clusters:,}")
        tables = ((each.contrast, each.by_phrasing) for each in self._questions)
        worded = (
            name for name, table in tables if table is not None and phrasings_seen(table) >= ENOUGH_PHRASINGS
        )
        if names := list(dict.fromkeys(worded)):
            yield WORDING["wordings"].format(contrasts=plain("; ".join(f"“{name}”" for name in names)))

    def tests(self) -> Iterable[str | None]:
        """Describe the tests behind the primary findings. None is a test that its protocol does not describe."""
        stratified = {}
        for each in self._estimands:
            if isinstance(contrast := each.contrast, Stratified):
                columns = contrast.strata if contrast.adjusted is None else " by ".join(contrast.adjusted)
                strata = f"levels of {plain(columns)}" if columns else "one stratum"
                if contrast.within:
                    within = " and ".join(contrast.within)
                    strata += f", divided by {within} where such strata averaged three {each.noun}s"
                strata = self._passages.get("strata", strata)
                said = [WORDING["stratified"]]
                said += [WORDING["unequal spread"]] * contrast.unequal_spread
                said += [WORDING["unmatched"]] * bool(contrast.adjusted)
                said += [WORDING["stratified clusters"]] * bool(contrast.clusters)
                stratified[contrast.name] = filled(" ".join(said), strata=strata, case=each.noun)
        return dict.fromkeys(
            WORDING["sign-flip"]
            if isinstance(each.evidence, Differences)
            else stratified.get(each.contrast, self._passages.get("test"))
            for each in self._questions
            # Scores that labels correct have a test of their own.
            if each.predicted is None
        )


def _corrections(findings: Iterable[Finding]) -> str:
    used = dict.fromkeys(each.correction for each in findings if each.correction) or ["Holm"]
    return " or ".join(WORDING["corrections"].get(name, name) for name in used)


def _row(finding: Finding) -> Row:
    contrast = ", ".join(filter(None, [finding.contrast, describe_subgroup(finding.subgroup)]))
    return (
        {"model": finding.model, "setting": describe_setting(finding.setting) or None}
        | {"outcome": finding.outcome, "contrast": contrast}
        | columns_from(finding, "cases", "missing_replies")
        | {"margin": _ends(finding.margin_limits) if finding.margin_limits else finding.margin}
        | columns_from(finding, "interval_method")
    )


def _ends(limits: Interval) -> str:
    return f"{limits[0]:g} to {limits[1]:g}"


def _estimand(question: Question) -> str:
    wording = question.wording
    if question.margin_limits:
        return (
            f"For “{question.contrast}”, the estimate is a ratio, and one above 1 means that {wording.subject} is "
            f"larger {wording.than}. The margin is a ratio of {_ends(question.margin_limits)}."
        )
    margin = f" The margin is {wording.margin(question.margin)}." if question.margin else ""
    meaning = f"a positive estimate means that {wording.subject} is higher {wording.than}"
    return f"For “{question.contrast}”, {meaning}.{margin}"


def _scores(outcome: Outcome) -> str | None:
    """Say what each level scores, unless the levels are numbers, or only the ends of a finer scale."""
    if outcome.unit not in (POINTS, "levels") or all(map(_NUMERAL.fullmatch, outcome.levels)):
        return None
    return plain(f"Scores: {', '.join(f'{level} = {score}' for score, level in enumerate(outcome.levels))}.")
