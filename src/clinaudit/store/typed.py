"""What a record keeps of the prompts that it has handed to people, and of the replies that they typed."""

import json
import uuid
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, Self

from clinaudit.core.trials import Reply, digest
from clinaudit.store.record import Record

_DOCUMENT = "typed"
_REPLACED = "replaced by its typist"
# With no digit a spreadsheet never takes a code for a number or a date, and with no vowel it spells no word.
_LETTERS = "BCDFGHJKMNPQRSTV"


class Entry(NamedTuple):
    """How a reply came in. `confirmed` is a reply that looked like a slip, and that its typist stood by."""

    file: str
    typist: str
    confirmed: bool = False
    replaces: bool = False

    def reply(self, text: str) -> Reply:
        # The text is here too, since a reply that is set aside keeps only its raw form.
        return Reply("answered", text, raw=json.dumps(self._asdict() | {"text": text}))


class TypedCall(NamedTuple):
    """`reply` and `entry` are None until it is answered."""

    id: int
    case: str
    model_digest: str
    planned: bool
    reply: str | None
    entry: Entry | None


@dataclass
class Handout:
    # Codes differ between folders, so that one release's replies cannot be loaded as another's.
    salt: str = field(default_factory=lambda: uuid.uuid4().hex)
    # Each typed model's name and `history`, by its digest.
    models: dict[str, dict[str, str]] = field(default_factory=dict)
    # The study's models as its design takes them, and their digests by name.
    cast: dict[str, Any] = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)
    # Whether rows are out, or calls that depend on them have yet to be planned.
    unfinished: bool = False

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(**record.document(_DOCUMENT) or {})

    def save(self, record: Record) -> None:
        """Call it within a transaction."""
        record.set_document(_DOCUMENT, asdict(self))

    def code(self, key: str) -> str:
        letters = "".join(_LETTERS[int(digit, 16)] for digit in digest([self.salt, key])[:12])
        return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"

    def calls(self, record: Record) -> dict[str, TypedCall]:
        """Give the typed models' trials by code, for any version of the study."""
        rows = record.db.execute(
            """SELECT key, trials.id, case_id, model_digest, position IS NOT NULL, text, raw
               FROM trials LEFT JOIN plan ON plan.trial_id = trials.id
               LEFT JOIN replies ON replies.trial_id = trials.id
               WHERE model_digest IN (SELECT value FROM json_each(?))""",
            (json.dumps(list(self.models)),),
        )
        return {self.code(key): TypedCall._make([*row, _entry(raw)]) for key, *row, raw in rows}


def _entry(raw: str | None) -> Entry | None:
    return Entry._make(map(json.loads(raw).get, Entry._fields)) if raw else None


def parents(record: Record) -> dict[int, int]:
    return dict(record.db.execute("SELECT trial_id, parent FROM plan WHERE parent IS NOT NULL"))


def set_aside(record: Record, trial_id: int) -> None:
    record.withdraw(trial_id, _REPLACED)


def finish(record: Record) -> None:
    """Note that the study has no further call to plan."""
    if (handout := Handout.of(record)).unfinished:
        handout.unfinished = False
        with record.transaction():
            handout.save(record)
