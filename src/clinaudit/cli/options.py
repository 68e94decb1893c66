"""Arguments and options that several commands take."""

from copy import copy
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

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
Verbose = Annotated[bool, typer.Option("--verbose", help="Print every verdict in full, and every notice.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook.")]


class SingleValued(TyperCommand):
    """A command that refuses two values for an option that takes one. Typer would keep the last in silence."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        rest = super().parse_args(ctx, list(args))
        single = [each for each in self.params if isinstance(each, TyperOption) and not each.multiple]
        parser = self.make_parser(ctx)
        for option in map(copy, single):
            option.multiple = True
            option.add_to_parser(parser, ctx)
        given = parser.parse_args(list(args))[0]
        for option in single:
            values = given.get(option.name or "")
            # The values are not quoted, since an address may hold a key.
            if isinstance(values, list) and len(set(values)) > 1:
                ctx.fail(
                    f"{' / '.join([*option.opts, *option.secondary_opts])} is given {len(values)} times with "
                    "different values, but it takes one. Keep one, or run the command once for each."
                )
        return rest


def with_address(models: list[str] | None, base_url: str | None) -> list[str | dict[str, str]] | None:
    served = [
        model
        for model in models or ()
        if not model.startswith(("hf:", "nli:", "simulated:", "python:", "typed:"))
    ]
    if base_url and not served:
        raise InputError(
            "--base-url goes with the --model of a service. In a study file, use the key base_url."
        )
    return [
        {"model": model, "base_url": base_url} if base_url and model in served else model
        for model in models or ()
    ]
