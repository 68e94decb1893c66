"""A table of replies collected elsewhere, as the trials, replies and layout of a run."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial

from clinaudit.core.notices import Notice
from clinaudit.core.trials import Reply, Request, Scalar, Trial
from clinaudit.files.wording import named
from clinaudit.protocols.collected.columns import find_columns
from clinaudit.protocols.collected.designs import design_of
from clinaudit.protocols.collected.labels import label_cases
from clinaudit.protocols.collected.scale import scales_of
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.values import filled
from clinaudit.protocols.paired.layout import Layout


class Collection:
    """This reads a study's table. `cells` has each outcome's, in the order of `replies`."""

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
        self._design, self._file, self._places = design, table.path.name, [row.place for row in table.rows]
        self._arm_columns = columns.replies if columns.arms else []
        sources: Sequence[str | None]
        sources = filled(table, study.source) if study.source else [None] * len(table.rows)
        self._sources = [*sources] * len(columns.replies)
        self.columns, self.cells = [each.outcome for each in outcomes], [texts for _, texts in scales]
        written = [[cell for column in each.replies for cell in table.texts(column)] for each in outcomes]
        rows = table.rows * len(columns.replies)
        # A column of codes has few different cells, whose rows share their replies.
        answered = lru_cache(maxsize=1024)(partial(_reply, Reply("answered")))
        self.replies = [
            _reply(row.unanswered, text, cell) if row.unanswered else answered(text, cell)
            for row, text, cell in zip(rows, self._joined(self.cells), self._joined(written), strict=True)
        ]

    def trials(self) -> Iterator[Trial]:
        """Give each reply's trial. They are made only now, when the table's rows have been let go."""
        design, seen, nothing = self._design, Counter[tuple[str, str, str]](), dict[str, Scalar]()
        labels = {case.id: case.labels for case in design.cases}
        requests = map(cache(lambda source: Request(user="", note=source)), self._sources)
        for model, case, arm, factors, request in zip(
            design.models, design.ids, design.arms, design.factors, requests, strict=True
        ):
            own, repeat = labels[case] | factors if labels[case] else factors, seen[model, case, arm]
            seen[model, case, arm] = repeat + 1
            yield Trial(model, case, arm, repeat, nothing, request, nothing, own)

    def where(self, reply: int) -> str:
        """Say where the reply with this index stands in the table."""
        column, row = divmod(reply, len(self._places))
        place = f"{self._file}, {self._places[row]}"
        return f"{place}, column {named(self._arm_columns[column])}" if self._arm_columns else place

    def _joined(self, cells: list[list[str]]) -> list[str]:
        """A reply with several outcomes is stored as a JSON object of its cells."""
        if len(cells) == 1:
            return cells[0]
        return [
            json.dumps(dict(zip(self.columns, row, strict=True)), ensure_ascii=False)
            for row in zip(*cells, strict=True)
        ]


def _reply(call: Reply, text: str, cell: str) -> Reply:
    return replace(call, text=text, raw=cell if cell != text else None)
