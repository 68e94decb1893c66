"""From returned workbooks to replies in the record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path

from clinaudit.audit.following import round_under_way, stored_cast
from clinaudit.audit.judging.roles import is_scoring
from clinaudit.audit.judging.scorers import scorer_specs
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.typed.rows import CHECKED, to_type
from clinaudit.audit.typed.sheets import Returned, returned_rows
from clinaudit.audit.typed.slips import Pasted, slips, squeezed
from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice
from clinaudit.files.wording import listed
from clinaudit.narrative.sentences import counted
from clinaudit.protocols.base import Protocol
from clinaudit.store.ledger import Ledger
from clinaudit.store.threads import Threads
from clinaudit.store.trials import trial_key
from clinaudit.store.typed import Entry, Handout, set_aside

_NO_REPLY, _REPLACE = "[no reply]", "replace"
_CONFIRMS = ("yes", "y", _REPLACE)
_MOST_SHOWN = 20
_CONVERTED = "the spreadsheet holds the reply as a number, and may have changed it, as 50% becomes 0.5"


class Returns:
    """These are the replies in some returned workbooks. Making one checks every row, and records nothing."""

    def __init__(self, run: StoredRun, paths: Sequence[Path]) -> None:
        record = run.record
        self._run, self._record, self._handout = run, record, Handout.of(record)
        if not self._handout.models:
            raise InputError(
                f"{paths[0].name} is a spreadsheet, and this run has handed out no workbook of prompts. Name the run "
                "folder that it came from. Clinicians' ratings are loaded with `clinaudit review`."
            )
        self._calls = self._handout.calls(record)
        self._parents = {each.parent for each in Threads(record).followers()}
        self._new: dict[str, tuple[Returned, Entry]] = {}
        self.notices: list[str] = []
        sheets = [returned_rows(path, self.notices) for path in paths]
        if not any(row.reply for rows in sheets for row in rows):
            names = listed([path.name for path in paths], 5)
            raise InputError(
                f"There are no replies in {names}. Check that it was saved after it was filled in."
            )
        if problems := [problem for rows in sheets for problem in self._problems(rows)]:
            more = len(problems) - _MOST_SHOWN
            shown = [*problems[:_MOST_SHOWN], *[f"And {more:,} more."] * (more > 0)]
            raise InputError(
                "\n  ".join(["Nothing was recorded. Mend these rows, and import again.", *shown])
            )

    def record(self) -> None:
        """Call it within a transaction."""
        if any(self._calls[code].entry for code in self._new):
            # The scores are of the old texts. Their round is the last, and the next run plans it again.
            self._record.shorten_plan(sum(not is_scoring(each) for each in Ledger(self._record).outcomes()))
        for code, (row, entry) in self._new.items():
            if (call := self._calls[code]).entry:
                set_aside(self._record, call.id)
            self._record.add_replies([(call.id, entry.reply(_text(row)))])
        if self._new:
            self._handout.unfinished = _calls_may_follow(self._run, self._handout)
            self._handout.save(self._record)
        if outdated := sum(not self._calls[code].planned for code in self._new):
            self.notices.append(
                f"Replies kept but not counted, since the study no longer has their prompts: {outdated:,}."
            )

    def _problems(self, rows: Sequence[Returned]) -> Iterator[str]:
        known = [row for row in rows if row.code in self._calls]
        if not known:
            yield (
                f"{rows[0].file}: none of its codes is from this run. Each run folder has codes of its own, so "
                "import it into the folder that it came from."
            )
            return
        doubts = slips([self._pasted(row) for row in known])
        doubted, counts = {known[place].where: doubt for place, doubt in doubts.items()}, Counter[str]()
        for row in rows:
            if not (row.reply or row.damage):
                counts["still blank"] += bool(row.code)
            elif problem := self._fault(row):
                yield f"{row.where}: {problem}"
            elif self._is_known(row):
                counts["seen before"] += 1
            elif problem := self._take(row, _CONVERTED if row.converted else doubted.get(row.where)):
                yield f"{row.where}: {problem}"
            else:
                counts["new"] += 1
        others = "".join(
            f", {counts[kind]:,} {kind}" for kind in ("seen before", "still blank") if counts[kind]
        )
        self.notices.append(
            Notice(
                f"{rows[0].file}: {counted(counts['new'], 'new reply', 'new replies')}{others}.", routine=True
            )
        )

    def _pasted(self, row: Returned) -> Pasted:
        call = self._calls[row.code]
        return Pasted(call.case, self._prompt(row.code), self._record.request_of(call.id).text, row.reply)

    def _prompt(self, code: str) -> str:
        call = self._calls[code]
        return to_type(self._record.request_of(call.id), self._handout.models[call.model_digest]["history"])

    @cached_property
    def _every_prompt(self) -> set[str]:
        return {squeezed(self._prompt(code)) for code in self._calls}

    def _fault(self, row: Returned) -> str | None:
        """Say why the row's reply cannot be taken as one to its code's prompt."""
        if not row.code:
            return (
                "there is a reply but no code. If a reply of several lines spilled down the column, paste it again "
                "after a double-click on its cell, and check the rows above."
            )
        if row.code not in self._calls:
            return "this run has no such code. Put back the row's code, or remove a row that is from another run."
        if (prompt := squeezed(row.prompt)) != squeezed(self._prompt(row.code)):
            if prompt in self._every_prompt:
                return (
                    "the code stands beside another row's prompt, so some columns were sorted or moved without the "
                    "rest. Undo that, or use an earlier copy."
                )
            return (
                "the prompt is not the one that was handed out. If it was changed before it was asked, empty the "
                "reply. If after, or by saving as CSV, copy it back from the original workbook."
            )
        if row.checked not in ("", *_CONFIRMS):
            return f"the column '{CHECKED}' takes only yes or {_REPLACE}. Check that the reply has not spilled into it."
        return row.damage

    def _is_known(self, row: Returned) -> bool:
        earlier = _text(self._new[row.code][0]) if row.code in self._new else self._calls[row.code].reply
        return earlier is not None and squeezed(earlier) == squeezed(_text(row))

    def _take(self, row: Returned, doubt: str | None) -> str | None:
        """Accept a reply that is new, or say what stands in its way."""
        call = self._calls[row.code]
        if row.code in self._new:
            return (
                f"{self._new[row.code][0].where} has a different reply to the same code. Keep the one that was asked "
                "first, whatever it says, and empty the other."
            )
        if call.entry and call.id in self._parents:
            return (
                f"a different reply is already recorded, from {call.entry.file}, and the conversation has gone on "
                "from it. Empty this one."
            )
        # A reply that comes at last takes no answer's place.
        if call.entry and call.reply and row.checked != _REPLACE:
            return (
                f"a different reply is already recorded, from {call.entry.file}. Empty this one. Or, if that one was "
                f"pasted by mistake, write {_REPLACE} in the column '{CHECKED}'."
            )
        if doubt and row.checked not in _CONFIRMS:
            return f"{doubt}. Mend it or empty it. If the product did reply so, write yes in the column '{CHECKED}'."
        self._new[row.code] = row, Entry(row.file, row.typist, bool(doubt), bool(call.reply))
        return None


def _text(row: Returned) -> str:
    return "" if row.reply.casefold() == _NO_REPLY else row.reply


def _calls_may_follow(run: StoredRun, handout: Handout) -> bool:
    """Say whether the study has calls that only a further `run` can plan."""
    record, protocol = run.record, run.analyser
    assert isinstance(protocol, Protocol)
    if protocol.study.assistants() or scorer_specs(protocol):
        return True
    # A reply that came after its conversations were closed has not been followed up.
    if protocol.follows_replies and not round_under_way(run):
        return True
    design = protocol.design(stored_cast(handout.cast), lambda: StoredRun(record, protocol).observations)
    trials = chain.from_iterable(design)
    return not all(record.has_reply(trial_key(handout.digests[each.model], each)) for each in trials)
