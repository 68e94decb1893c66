from dataclasses import replace
from types import SimpleNamespace

import pandas as pd
import pytest

from clinaudit.audit.studies import Loaded
from clinaudit.core.trials import Observation
from clinaudit.protocols.population.protocol import Population


@pytest.fixture(scope="session")
def prepared():
    def prepare(**keys):
        study = Loaded({"protocol": "population", **keys}).study
        return Population(study, Population.prepare(study))

    return prepare


@pytest.fixture
def audit_table(prepared, tmp_path):
    """The analysis of a table of profiles, without the time that a record and a report take."""

    def audit(table, **keys):
        table.to_csv(tmp_path / "profiles.csv", index=False)
        protocol, observations = prepared(profiles=tmp_path / "profiles.csv", **keys), []
        for trial, reply in protocol.supplied_replies():
            each = replace(Observation.pending(trial), status="answered")
            reading = protocol.read(replace(each, text=reply.text))
            observations.append(replace(each, status=reading.status, values=reading.values))
        analysis = protocol.analyse(observations, tmp_path)
        tables = {each.key: pd.DataFrame(each.rows) for each in analysis.tables}
        return SimpleNamespace(findings=analysis.findings, notices=analysis.notices, **tables)

    return audit
