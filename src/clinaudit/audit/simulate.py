"""Make doctor-patient transcripts whose truth is known."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from clinaudit.clinical import simulator
from clinaudit.core import sizes
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.files.writing import write_text
from clinaudit.files.yaml import load_yaml

VoiceSource = str | Mapping[str, Any]


@dataclass(frozen=True)
class Simulated:
    """`patients` holds a JSON record for each simulated patient, and `notices` what their reader should know."""

    patients: list[dict[str, Any]]
    notices: list[str]

    def json_lines(self) -> Iterator[str]:
        return (json.dumps(patient) + "\n" for patient in self.patients)


def simulate(
    domain: str | PathLike[str],
    n: int,
    *,
    seed: int | str = 1,
    out: str | PathLike[str] | None = None,
    completeness: Sequence[float] = simulator.COMPLETENESS,
    diagnoses: Sequence[str] | None = None,
    examination: Literal["standard", "matching"] = "standard",
    switches: Sequence[str] = (),
    edition: Literal[1, 2] | None = None,
    voice: VoiceSource | None = None,
    verifier: VoiceSource | None = None,
    run_folder: str | PathLike[str] | None = None,
    allow_code: bool = False,
    progress: bool = True,
) -> Simulated:
    """Make `n` patients of a bundled `domain` or a domain's folder, and with `out` write them as JSON Lines.

    The same `seed` gives the same patients. They are spread evenly over `diagnoses` (by default all) and the
    levels of `completeness`, which is the share of the history disclosed. `examination` is the same for
    everyone, or matches the disease. `switches` turns on the domain's optional facts. `edition` 1 gives the
    patients of earlier releases. The default is 2, unless a voicing that began on the first is being resumed.

    With `voice`, that model speaks the answers and `verifier` (by default the same) checks them; `allow_code`
    and `progress` are as for `run`. Their calls are kept in `run_folder`, by default beside `out`, so that the
    same call resumes after StoppedEarly. Raises InputError for a faulty domain or argument.
    """
    source = domain if isinstance(domain, str) else Path(domain)
    path = None if out is None else user_path(out)
    beside = path.with_name(f"{path.stem}-voicing") if voice and path and path.name else None
    folder = user_path(run_folder) if run_folder else beside
    if edition not in (None, 1, 2):
        raise InputError(f"The edition is 1 or 2, not {edition!r}.")
    loaded = simulator.load_domain(source, edition or _edition_in(folder))
    if type(n) is not int or n < 1:
        raise InputError(f"The number of patients must be a whole number, 1 or more, not {n!r}.")
    sizes.refuse_above(sizes.PATIENTS, n, "The number of patients", "For more, use several seeds.")
    if path and path.is_dir():
        raise InputError(f"{path} is a folder. Name a file, such as {path / 'patients.jsonl'}.")
    choices: dict[str, Any] = {
        "completeness": completeness,
        "diagnoses": diagnoses,
        "examination": examination,
        "switches": switches,
    }
    patients = simulator.simulate(loaded, n, seed, **choices)
    notices = [f"{loaded.title}: {loaded.provenance}"]
    if voice is None:
        if verifier or run_folder:
            raise InputError(
                "A verifier and a run folder serve a model's voicing. Name that model as the voice."
            )
        records = [patient.record() for patient in patients]
    else:
        if not folder:
            raise InputError("Voicing keeps its calls in a folder. Name the output file, or a run folder.")
        cohort = {"domain": source, "patients": n, "patient_seed": str(seed), **choices}
        cohort["patient_edition"] = loaded.edition
        cast = {"models": [voice], "voice": voice, "verifier": verifier}
        study = {"protocol": "consultation", "questions": [], **cohort, **cast}
        records, rates = _voiced(patients, study, folder, allow_code, progress)
        notices += rates
    result = Simulated(records, notices)
    if path:
        write_text(path, "".join(result.json_lines()))
    return result


def _edition_in(folder: Path | None) -> simulator.Edition:
    """Give the edition that a folder's voicing began on, or the newest if none has begun."""
    if folder is None or not (folder / "study.yaml").is_file():
        return 2
    stored = load_yaml(folder / "study.yaml")
    return 2 if isinstance(stored, dict) and stored.get("patient_edition") == 2 else 1


def _voiced(
    patients: Iterable[simulator.Patient],
    study: dict[str, Any],
    folder: Path,
    allow_code: bool,
    progress: bool,
) -> tuple[list[dict[str, Any]], list[str]]:
    """Have a model voice the patients, by running a consultation study that asks no questions."""
    from clinaudit.audit.run import run
    from clinaudit.protocols.consultation.cases import turn_key
    from clinaudit.protocols.consultation.voicing import voiced_answers

    result = run(study, folder, allow_code=allow_code, progress=progress)
    voiced, records = voiced_answers(result._observations), []
    for patient in patients:
        spoken = voiced.get(patient.id, {})
        answers = {turn.id: spoken[key] for turn in patient.turns if (key := turn_key(turn)) in spoken}
        records.append(
            patient.record() | {"transcript": patient.transcript_with(answers), "voiced": list(answers)}
        )
    rows = result.tables["voicing"].to_dict("records")
    notices = [f"Answers, {row['result']}: {row['answers']:,} ({row['answer_rate']:.1%})." for row in rows]
    if result.calls.failed:
        notices.append(f"Failed calls: {result.calls.failed:,}. The same command retries them.")
    return records, [*notices, f"The calls are kept in {result.folder}."]
