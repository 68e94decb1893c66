"""A draft methods section: the facts that reporting standards such as TRIPOD-LLM ask for, as far as a run knows."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from clinaudit.audit.export.sent import Sent
from clinaudit.audit.export.text_methods import labels_said, measures_said
from clinaudit.audit.released_notices import typed
from clinaudit.audit.report.early_breach import EARLY_SHARES, Looks
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.report.typed import TypedReplies
from clinaudit.core.document import Analysis, Row
from clinaudit.core.findings import POINTS, RATE, Finding, Interval, describe_setting, describe_subgroup
from clinaudit.core.trials import AUDITED
from clinaudit.files.yaml import load_yaml
from clinaudit.inference.labels import PREDICTION_POWERED
from clinaudit.inference.looks import LOOKS
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.questions import Question
from clinaudit.inference.stratified import Stratified
from clinaudit.models.keys import Redacted
from clinaudit.protocols.common.exact import EXACT
from clinaudit.protocols.common.sections import columns_from, confidence
from clinaudit.reporting import cells
from clinaudit.reporting.checks import gates_sentence
from clinaudit.reporting.run import RunFacts
from clinaudit.reporting.text import calls_sentence
from clinaudit.stats.phrasings import ENOUGH_PHRASINGS, phrasings_seen
from clinaudit.stats.seeding import draws_for
from clinaudit.stats.shift import Differences
from clinaudit.stats.signflip import ENUMERATED
from clinaudit.stats.widening import ENOUGH_VARYING
from clinaudit.store.ledger import Ledger

_WORDING = load_yaml(Path(__file__).with_name("methods.yaml"))
_MOST_VALUES, _LONGEST_VALUE, _MOST_ARMS = 6, 80, 8
_OF_THE_CASES = ("unedited", "unedited_groups", "edit_reviews", "reviewed_edits")
_NUMERAL = re.compile(r"-?\d+(?:\.\d+)?")


@dataclass
class Methods:
    """This writes one run's methods section. Without `text`, the analysis, facts and study are the shareable ones."""

    run: StoredRun
    sent: Sent
    analysis: Analysis
    facts: RunFacts
    study: Mapping[str, Any]
    # What the run did, which decides the passages that are said.
    done: frozenset[str]
    text: bool

    def __post_init__(self) -> None:
        analyser, observations, study = self.run.analyser, self.run.observations, self.run.settings
        self._passages, primary = (
            analyser.methods(),
            [each for each in self.run.samples if each.estimand.decides],
        )
        self._questions = [each.question for each in primary] or analyser.primary_questions(observations)
        self._estimands = [each.estimand for each in primary]
        self._audited = [each for each in observations if each.role == AUDITED] or observations
        self._breaches = bool(Looks(self.run).early_breaches())
        self._typed = TypedReplies(self.run)
        self._labelled = any(each.labels for each in observations)
        names = [model["name"] for model in self.run.called]
        entries = {key: value for key, value in study.items() if isinstance(value, dict) and "model" in value}
        specs = {_as_called(each, names): each for each in (*study.get("models", ()), *entries.values())}
        # The models that helped and were not audited, by the study key that names each.
        self._assistants = {key: _as_called(each, names) for key, each in entries.items()}
        self._routes = {name: _route(each, self.text) for name, each in specs.items() if name in names}

    def markdown(self) -> str:
        parts = {
            "Design": self._design(),
            "Models": self._models(),
            "Prompts": self._prompts(),
            "Cases, exclusions and failures": self._cases(),
            "Outcomes and statistics": self._statistics(),
            "Secondary analyses": [] if self._breaches else self._described("secondary"),
            "The paper's analyses, repeated on this run": self._as_published(),
            "Departures from the paper": self._departures(),
            "Review by raters": self._review(),
            "The study's settings": [_fenced(self.facts.study_yaml)],
            "What the authors must add": [_bullets(self._missing())],
        }
        head = (
            "# Methods\n\nA draft from the run's record, with facts that TRIPOD-LLM asks for. It is not a completed "
            "checklist: the last section lists what a run cannot know.\n"
        )
        bodies = {title: "\n\n".join(lines) for title, lines in parts.items()}
        return head + "".join(f"\n## {title}\n\n{body}\n" for title, body in bodies.items() if body)

    def _described(self, part: str) -> list[str]:
        """A passage is said if all of its `when` were done, and none of its `unless`."""
        return [
            each["say"]
            for each in self._passages.get(part, ())
            if self.done.issuperset(each.get("when", ())) and self.done.isdisjoint(each.get("unless", ()))
        ]

    def _as_published(self) -> Iterator[str]:
        if "as published" in self._passages and not self._breaches:
            yield from (_WORDING["as published"], *self._described("as published"))

    def _departures(self) -> Iterator[str]:
        if paper := self._passages.get("paper"):
            yield from (paper, _bullets(self._described("departures")))

    def _design(self) -> Iterator[str]:
        source = self._passages.get("source")
        yield f"{_plain(self.analysis.title)}, with the question: {_plain(self.analysis.question)}"
        if said := [f"The design adapts {source}."] * bool(source) + self._described("design"):
            yield " ".join(said)
        if self._routes:
            yield _plain(self._factors())
        versions = Ledger(self.run.record).versions()
        libraries = ", ".join(f"{name} {version(name)}" for name in ("NumPy", "SciPy"))
        yield (
            f"Replies were {'collected' if self._routes else 'imported'} with clinaudit {', '.join(versions)} "
            f"(protocol {self.facts.protocol}, seed {self.study['seed']}), and analysed with clinaudit "
            f"{version('clinaudit')} ({libraries})."
        )
        if self.facts.simulated:
            yield f"**The replies of {_plain(', '.join(self.facts.simulated))} were made up by a simulation.**"
        if names := self._typed.names:
            yield _filled(
                _WORDING["typed"], models=_plain(", ".join(names)), typists=self._typed.typists or "none"
            )
        if self._breaches:
            yield _WORDING["stopped early"]
        elif self.facts.calls.pending or self._typed.unfinished:
            yield "**The run is unfinished, so every figure here is provisional.**"

    def _factors(self) -> str:
        arms = sorted({each.arm for each in self._audited})
        asked = {each.setting.get("temperature") for each in self._audited}
        temperatures = [f"{each:g}" for each in sorted(t for t in asked if isinstance(t, int | float))]
        temperatures += ["none, which leaves it to the model"] * (None in asked)
        sentences = [f"Arms: {'; '.join(arms)}."] * (len(arms) <= _MOST_ARMS)
        if repeats := self.study.get("repeats"):
            exact = [bool(each.factors.get(EXACT)) for each in self._audited]
            sampled = f"{repeats} where replies were sampled, and none where probabilities were taken"
            sentences.append(f"Repeats: {'none' if all(exact) else sampled if any(exact) else repeats}.")
        return " ".join([*sentences, f"Temperatures requested: {'; '.join(temperatures)}."])

    def _models(self) -> Iterator[str]:
        if not self.run.record.document("models"):
            yield "The replies were collected elsewhere. The record has none of their dates, prompts or settings."
        if not self._routes:
            return
        roles = {name: f"assistant ({key})" for key, name in self._assistants.items()}
        yield _table(
            {"model": each.model, "role": roles.get(each.model, "audited")}
            | {"requested": self._routes.get(each.model), **asdict(each)}
            for each in self.facts.usage
        )
        yield "Times are in UTC. A dash means that the service did not say, or that its price is unknown."
        sent: dict[str, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
        for model, settings in Ledger(self.run.record).settings_sent():
            for key, value in _leaves(Redacted({"body": settings}).entry["body"]):
                if self.text or isinstance(value, int | float):
                    sent[model][key][json.dumps(value, ensure_ascii=False)] = None
        if sent:
            yield (
                "The settings as sent, which can differ from those requested below. "
                "Any other was the service's default."
            )
            yield _bullets(
                f"{model}: " + "; ".join(f"{key} {_values(list(values))}" for key, values in settings.items())
                for model, settings in sent.items()
            )

    def _prompts(self) -> Iterator[str]:
        if not self._routes:
            yield "Not recorded."
        elif not self.text:
            yield "Withheld, since a prompt can hold example notes."
        else:
            yield (
                "A call that continued a conversation was given its earlier turns. The table of replies has the "
                "system message and the latest user message of every call, and the settings below have the templates."
                if self.sent.conversations
                else "Each call was a new conversation: standing instructions in the system message, and the case in "
                "the user message. The table of replies has both for every call, and the settings below have the "
                "templates."
            )
            if self._typed.names:
                yield _WORDING["typed prompts"]
            if systems := list(
                dict.fromkeys(each.system for each in self.sent.calls.values() if each.system)
            ):
                yield f"System messages ({min(len(systems), _MOST_VALUES)} of {len(systems):,}):"
            yield from map(_fenced, systems[:_MOST_VALUES])

    def _cases(self) -> Iterator[str]:
        # An assistant that is also audited has calls of its own kinds, so the findings' counts are the ones to quote.
        if not self._assistants:
            called = {each.case for each in self._audited if each.status != "pending"}
            yield f"Cases with at least one call: {len(called):,}."
        yield (
            f"{calls_sentence(self.facts.calls)} A reply that was refused, cut off or unreadable was counted, and was "
            "neither asked for again nor scored. The table below gives the cases behind each primary finding."
        )
        for table in (each for each in self.analysis.tables if each.key in _OF_THE_CASES):
            yield from (_plain(f"{table.title}. {table.caption}"), _table(table.rows))
        if self.analysis.notices:
            yield "The run's notices, which include what it knows of the cases' origin and of exclusions:"
            yield _bullets(typed(notice).fact for notice in self.analysis.notices)

    def _statistics(self) -> Iterator[str]:
        if not self._breaches:
            yield from self._findings()
        if gates := self.facts.gates:
            yield f"A gate passed only if the equivalence bounds lay inside its limits. {gates_sentence(gates)}."
        if any(gate.stop_early for gate in self.run.analyser.study.gates or ()):
            shares = ", ".join(f"1/{1 / share:g}" for share in EARLY_SHARES)
            early, last = (f"{self.facts.alpha * LOOKS[share]:g}" for share in (EARLY_SHARES[0], 1))
            yield _WORDING["looks"].format(shares=shares, early=early, last=last)
        if self._breaches:
            breached = (each for each in self.facts.gates if each.status == "breached")
            yield _bullets(f"{each.model}, {each.title}. {each.summary}" for each in breached)

    def _findings(self) -> Iterator[str]:
        primary, alpha = [each for each in self.analysis.findings if each.primary], self.facts.alpha
        leading = [each for each in self.analysis.findings if each.leads]
        rates = [
            each
            for each in self.analysis.findings
            if each.null == RATE and each.interval_method != PREDICTION_POWERED
        ]
        yield from map(_plain, measures_said(self.run, _WORDING["text"]))
        yield _table(map(_row, leading))
        if self._questions:
            yield _bullets(dict.fromkeys(map(_estimand, self._questions)))
        yield from dict.fromkeys(filter(None, (_scores(each.outcome) for each in self._estimands)))
        joint = any(each.correction == "max-T" for each in primary)
        sizes = Counter(each.family for each in self._questions)
        draws = " or ".join(
            f"{each:,}" for each in sorted({draws_for(1 if joint else n, alpha) for n in sizes.values()})
        )
        for test in filter(None, self._tests()):
            yield _filled(test, draws=draws, enumerated=ENUMERATED, varying=ENOUGH_VARYING)
        if rates and "secondary" not in self._passages:
            yield _WORDING["rate"]
        yield from map(_plain, labels_said(leading, _WORDING["text"]))
        yield from self._units()
        correction = self._primary_correction(primary)
        yield _WORDING["verdicts"].format(level=confidence(alpha), alpha=f"{alpha:g}", correction=correction)
        if joint:
            yield _WORDING["max-T"]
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
            + ", ".join(dict.fromkeys(f"“{_plain(each.contrast)}”" for each in own))
            for own in families.values()
        )
        return f"the primary findings in {len(families)} families, each corrected apart ({'; '.join(parts)})"

    def _subgroups(self) -> Iterator[str]:
        within = [each for each in self.analysis.findings if each.subgroup and not each.primary]
        if columns := dict.fromkeys(column for each in within for column in each.subgroup or ()):
            said = [_WORDING["subgroups"].format(columns=_plain(" and of ".join(columns)))]
            if tested := [each for each in within if each.correction]:
                said.append(_WORDING["subgroup tests"].format(correction=_corrections(tested)))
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
            said = [_WORDING["spread"], *(_WORDING["spread bases"][basis] for basis in bases)]
            said += [_WORDING["spread gate"]] * bool(self.facts.gates)
        if unchecked := sum(each.cases_differ is None for each in own):
            said.append(_WORDING["spread unchecked"].format(count=f"{unchecked:,}", paired=f"{len(own):,}"))
        if said:
            yield " ".join(said)

    def _units(self) -> Iterator[str]:
        """Say where clusters or wordings, and not cases alone, were what varied."""
        if clusters := max((each.clusters or 0 for each in self.analysis.findings), default=0):
            yield _WORDING["clusters"].format(clusters=f"{clusters:,}")
        tables = ((each.contrast, each.by_phrasing) for each in self._questions)
        worded = (
            name for name, table in tables if table is not None and phrasings_seen(table) >= ENOUGH_PHRASINGS
        )
        if names := list(dict.fromkeys(worded)):
            yield _WORDING["wordings"].format(contrasts=_plain("; ".join(f"“{name}”" for name in names)))

    def _tests(self) -> Iterable[str | None]:
        """Describe the tests behind the primary findings. None is a test that its protocol does not describe."""
        stratified = {}
        for each in self._estimands:
            if isinstance(contrast := each.contrast, Stratified):
                columns = contrast.strata if contrast.adjusted is None else " by ".join(contrast.adjusted)
                strata = f"levels of {_plain(columns)}" if columns else "one stratum"
                if contrast.within:
                    within = " and ".join(contrast.within)
                    strata += f", divided by {within} where such strata averaged three {each.noun}s"
                strata = self._passages.get("strata", strata)
                said = [_WORDING["stratified"]]
                said += [_WORDING["unequal spread"]] * contrast.unequal_spread
                said += [_WORDING["unmatched"]] * bool(contrast.adjusted)
                said += [_WORDING["stratified clusters"]] * bool(contrast.clusters)
                stratified[contrast.name] = _filled(" ".join(said), strata=strata, case=each.noun)
        return dict.fromkeys(
            _WORDING["sign-flip"]
            if isinstance(each.evidence, Differences)
            else stratified.get(each.contrast, self._passages.get("test"))
            for each in self._questions
            # Scores that labels correct have a test of their own.
            if each.predicted is None
        )

    def _review(self) -> Iterator[str]:
        tables = {table.key: table for table in self.analysis.tables}
        if "review_rates" not in tables:
            yield (
                "People labelled single texts, as described above. No ratings of pairs were loaded."
                if self._labelled
                else "No ratings of these replies were loaded."
            )
            return
        yield from (
            _plain(each.lead) for each in self.analysis.sections if tables["review_rates"] in each.blocks
        )
        yield _WORDING["review"]
        if agreement := tables.get("review_agreement"):
            yield agreement.caption
            yield _table(agreement.rows)
        else:
            yield "No pair had two ratings, so agreement was not measured."

    def _missing(self) -> Iterator[str]:
        if not self._routes:
            yield "The models and versions, access route, dates, prompts, settings, time and cost of the replies."
        elif not self.text:
            yield "The prompts, settings and notices withheld here, once checked for patient text."
        if self._labelled or any(table.key == "review_rates" for table in self.analysis.tables):
            yield "The raters' qualifications and training, and whether they worked alone."
        if self._typed.names:
            yield _WORDING["typed, to add"]
        if None in self._tests():
            yield "The protocol's design, and the test behind its primary findings."
        if "source" in self._passages and not self._passages.get("source is complete"):
            yield "The source paper's year and identifier. The copy that the protocol follows shows neither."
        yield from _WORDING["authors add"]


