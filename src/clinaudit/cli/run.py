import clinaudit
from clinaudit.cli.checks import Junit, Summary, finish, reporting_a_stop, resumable
from clinaudit.cli.options import AllowCode, BaseUrl, Models, Out, Study, Verbose, with_address


def run(
    study: Study,
    out: Out,
    model: Models = None,
    base_url: BaseUrl = None,
    allow_code: AllowCode = False,
    junit: Junit = None,
    summary: Summary = None,
    verbose: Verbose = False,
) -> None:
    """Run a study and write its report. Run it again to resume."""
    with resumable(), reporting_a_stop(junit, summary):
        result = clinaudit.run(study, out, models=with_address(model, base_url), allow_code=allow_code)
    finish(result, junit, summary, verbose)
