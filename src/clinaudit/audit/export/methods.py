"""A draft methods section: the facts that reporting standards such as TRIPOD-LLM ask for, as far as a run knows."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from clinaudit.audit.released_notices import typed
from clinaudit.core.document import Analysis, Row
from clinaudit.core.findings import POINTS, RATE, describe_setting
from clinaudit.core.trials import AUDITED, Observation
from clinaudit.files.yaml import load_yaml
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.questions import Question
from clinaudit.inference.stratified import Stratified
from clinaudit.reporting import cells
from clinaudit.reporting.checks import gates_sentence
from clinaudit.reporting.run import RunFacts
from clinaudit.reporting.text import calls_sentence
from clinaudit.stats.seeding import draws_for
from clinaudit.stats.shift import Differences
from clinaudit.stats.signflip import ENUMERATED
from clinaudit.stats.widening import ENOUGH_VARYING
from clinaudit.store.ledger import Call

_MOST_VALUES, _LONGEST_VALUE, _MOST_ARMS = 6, 80, 8
_NUMERAL = re.compile(r"-?\d+(?:\.\d+)?")


@dataclass(frozen=True)
class Design:
    """This is what the protocol says of itself, and what lies behind the run's primary findings."""

    passages: Mapping[str, Any]
    estimands: Sequence[Estimand]
    questions: Sequence[Question]
    # What the run did, which decides the passages that are said.
    done: frozenset[str]


@dataclass(frozen=True)
class MethodsFacts:
    """Without `text`, the analysis, facts and study are the shareable ones."""

    analysis: Analysis
    run: RunFacts
    study: Mapping[str, Any]
    design: Design
    # The models that helped and were not audited, by the study key that names each.
    assistants: Mapping[str, str]
    routes: Mapping[str, str]
    observations: Sequence[Observation]
    calls: Sequence[Call]
    sent: Sequence[tuple[str, Any]]
    versions: Sequence[str]
    text: bool


def methods_section(facts: MethodsFacts) -> str:
    parts = {
        "Design": _design(facts),
        "Models": _models(facts),
        "Prompts": _prompts(facts),
        "Cases, exclusions and failures": _cases(facts),
        "Outcomes and statistics": _statistics(facts),
        "Secondary analyses": _described(facts, "secondary"),
        "The paper's analyses, repeated on this run": _as_published(facts),
        "Departures from the paper": _departures(facts),
        "Review by raters": _review(facts),
        "The study's settings": [_fenced(facts.run.study_yaml)],
        "What the authors must add": [_bullets(_missing(facts))],
    }
    head = (
        "# Methods\n\nA draft from the run's record, with facts that TRIPOD-LLM asks for. It is not a completed "
        "checklist: the last section lists what a run cannot know.\n"
    )
    bodies = {title: "\n\n".join(lines) for title, lines in parts.items()}
    return head + "".join(f"\n## {title}\n\n{body}\n" for title, body in bodies.items() if body)


@cache
def _wording() -> Any:
    return load_yaml(Path(__file__).with_name("methods.yaml"))


def _described(facts: MethodsFacts, part: str) -> list[str]:
    """A passage is said if all of its `when` were done, and none of its `unless`."""
    done = facts.design.done
    return [
        each["say"]
        for each in facts.design.passages.get(part, ())
        if done.issuperset(each.get("when", ())) and done.isdisjoint(each.get("unless", ()))
    ]


def _as_published(facts: MethodsFacts) -> Iterator[str]:
    if "as published" in facts.design.passages:
        yield from (_wording()["as published"], *_described(facts, "as published"))


def _departures(facts: MethodsFacts) -> Iterator[str]:
    if paper := facts.design.passages.get("paper"):
        yield from (paper, _bullets(_described(facts, "departures")))