def _corrections(findings: Iterable[Finding]) -> str:
    used = dict.fromkeys(each.correction for each in findings if each.correction) or ["Holm"]
    return " or ".join(_WORDING["corrections"].get(name, name) for name in used)


def _as_called(entry: Mapping[str, Any], names: list[str]) -> str:
    """An adapter may add to the name that the study gives, as a simulated model does."""
    given = str(entry.get("name"))
    return given if given in names else next((name for name in names if name.startswith(f"{given} (")), given)


def _route(entry: Mapping[str, Any], text: bool) -> str:
    kind, _, target = str(entry["model"]).partition(":")
    if not text:
        # A folder, file or address may name a person or a hospital.
        return kind if kind in ("python", "http") or Path(target).is_absolute() else f"{kind}:{target}"
    address = entry.get("base_url") or entry.get("url")
    return f"{entry['model']} at {address}" if address else str(entry["model"])


def _leaves(settings: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, dict) and "type" not in value:
            yield from ((f"{key}.{inner}", leaf) for inner, leaf in _leaves(value))
        else:
            yield key, value


def _values(values: Sequence[str]) -> str:
    if len(values) > _MOST_VALUES or max(map(len, values)) > _LONGEST_VALUE:
        return "(too long or varied to list; in replies.sqlite)"
    return " or ".join(values)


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
    return _plain(f"Scores: {', '.join(f'{level} = {score}' for score, level in enumerate(outcome.levels))}.")


def _table(given: Iterable[Row]) -> str:
    if not (rows := list(given)):
        return "None."
    lines = [list(map(cells.heading, rows[0])), ["---"] * len(rows[0])]
    lines += [[_plain(cells.cell(value, column)) for column, value in row.items()] for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _filled(passage: str, **values: object) -> str:
    """Put in the values that the passage names in braces, and leave any other braces as they are."""
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), passage)


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {_plain(item)}" for item in items)


def _plain(text: str) -> str:
    """Put text on one line, so that it is never a link, an image, markup or the edge of a cell."""
    return re.sub(r"[\\\[\]<>|*`]", r"\\\g<0>", " ".join(text.split()))


def _fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}\n{text.strip()}\n{fence}"
