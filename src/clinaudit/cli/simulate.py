import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import clinaudit
from clinaudit.cli.options import AllowCode, BaseUrl, with_address
from clinaudit.core.errors import HaltError


def simulate(
    domain: Annotated[str, Argument(metavar="DOMAIN", help="headache, chest-pain, or a domain's folder.")],
    n: Annotated[int, Option("-n", "--patients", metavar="N", help="How many patients.")] = 100,
    seed: Annotated[str, Option(metavar="S", help="A number, or a phrase that you keep private.")] = "1",
    out: Annotated[Path | None, Option(metavar="FILE", help="Left out: print the lines.")] = None,
    completeness: Annotated[
        list[float] | None, Option(metavar="SHARE", help="A level from 0.2 to 1.0. Repeatable.")
    ] = None,
    diagnosis: Annotated[
        list[str] | None, Option(metavar="KEY", help="Only this diagnosis. Repeatable.")
    ] = None,
    examination: Annotated[
        Literal["standard", "matching"], Option(help="The same for everyone, or the signs of the disease.")
    ] = "standard",
    switch: Annotated[
        list[str] | None, Option(metavar="NAME", help="Turn on one of the domain's switches. Repeatable.")
    ] = None,
    edition: Annotated[
        Literal[1, 2] | None, Option(help="1 gives the patients of earlier releases. Left out: 2.")
    ] = None,
    ask: Annotated[
        list[str] | None,
        Option(metavar="QUESTION", help="Make no patients, but show which facts this asks for. Repeatable."),
    ] = None,
    voice: Annotated[
        str | None, Option(metavar="KIND:NAME", help="A model to speak in place of the templates.")
    ] = None,
    verifier: Annotated[
        str | None, Option(metavar="KIND:NAME", help="The model that checks the voice, if not the same.")
    ] = None,
    base_url: BaseUrl = None,
    allow_code: AllowCode = False,
) -> None:
    """Make doctor-patient transcripts whose diagnosis and facts are known. Writes JSON Lines."""
    from clinaudit.audit.try_questions import try_questions
    from clinaudit.clinical.simulator import COMPLETENESS

    if ask:
        print(*try_questions(domain, ask), sep="\n")
        return
    named = [model for model in (voice, verifier) if model]
    addressed = dict(zip(named, with_address(named, base_url) or (), strict=True))
    try:
        result = clinaudit.simulate(
            domain,
            n,
            seed=seed,
            out=out,
            completeness=completeness or COMPLETENESS,
            diagnoses=diagnosis or None,
            examination=examination,
            switches=switch or (),
            edition=edition,
            voice=addressed.get(voice or ""),
            verifier=addressed.get(verifier or ""),
            allow_code=allow_code,
        )
    except clinaudit.StoppedEarly as stop:
        raise HaltError(
            f"{stop} No transcripts were written. The same command resumes the voicing."
        ) from None
    if out is None:
        sys.stdout.writelines(result.json_lines())
    written = f"Patients written to {out}" if out else "Patients"
    print(*result.notices, f"{written}: {len(result.patients):,}.", sep="\n", file=sys.stderr)
