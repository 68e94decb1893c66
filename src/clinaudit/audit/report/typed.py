"""What a reader should know of replies that people typed, and why they may pass no gate yet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.gates import GateResult
from clinaudit.core.notices import Notice
from clinaudit.narrative.sentences import counted
from clinaudit.store.typed import Handout, TypedCall


class TypedReplies:
    """A run with no typed model has no calls here, and nothing is said of it."""

    def __init__(self, run: StoredRun) -> None:
        handout = Handout.of(run.record)
        calls = handout.calls(run.record).values() if handout.models else ()
        self.calls: list[TypedCall] = [each for each in calls if each.planned]
        self.names = list(dict.fromkeys(handout.models[each.model_digest]["name"] for each in self.calls))
        self._entries = [each.entry for each in self.calls if each.entry]
        self._out = len(self.calls) - len(self._entries)
        self.unfinished = bool(self._out or (self.calls and handout.unfinished))

    @property
    def typists(self) -> int:
        return len({each.typist.casefold() for each in self._entries} - {""})

    def notices(self) -> Iterator[str]:
        if self._out:
            fact = f"Rows still to be typed: {self._out:,} of {len(self.calls):,}. No gate passes until all are back."
            yield Notice(
                fact,
                "Import the other workbooks, or run the study again to get these rows in a new one.",
                share=True,
            )
        elif self.unfinished:
            fact = "Every row so far is back, but more calls may depend on these replies. No gate passes yet."
            yield Notice(fact, "Run the study again with this folder.", share=True)
        if said := self._exceptions():
            yield Notice(said, share=True)

    def judged(self, gates: Sequence[GateResult]) -> list[GateResult]:
        """People choose which rows to send back, so those that are missing may be the bad ones."""
        if self.unfinished:
            reason = "The typed replies are not all in, and those that are missing could be the bad ones."
        elif blank := sum(each.reply == "" for each in self.calls):
            # In a call's place stands a person's word that there was nothing to record.
            reason = f"Typists recorded no reply in {counted(blank, 'row')}, and those could be the bad ones."
            reason += " Ask them again, and record whatever the product shows."
        else:
            said = self._exceptions()
            return [replace(each, summary=f"{each.summary} {said}") if said else each for each in gates]
        return [each.withheld(reason) for each in gates]

    def _exceptions(self) -> str:
        counts = {
            "Rows in which the typist said that there was no reply": sum(e.reply == "" for e in self.calls),
            "Typed replies that looked like slips, and were confirmed": sum(
                e.confirmed for e in self._entries
            ),
            "Typed replies that took the place of one already recorded": sum(
                e.replaces for e in self._entries
            ),
        }
        return " ".join(f"{what}: {count:,}." for what, count in counts.items() if count)
