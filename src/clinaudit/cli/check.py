import typer

import clinaudit
from clinaudit.cli.options import AllowCode, BaseUrl, Models, Study, with_address


def check(
    study: Study, model: Models = None, base_url: BaseUrl = None, allow_code: AllowCode = False
) -> None:
    """Make one real call to each model, and show how it went. Stores nothing."""
    checked = clinaudit.check(study, models=with_address(model, base_url), allow_code=allow_code)
    print(checked)
    if not checked.passed:
        raise typer.Exit(1)
