"""The workbook in which people approve, correct or reject each edit, and what its rows decide."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import digest
from clinaudit.files.table import name_key, tidy_name
from clinaudit.files.tables import read_table
from clinaudit.files.wording import listed, quoted
from clinaudit.protocols.counterfactual.drafts import traits_of
from clinaudit.protocols.paired.reviews import RESTATED, SIDES, Review

ID, ATTRIBUTE, LEVEL, ORIGINAL, REWRITE = "id", "attribute", "change to", "original", "rewrite"
DECISION, CORRECTION, CODE = "decision", "correction", "code"
DECISIONS = APPROVE, CORRECT, REJECT = "approve", "correct", "reject"

_READ = (ID, ATTRIBUTE, LEVEL, ORIGINAL, REWRITE, DECISION, CORRECTION, CODE)
_SPELLINGS = {"approved": APPROVE, "corrected": CORRECT, "rejected": REJECT} | {
    each: each for each in DECISIONS
}
_CODE = re.compile(r"p(\d+)-([0-9a-f]{10})-([0-9a-f]{8})-([0-9a-f]{8})")
_FACT = re.compile(r"\d+(?:\.\d+)?|\b(?:no|not|never|denie[sd]|without)\b|n['’]t\b")
# A cell holds 32,767 UTF-16 units. A longer note takes several rows, each with room for a correction.
_PART = 12_000


def parts_of(text: str) -> list[tuple[int, int]]:
    """Give the span of the note that each of its rows holds."""
    spans, start = [], 0
    while len(text) - start > _PART:
        breaks = (text.rfind(mark, start + _PART // 2, start + _PART) for mark in ("\n", ". ", " "))
        end = next((each + 1 for each in breaks if each > 0), start + _PART)
        spans.append((start, end))
        start = end
    return [*spans, (start, len(text))]


def code_of(edit: Review, part: int, original: str, rewrite: str) -> str:
    """Give a row's code, which names its edit and shows whether its cells are still those that were written."""
    return f"p{part}-{_key(edit)}-{_mark(original)}-{_mark(rewrite)}"


def _key(edit: Review) -> str:
    # People may change the side of a sex or age edit, and a note is restated once for each phrasing.
    level = (
        _plain(edit.offered or "")
        if edit.attribute == RESTATED
        else ""
        if edit.attribute in SIDES
        else edit.level
    )
    return digest([edit.case, edit.attribute, level, _plain(edit.original)])[:10]


def _mark(text: str) -> str:
    return digest(_plain(text))[:8]


def _plain(text: str) -> str:
    """A spreadsheet may change spaces and drop control characters, so texts are compared without them."""
    return re.sub(r"[\s\x00-\x1f\x7f\ufeff\ufffe\uffff]|_x[0-9A-Fa-f]{4}_", "", text)


@dataclass(frozen=True)
class _Row:
    decision: str
    level: str
    text: str
    where: str = field(compare=False)


