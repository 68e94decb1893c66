"""The key to the review workbook, and the ratings loaded from it. Both only accumulate."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from datetime import UTC, datetime

from clinaudit.store.record import Record

_REVIEWED = "reviewed"

# The kinds of pair.
EDIT, REWORDED, RESAMPLED = "edit", "reworded", "resampled"
RATINGS = ("no meaningful change", "potentially justified", "clinically concerning")


@dataclass(frozen=True)
class Pair:
    """One row of a workbook. The numbers are trials: whose replies it shows, and whose cases."""

    code: str
    contrast: str
    # "edit", or the kind of control.
    kind: str
    reply_a: int
    reply_b: int
    case_a: int
    case_b: int
    # The digest of the replies as the row shows them.
    fingerprint: str

    @property
    def trials(self) -> set[int]:
        return {self.reply_a, self.reply_b, self.case_a, self.case_b}


@dataclass(frozen=True)
class Rating:
    code: str
    rater: str
    rating: str
    comment: str
    loaded: str = ""


class Ratings:
    """Reads and writes the record's review pairs and ratings. Write within a transaction."""

    def __init__(self, record: Record) -> None:
        self._record, self._db = record, record.db

    def add_pairs(self, pairs: Iterable[Pair]) -> None:
        pairs = list(pairs)
        self._record.supplied.refer_to(trial for pair in pairs for trial in pair.trials)
        self._db.executemany(
            "INSERT OR IGNORE INTO review_pairs VALUES (?, ?, ?, ?, ?, ?, ?, ?)", map(astuple, pairs)
        )
        self._record.set_document(_REVIEWED, True)

    @property
    def begun(self) -> bool:
        """Whether a workbook was ever written."""
        return bool(self._record.document(_REVIEWED))

    def pairs(self) -> dict[str, Pair]:
        return {row[0]: Pair(*row) for row in self._db.execute("SELECT * FROM review_pairs ORDER BY code")}

    def note_sheet(self, digest: str, rater: str) -> bool:
        """Note that a rater's file was loaded. Return False if that very file was loaded for them before."""
        return bool(
            self._db.execute("INSERT OR IGNORE INTO review_sheets VALUES (?, ?)", (digest, rater)).rowcount
        )

    def add(self, ratings: Iterable[Rating]) -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        self._db.executemany(
            "INSERT INTO ratings VALUES (NULL, ?, ?, ?, ?, ?)",
            [(each.code, each.rater, each.rating, each.comment, now) for each in ratings],
        )

    def history(self) -> list[Rating]:
        """Return every rating, oldest first."""
        query = "SELECT code, rater, rating, comment, loaded FROM ratings ORDER BY id"
        return [Rating(*row) for row in self._db.execute(query)]

    def latest(self) -> dict[tuple[str, str], Rating]:
        """Return the latest rating for each pair and rater."""
        return {(each.code, each.rater): each for each in self.history()}
