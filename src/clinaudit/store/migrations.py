"""The record's format. A released migration is never edited: a change is a new one at the end."""

import sqlite3

from clinaudit.core.errors import InputError

APPLICATION_ID = 0x636C6175  # "clau"

MIGRATIONS = [
    (
        "create the record",
        """
        CREATE TABLE runs (
            id INTEGER PRIMARY KEY, started TEXT NOT NULL, version TEXT NOT NULL, study TEXT NOT NULL
        );
        CREATE TABLE documents (name TEXT PRIMARY KEY, body TEXT NOT NULL);
        CREATE TABLE models (digest TEXT PRIMARY KEY, identity TEXT NOT NULL);
        CREATE TABLE requests (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, body TEXT NOT NULL);
        CREATE TABLE trials (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            model_digest TEXT NOT NULL REFERENCES models,
            request_id INTEGER NOT NULL REFERENCES requests,
            case_id TEXT NOT NULL, arm TEXT NOT NULL, repeat INTEGER NOT NULL,
            setting TEXT NOT NULL, traits TEXT NOT NULL
        );
        CREATE TABLE plan (
            position INTEGER PRIMARY KEY,
            model TEXT NOT NULL,
            trial_id INTEGER NOT NULL UNIQUE REFERENCES trials
        );
        CREATE TABLE replies (
            id INTEGER PRIMARY KEY,
            trial_id INTEGER NOT NULL UNIQUE REFERENCES trials,
            received TEXT NOT NULL, status TEXT NOT NULL, reason TEXT, answered_by TEXT,
            input_tokens INTEGER, output_tokens INTEGER, cost REAL, text TEXT NOT NULL, sent TEXT, raw TEXT
        );
        CREATE TABLE failures (
            id INTEGER PRIMARY KEY,
            trial_id INTEGER NOT NULL REFERENCES trials,
            received TEXT NOT NULL, reason TEXT, sent TEXT, raw TEXT
        );
        CREATE INDEX failures_by_trial ON failures (trial_id);
        CREATE TABLE doubts (label TEXT PRIMARY KEY, amount REAL NOT NULL);
        CREATE TABLE batches (
            id INTEGER PRIMARY KEY,
            model_digest TEXT NOT NULL REFERENCES models,
            label TEXT NOT NULL, created TEXT NOT NULL, size INTEGER NOT NULL, reserved REAL NOT NULL,
            remote TEXT, open INTEGER NOT NULL
        );
        CREATE TABLE batched (
            trial_id INTEGER PRIMARY KEY REFERENCES trials, batch_id INTEGER NOT NULL REFERENCES batches
        );
        CREATE TABLE seen_batches (remote TEXT PRIMARY KEY);
        CREATE TABLE review_pairs (
            code TEXT PRIMARY KEY, contrast TEXT NOT NULL, kind TEXT NOT NULL,
            reply_a INTEGER NOT NULL REFERENCES trials, reply_b INTEGER NOT NULL REFERENCES trials,
            case_a INTEGER NOT NULL REFERENCES trials, case_b INTEGER NOT NULL REFERENCES trials,
            fingerprint TEXT NOT NULL
        );
        CREATE TABLE review_sheets (
            digest TEXT NOT NULL, rater TEXT NOT NULL, PRIMARY KEY (digest, rater)
        );
        CREATE TABLE ratings (
            id INTEGER PRIMARY KEY,
            code TEXT NOT NULL REFERENCES review_pairs,
            rater TEXT NOT NULL, rating TEXT NOT NULL, comment TEXT NOT NULL, loaded TEXT NOT NULL
        );
        """,
    ),
    (
        # They belong to the plan, which each run writes anew. Where `role` is null, the protocol derives them.
        "describe each planned trial by its factors, role and parent",
        """
        ALTER TABLE plan ADD COLUMN factors TEXT;
        ALTER TABLE plan ADD COLUMN role TEXT;
        ALTER TABLE plan ADD COLUMN parent INTEGER REFERENCES trials
        """,
    ),
    (
        # Like the plan, they are written anew by each run. Replies that an earlier format was supplied stay planned.
        "keep supplied replies as one table, without a trial for each",
        """
        CREATE TABLE supplied_versions (
            id INTEGER PRIMARY KEY,
            model TEXT NOT NULL,
            model_digest TEXT NOT NULL REFERENCES models,
            request_id INTEGER NOT NULL REFERENCES requests,
            arm TEXT NOT NULL, setting TEXT NOT NULL, traits TEXT NOT NULL, factors TEXT NOT NULL
        );
        CREATE TABLE supplied_replies (
            id INTEGER PRIMARY KEY, status TEXT NOT NULL, reason TEXT, text TEXT NOT NULL, raw TEXT
        );
        CREATE TABLE supplied_rows (
            position INTEGER PRIMARY KEY,
            trial_id INTEGER NOT NULL, case_id TEXT NOT NULL, repeat INTEGER NOT NULL,
            version_id INTEGER NOT NULL REFERENCES supplied_versions,
            reply_id INTEGER NOT NULL REFERENCES supplied_replies
        );
        CREATE VIEW supplied AS
            SELECT position, trial_id, model, case_id, arm, repeat, setting, factors, status, reason, text, raw
            FROM supplied_rows JOIN supplied_versions ON supplied_versions.id = version_id
            JOIN supplied_replies ON supplied_replies.id = reply_id
        """,
    ),
]
FORMAT = len(MIGRATIONS)


def check_format(connection: sqlite3.Connection, where: str) -> int:
    """The record's format version. Writes nothing, so a file that is not ours stays as it is."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise InputError(
            f"{where} is not a clinaudit record, or is damaged. Choose another folder, or restore it from a copy."
        )
    if version > FORMAT:
        raise InputError(
            f"{where} has format {version}, and this clinaudit reads up to {FORMAT}. Upgrade clinaudit. "
            "If no later release wrote it, it is damaged: restore it from a copy."
        )
    return int(version)


def migrate(connection: sqlite3.Connection, version: int, to: int | None = None) -> None:
    for number, (_, script) in enumerate(MIGRATIONS[version:to], start=version + 1):
        connection.executescript(
            f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