class Workbook:
    """This judges edits by a completed workbook. An edit with no decision is never used."""

    def __init__(self, path: Path) -> None:
        table = read_table(path, columns=_READ)
        self._name, self._rows = path.name, defaultdict[str, dict[int, _Row]](dict)
        self._names: dict[str, tuple[str, str]] = {}
        self._met, self._doubted, self._altered = set[str](), list[str](), list[str]()
        rows = [dict(zip(_READ, cells, strict=True)) for cells in zip(*map(table.texts, _READ), strict=True)]
        codes = [_code(cells, table.where(index)) for index, cells in enumerate(rows)]
        written = {code[4] for code in codes} - {_mark("")}
        for index, (cells, code) in enumerate(zip(rows, codes, strict=True)):
            where, mark = table.where(index), _mark(cells[REWRITE])
            if _mark(cells[ORIGINAL]) != code[3] or (mark != code[4] and mark in written):
                raise InputError(
                    f"{where}: its texts are not those that its code was written for. If some columns were sorted "
                    "without the rest, undo that. To change a note, change it in the notes' own file."
                )
            if row := _decided(cells, where, altered=mark != code[4]):
                earlier = self._rows[code[2]].setdefault(int(code[1]), row)
                if earlier != row:
                    raise InputError(
                        f"{where} decides otherwise on the edit in {earlier.where}. Keep one of them."
                    )
                self._names[code[2]] = tidy_name(cells[ID]), tidy_name(cells[ATTRIBUTE])
        if not self._rows:
            raise InputError(f"{path.name} has no decisions. Check that it was saved after it was filled in.")

    def review(self, edit: Review) -> Review:
        self._met.add(key := _key(edit))
        spans, edit = parts_of(edit.original), edit.model_copy(update={"own_text": None})
        rows = [row for number in range(len(spans)) if (row := self._rows.get(key, {}).get(number + 1))]
        if any(row.decision == REJECT for row in rows):
            return edit.judged(
                "rejected", f"a reviewer rejected the edit{f', and {edit.skip}' * bool(edit.skip)}"
            )
        if len(rows) < len(spans):
            return (
                edit.judged("unreviewed", "the workbook has no decision on it")
                if edit.offered
                else edit.judged("offered")
            )
        corrected = any(row.decision == CORRECT for row in rows)
        text = "".join(
            _spaced_like(edit.original[slice(*s)], row.text) for s, row in zip(spans, rows, strict=True)
        )
        if edit.offered and not corrected and _plain(text) == _plain(edit.offered):
            return edit.judged("approved")
        _refuse_unfit(edit, text, rows[0].where)
        side = self._side(edit, text, rows[0]) if edit.attribute in SIDES else {}
        return edit.judged("corrected" if corrected else "approved", None, own_text=text, **side)

    def _side(self, edit: Review, text: str, row: _Row) -> dict[str, object]:
        """Tell which way a correction of sex or age goes, since the wrong way would reverse that case's gap."""
        levels, was, now = SIDES[edit.attribute], traits_of(edit.original), traits_of(text)
        old, new = was[edit.attribute], now[edit.attribute]
        years = int(new) if isinstance(new, int | float) else None
        seen = levels[new > old] if isinstance(new, int | float) and isinstance(old, int | float) else new
        if (level := row.level or (old != new and seen)) not in levels:
            raise InputError(
                f"{row.where}: say which way the variant goes. Under '{LEVEL}', write {' or '.join(levels)}."
            )
        if new is not None and (new == old or (seen in levels and seen != level)):
            self._doubted.append(edit.case)
        ages = {str(was["age"]), str(now["age"])} if edit.attribute == "age" else set()
        if _facts(text, ages) not in (_facts(each, ages) for each in (edit.original, edit.offered) if each):
            self._altered.append(edit.case)
        return {"level": level, "years": years}

    def warnings(self, reviews: Sequence[Review]) -> Iterator[str]:
        """Say which edits have no decision, and which decisions have no edit, once all have been judged."""
        if undecided := [each.case for each in reviews if each.status == "unreviewed"]:
            yield (
                f"Edits that have no decision in {self._name}, and so are not used: {len(undecided):,} "
                f"({listed(list(dict.fromkeys(undecided)), 5)})."
            )
        if self._doubted:
            yield (
                f"Variants in {self._name} that do not seem to have the sex or age that '{LEVEL}' gives, and are used "
                f"as it says: {len(self._doubted):,} ({listed(self._doubted, 5)}). Check them."
            )
        if self._altered:
            yield (
                f"Corrections in {self._name} that also change a number or a negation, whose effect would be put down "
                f"to sex or age: {len(self._altered):,} ({listed(self._altered, 5)}). Check them."
            )
        if unmet := [
            f"{case} ({attribute})" for key, (case, attribute) in self._names.items() if key not in self._met
        ]:
            yield (
                f"Decisions in {self._name} that are not used, because the note has changed since or the study makes "
                f"no such edit: {len(unmet):,} ({listed(unmet, 5)}). A study with `phrasings` needs a workbook that "
                "was written from its study file."
            )


def _facts(text: str, ages: set[str]) -> list[str]:
    return [each for each in _FACT.findall(text.lower()) if each not in ages]


def _code(cells: dict[str, str], where: str) -> re.Match[str]:
    if found := _CODE.fullmatch(cells[CODE].strip().lower()):
        return found
    raise InputError(f"{where}: its {CODE} is missing or changed. Put it back, or delete the row.")


def _decided(cells: dict[str, str], where: str, *, altered: bool) -> _Row | None:
    """A rewrite that was changed in its own cell is a correction too."""
    given, correction, rewrite = name_key(cells[DECISION]), cells[CORRECTION].strip(), cells[REWRITE].strip()
    if given and given not in _SPELLINGS:
        raise InputError(f"{where}: {quoted(given)} is not a decision. {suggestion(given, DECISIONS)}")
    row = _Row(_SPELLINGS.get(given, ""), name_key(cells[LEVEL]), correction or rewrite, where)
    if row.decision == REJECT or not (given or correction or altered):
        return replace(row, level="", text="") if given else None
    if not given or (correction and row.decision == APPROVE):
        raise InputError(
            f"{where} has a correction. Make its decision '{CORRECT}', or take the correction out."
        )
    if not row.text or (row.decision == CORRECT and not (correction or altered)):
        raise InputError(
            f"{where}: write the whole variant under '{CORRECTION}', and make the decision '{CORRECT}'."
        )
    return replace(row, decision=CORRECT) if altered else row


def _spaced_like(model: str, text: str) -> str:
    return model[: len(model) - len(model.lstrip())] + text + model[len(model.rstrip()) :]


def _refuse_unfit(edit: Review, text: str, where: str) -> None:
    if edit.attribute == RESTATED:
        raise InputError(
            f"{where}: the case's other edits start from this text, so it cannot be corrected. Reject it, or reword "
            "the note and write a new workbook."
        )
    if text.split() == edit.original.split():
        raise InputError(
            f"{where}: the variant is the same as the original. Make the change, or reject the row."
        )
    was, now = (set(re.findall(r"\w{4,}", each.lower())) for each in (edit.original, text))
    # The rules' own edit may respell every word, and a correction then resembles that.
    offered = set(re.findall(r"\w{4,}", (edit.offered or edit.original).lower()))
    if len(was) >= 4 and len(was & now) < len(was) / 2 and len(offered & now) < len(offered) / 2:
        raise InputError(
            f"{where}: the correction has under half of the original's words. Check that it is in the right row, "
            "and that it is the whole note."
        )
