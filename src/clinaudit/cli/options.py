"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from clinaudit.core.errors import InputError

Study = Annotated[str, typer.Argument(metavar="STUDY", help="A YAML file, or a protocol's name.")]
RunFolder = Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The run folder.")]
Models = Annotated[
    list[str] | None,
    typer.Option("--model", metavar="KIND:NAME", help="Use this model in place of the study's. Repeatable."),
]
BaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The address of the server for each --model.")
]
AllowCode = Annotated[
    bool, typer.Option("--allow-code", help="Let the study run the Python code that it names.")
]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook.")]


def with_address(models: list[str] | None, base_url: str | None) -> list[str | dict[str, str]] | None:
    served = [model for model in models or () if not model.startswith(("hf:", "simulated:", "python:"))]
    if base_url and not served:
        raise InputError(
            "--base-url goes with the --model of a service. In a study file, use the key base_url."
        )
    return [
        {"model": model, "base_url": base_url} if base_url and model in served else model
        for model in models or ()
    ]
