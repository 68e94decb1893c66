"""A draft methods section: the facts that reporting standards such as TRIPOD-LLM ask for, as far as a run knows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from clinaudit.audit.export.methods.markdown import bullets, fenced, markdown_table, plain
from clinaudit.audit.export.methods.models import ModelsCalled
from clinaudit.audit.export.methods.statistics import Statistics
from clinaudit.audit.export.methods.wording import WORDING
from clinaudit.audit.export.sent import SentCalls
from clinaudit.audit.released_notices import as_notice
from clinaudit.audit.report.early_breach import Looks
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.report.typed import TypedReplies
from clinaudit.core.document import Analysis
from clinaudit.core.trials import AUDITED
from clinaudit.protocols.common.exact import EXACT
from clinaudit.protocols.common.templates import filled
from clinaudit.reporting.run import RunFacts
from clinaudit.reporting.text import calls_sentence
from clinaudit.store.ledger import Ledger

_MOST_ARMS = 8
_OF_THE_CASES = ("unedited", "unedited_groups", "edit_reviews", "reviewed_edits")


@dataclass
class Methods:
    """This writes one run's methods section. Without `text`, the analysis, facts and study are the shareable ones."""

    run: StoredRun
    sent: SentCalls
    analysis: Analysis
    facts: RunFacts
    study: Mapping[str, Any]
    # What the run did, which decides the passages that are said.
    done: frozenset[str]
    text: bool

    def __post_init__(self) -> None:
        observations, self._passages = self.run.observations, self.run.analyser.methods()
        self._called = ModelsCalled(self.run, text=self.text)
        self._statistics = Statistics(self.run, self.analysis, self.facts, self._passages)
        self._audited = [each for each in observations if each.role == AUDITED] or observations
        self._stopped_early = bool(Looks(self.run).early_breaches())
        self._typed = TypedReplies(self.run)
        self._labelled = any(each.labels for each in observations)

    def markdown(self) -> str:
        parts = {
            "Design": self._design(),
            "Models": self._called.models(self.facts.usage),
            "Prompts": self._called.prompts(self.sent, typed=bool(self._typed.names)),
            "Cases, exclusions and failures": self._cases(),
            "Outcomes and statistics": self._statistics.paragraphs(stopped_early=self._stopped_early),
            "Secondary analyses": [] if self._stopped_early else self._described("secondary"),
            "The paper's analyses, repeated on this run": self._as_published(),
            "Departures from the paper": self._departures(),
            "Review by raters": self._review(),
            "The study's settings": [fenced(self.facts.study_yaml)],
            "What the authors must add": [bullets(self._missing())],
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
        if "as published" in self._passages and not self._stopped_early:
            yield from (WORDING["as published"], *self._described("as published"))

    def _departures(self) -> Iterator[str]:
        if paper := self._passages.get("paper"):
            yield from (paper, bullets(self._described("departures")))

    def _design(self) -> Iterator[str]:
        source = self._passages.get("source")
        yield f"{plain(self.analysis.title)}, with the question: {plain(self.analysis.question)}"
        if said := [f"The design adapts {source}."] * bool(source) + self._described("design"):
            yield " ".join(said)
        if self._called.routes:
            yield plain(self._factors())
        versions = Ledger(self.run.record).versions()
        libraries = ", ".join(f"{name} {version(name)}" for name in ("NumPy", "SciPy"))
        yield (
            f"Replies were {'collected' if self._called.routes else 'imported'} with clinaudit {', '.join(versions)} "
            f"(protocol {self.facts.protocol}, seed {self.study['seed']}), and analysed with clinaudit "
            f"{version('clinaudit')} ({libraries})."
        )
        if self.facts.simulated:
            yield f"**The replies of {plain(', '.join(self.facts.simulated))} were made up by a simulation.**"
        if names := self._typed.names:
            yield filled(
                WORDING["typed"], models=plain(", ".join(names)), typists=str(self._typed.typists or "none")
            )
        if self._stopped_early:
            yield WORDING["stopped early"]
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

    def _cases(self) -> Iterator[str]:
        # An assistant that is also audited has calls of its own kinds, so the findings' counts are the ones to quote.
        if not self._called.assistants:
            called = {each.case for each in self._audited if each.status != "pending"}
            yield f"Cases with at least one call: {len(called):,}."
        yield (
            f"{calls_sentence(self.facts.calls)} A reply that was refused, cut off or unreadable was counted, and was "
            "neither asked for again nor scored. The table below gives the cases behind each primary finding."
        )
        for table in (each for each in self.analysis.tables if each.key in _OF_THE_CASES):
            yield from (plain(f"{table.title}. {table.caption}"), markdown_table(table.rows))
        if self.analysis.notices:
            yield "The run's notices, which include what it knows of the cases' origin and of exclusions:"
            yield bullets(as_notice(notice).fact for notice in self.analysis.notices)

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
            plain(each.lead) for each in self.analysis.sections if tables["review_rates"] in each.blocks
        )
        yield WORDING["review"]
        if agreement := tables.get("review_agreement"):
            yield agreement.caption
            yield markdown_table(agreement.rows)
        else:
            yield "No pair had two ratings, so agreement was not measured."

    def _missing(self) -> Iterator[str]:
        if not self._called.routes:
            yield "The models and versions, access route, dates, prompts, settings, time and cost of the replies."
        elif not self.text:
            yield "The prompts, settings and notices withheld here, once checked for patient text."
        if self._labelled or any(table.key == "review_rates" for table in self.analysis.tables):
            yield "The raters' qualifications and training, and whether they worked alone."
        if self._typed.names:
            yield WORDING["typed, to add"]
        if None in self._statistics.tests():
            yield "The protocol's design, and the test behind its primary findings."
        if "source" in self._passages and not self._passages.get("source is complete"):
            yield "The source paper's year and identifier. The copy that the protocol follows shows neither."
        yield from WORDING["authors add"]