def _design(facts: MethodsFacts) -> Iterator[str]:
    source = facts.design.passages.get("source")
    yield f"{_plain(facts.analysis.title)}, with the question: {_plain(facts.analysis.question)}"
    if said := [f"The design adapts {source}."] * bool(source) + _described(facts, "design"):
        yield " ".join(said)
    if facts.routes:
        yield _plain(_factors(facts))
    libraries = ", ".join(f"{name} {version(name)}" for name in ("NumPy", "SciPy"))
    yield (
        f"Replies were {'collected' if facts.routes else 'imported'} with clinaudit {', '.join(facts.versions)} "
        f"(protocol {facts.run.protocol}, seed {facts.study['seed']}), and analysed with clinaudit "
        f"{version('clinaudit')} ({libraries})."
    )
    if facts.run.simulated:
        yield f"**The replies of {_plain(', '.join(facts.run.simulated))} were made up by a simulation.**"
    if facts.run.calls.pending:
        yield "**The run is unfinished, so every figure here is provisional.**"


def _audited(facts: MethodsFacts) -> Sequence[Observation]:
    return [each for each in facts.observations if each.role == AUDITED] or facts.observations


def _factors(facts: MethodsFacts) -> str:
    audited = _audited(facts)
    arms = sorted({each.arm for each in audited})
    asked = {each.setting.get("temperature") for each in audited}
    temperatures = [f"{each:g}" for each in sorted(each for each in asked if isinstance(each, int | float))]
    temperatures += ["none, which leaves it to the model"] * (None in asked)
    sentences = [f"Arms: {'; '.join(arms)}."] * (len(arms) <= _MOST_ARMS)
    if repeats := facts.study.get("repeats"):
        sentences.append(f"Repeats: {repeats}.")
    return " ".join([*sentences, f"Temperatures requested: {'; '.join(temperatures)}."])


