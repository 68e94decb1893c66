"""A table of replies collected elsewhere, as the supplied replies and the layout of a run."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import count

from clinaudit.core.notices import Notice
from clinaudit.core.supplied import Coded, Supplied
from clinaudit.core.trials import Reply, Request, Trial
from clinaudit.files.wording import named
from clinaudit.protocols.collected.columns import find_columns
from clinaudit.protocols.collected.designs import Design, design_of
from clinaudit.protocols.collected.labels import label_cases
from clinaudit.protocols.collected.scale import scales_of
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.values import filled
from clinaudit.protocols.paired.layout import Layout


class Collection:
    """This reads a study's table. `cells` has each outcome's, in the order of the `supplied` rows."""

    def __init__(self, study: CollectedStudy) -> None:
        outcomes = find_columns(study)
        columns, table = outcomes[0], outcomes[0].table
        notices: list[str] = [
            Notice(f"Replies were collected elsewhere and read from {study.table.name}.", routine=True)
        ]
        design, scales = design_of(study, columns, notices), scales_of(study, outcomes, notices)
        label_cases(study, table, design, scales[0][0])
        self.layout = Layout(
            outcomes=[outcome.model_copy(update={"primary": outcome.signed}) for outcome, _ in scales],
            contrasts=design.contrasts,
            base=design.base,
            cases=design.cases,
            notices=[*notices, *table.notices],
            max_t=bool(study.factor),
            gold_in_every_arm=True,
        )
        self._table = table
        self._arm_columns = columns.replies if columns.arms else []
        sources: Sequence[str | None]
        sources = filled(table, study.source) if study.source else [None] * len(table.rows)
        self.columns, self.cells = [each.outcome for each in outcomes], [texts for _, texts in scales]
        written = [[cell for column in each.replies for cell in table.texts(column)] for each in outcomes]
        calls = [row.unanswered for row in table.rows] * len(columns.replies)
        replies = Coded.of(zip(calls, self._joined(self.cells), self._joined(written), strict=True))
        self.supplied = Supplied(
            design.ids,
            _repeats(design),
            _versions(design, [*sources] * len(columns.replies)),
            replies.mapped(lambda each: _reply(*each)),
        )

    def where(self, reply: int) -> str:
        """Say where the reply with this index stands in the table."""
        column, row = divmod(reply, len(self._table.rows))
        place = self._table.where(row)
        return f"{place}, column {named(self._arm_columns[column])}" if self._arm_columns else place

    def _joined(self, cells: list[list[str]]) -> list[str]:
        """A reply with several outcomes is stored as a JSON object of its cells."""
        if len(cells) == 1:
            return cells[0]
        return [
            json.dumps(dict(zip(self.columns, row, strict=True)), ensure_ascii=False)
            for row in zip(*cells, strict=True)
        ]


def _repeats(design: Design) -> list[int]:
    counters = defaultdict[tuple[str, str, str], "count[int]"](count)
    return list(
        map(next, map(counters.__getitem__, zip(design.models, design.ids, design.arms, strict=True)))
    )


def _versions(design: Design, sources: Sequence[str | None]) -> Coded[Trial]:
    labels = Coded.of(tuple(case.labels.items()) for case in design.cases)
    labelled = dict(zip((case.id for case in design.cases), labels.codes, strict=True))
    request = cache(lambda source: Request(user="", note=source))

    def version(row: tuple[str, str, int, int, str | None]) -> Trial:
        model, arm, label, factor, source = row
        factors = dict(labels.values[label]) | design.factors.values[factor]
        return Trial(model, "", arm, 0, {}, request(source), {}, factors)

    columns = design.models, design.arms, map(labelled.__getitem__, design.ids), design.factors.codes, sources
    return Coded.of(zip(*columns, strict=True)).mapped(version)


def _reply(unanswered: Reply | None, text: str, cell: str) -> Reply:
    raw = cell if cell != text else None
    return replace(unanswered, text=text, raw=raw) if unanswered else Reply("answered", text, raw=raw)
