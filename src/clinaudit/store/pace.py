"""How fast each model answered in a record's runs."""

from clinaudit.store.record import Record

# Fewer replies than this measure mostly the start.
_ENOUGH = 20


def seconds_a_call(record: Record) -> dict[str, float]:
    """Give each model's elapsed time for each reply, from each run's start to its last reply in that run."""
    rows = record.db.execute(
        """SELECT model, sum(elapsed), sum(calls) FROM (
               SELECT model, (max(julianday(received)) - start) * 86400 AS elapsed, count(*) AS calls FROM (
                   SELECT model, received, (
                       SELECT max(julianday(started)) FROM runs WHERE julianday(started) <= julianday(received)
                   ) AS start
                   FROM plan JOIN replies USING (trial_id))
               WHERE start IS NOT NULL GROUP BY model, start)
           GROUP BY model"""
    )
    return {model: elapsed / calls for model, elapsed, calls in rows if calls >= _ENOUGH}