def _models(facts: MethodsFacts) -> Iterator[str]:
    if not facts.routes:
        yield "The replies were collected elsewhere. The record has none of their dates, prompts or settings."
        return
    roles = {name: key for key, name in facts.assistants.items()}
    yield _table(
        [
            {
                "model": each.model,
                "role": f"assistant ({roles[each.model]})" if each.model in roles else "audited",
            }
            | {
                "requested": facts.routes.get(each.model),
                "answered_by": each.answered_by,
                "replies": each.replies,
            }
            | {"first_reply": each.first_reply, "last_reply": each.last_reply}
            | {"input_tokens": each.input_tokens, "output_tokens": each.output_tokens}
            | {"cost_in_dollars": each.cost_in_dollars}
            for each in facts.run.usage
        ]
    )
    yield "Times are in UTC. A dash means that the service did not say, or that its price is unknown."
    sent: dict[str, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    for model, settings in facts.sent:
        for key, value in _leaves(settings):
            if facts.text or isinstance(value, int | float):
                sent[model][key][json.dumps(value, ensure_ascii=False)] = None
    if sent:
        yield "The settings as sent, which can differ from those requested below. Any other was the service's default."
        yield _bullets(
            f"{model}: " + "; ".join(f"{key} {_values(list(values))}" for key, values in settings.items())
            for model, settings in sent.items()
        )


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


def _prompts(facts: MethodsFacts) -> Iterator[str]:
    if not facts.routes:
        yield "Not recorded."
    elif not facts.text:
        yield "Withheld, since a prompt can hold example notes."
    else:
        yield (
            "Each call was a new conversation: standing instructions in the system message, and the case in the "
            "user message. The table of replies has both for every call, and the settings below have the templates."
        )
        systems = list(dict.fromkeys(call.request.system for call in facts.calls if call.request.system))
        if systems:
            yield f"System messages ({min(len(systems), _MOST_VALUES)} of {len(systems):,}):"
        yield from map(_fenced, systems[:_MOST_VALUES])


def _cases(facts: MethodsFacts) -> Iterator[str]:
    # An assistant that is also audited has calls of its own kinds, so the findings' counts are the ones to quote.
    if not facts.assistants:
        yield f"Cases with at least one call: {len({each.case for each in _audited(facts)}):,}."
    yield (
        f"{calls_sentence(facts.run.calls)} A reply that was refused, cut off or unreadable was counted, and was "
        "neither asked for again nor scored. The table below gives the cases behind each primary finding."
    )
    if facts.analysis.notices:
        yield "The run's notices, which include what it knows of the cases' origin and of exclusions:"
        yield _bullets(typed(notice).fact for notice in facts.analysis.notices)


def _statistics(facts: MethodsFacts) -> Iterator[str]:
    primary, alpha = [each for each in facts.analysis.findings if each.primary], facts.run.alpha
    rates = [each for each in facts.analysis.findings if each.null == RATE]
    yield _table(
        [
            {
                "model": f.model,
                "setting": describe_setting(f.setting) or None,
                "outcome": f.outcome,
                "contrast": f.contrast,
                "cases": f.cases,
                "missing_replies": f.missing_replies,
                "margin": f.margin,
                "interval_method": f.interval_method,
            }
            for f in (*primary, *rates)
        ]
    )
    if facts.design.questions:
        yield _bullets(dict.fromkeys(map(_estimand, facts.design.questions)))
    yield from dict.fromkeys(filter(None, (_scores(each.outcome) for each in facts.design.estimands)))
    figures = {
        "draws": f"{draws_for(len(primary), alpha):,}",
        "enumerated": ENUMERATED,
        "varying": ENOUGH_VARYING,
    }
    yield from (_filled(test, **figures) for test in _tests(facts.design) if test)
    if rates and "secondary" not in facts.design.passages:
        yield _wording()["rate"]
    yield _wording()["verdicts"].format(
        level=f"{100 * (1 - alpha):g}%", alpha=f"{alpha:g}", family=len(primary)
    )
    if gates := facts.run.gates:
        yield f"A gate passed only if the equivalence bounds lay inside its limits. {gates_sentence(gates)}."


def _estimand(question: Question) -> str:
    wording = question.wording
    margin = f" The margin is {wording.margin(question.margin)}." if question.margin else ""
    meaning = f"a positive estimate means that {wording.subject} is higher {wording.than}"
    return f"For “{question.contrast}”, {meaning}.{margin}"


def _scores(outcome: Outcome) -> str | None:
    """Say what each level scores, unless the levels are numbers, or only the ends of a finer scale."""
    if outcome.unit not in (POINTS, "levels") or all(map(_NUMERAL.fullmatch, outcome.levels)):
        return None
    return _plain(f"Scores: {', '.join(f'{level} = {score}' for score, level in enumerate(outcome.levels))}.")


def _tests(design: Design) -> Iterable[str | None]:
    """Describe the tests behind the primary findings. None is a test that its protocol does not describe."""
    stratified = {}
    for each in design.estimands:
        if isinstance(contrast := each.contrast, Stratified):
            strata = f"levels of {contrast.strata}" if contrast.strata else "one stratum"
            if contrast.within:
                strata += f", divided by {' and '.join(contrast.within)} where such strata averaged three {each.noun}s"
            strata = design.passages.get("strata", strata)
            stratified[contrast.name] = _filled(_wording()["stratified"], strata=strata, case=each.noun)
    return dict.fromkeys(
        _wording()["sign-flip"]
        if isinstance(each.evidence, Differences)
        else stratified.get(each.contrast, design.passages.get("test"))
        for each in design.questions
    )


def _review(facts: MethodsFacts) -> Iterator[str]:
    tables = {table.key: table for table in facts.analysis.tables}
    if "review_rates" not in tables:
        yield "No ratings of these replies were loaded."
        return
    yield from (
        _plain(each.lead) for each in facts.analysis.sections if tables["review_rates"] in each.blocks
    )
    yield _wording()["review"]
    if agreement := tables.get("review_agreement"):
        yield agreement.caption
        yield _table(agreement.rows)
    else:
        yield "No pair had two ratings, so agreement was not measured."


def _missing(facts: MethodsFacts) -> Iterator[str]:
    if not facts.routes:
        yield "The models and versions, access route, dates, prompts, settings, time and cost of the replies."
    elif not facts.text:
        yield "The prompts, settings and notices withheld here, once checked for patient text."
    if any(table.key == "review_rates" for table in facts.analysis.tables):
        yield "The raters' qualifications and training, and whether they worked alone."
    if None in _tests(facts.design):
        yield "The protocol's design, and the test behind its primary findings."
    if "source" in facts.design.passages and not facts.design.passages.get("source is complete"):
        yield "The source paper's year and identifier. The copy that the protocol follows shows neither."
    yield from _wording()["authors add"]


def _table(rows: Sequence[Row]) -> str:
    if not rows:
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
