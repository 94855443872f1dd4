import click

from scuffle.errors import Problem, ScuffleError, problems_of
from scuffle.formats import file_kind
from scuffle.words import say
from scuffle_cli.files import advise, encoding_option, read_file, warn_of
from scuffle_cli.shared import reporting
from scuffle_cli.streams import print_json


def _as_json(file: str, one: Problem, lang: str) -> dict[str, object]:
    return {"file": file, "path": one.path, "line": one.line, "code": one.code, "message": one.message(lang)}


@click.command("validate")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@encoding_option
@reporting
def command(files: tuple[str, ...], as_json: bool, lang: str) -> None:
    """Check encounters or saves, and list every problem with its line.

    \b
    Examples:
      scuffle validate examples/warehouse.json
      scuffle validate examples/chapter.json examples/hostage.json --json
    """
    from scuffle_schemas.validation import validate

    all_errors, all_warnings = [], []
    for file in files:
        try:
            errors, warnings = validate(read_file(file))
        except ScuffleError as error:
            errors, warnings = problems_of(error), ()
        all_errors += [_as_json(file, problem, lang) for problem in errors]
        all_warnings += [_as_json(file, problem, lang) for problem in warnings]
        if not as_json:
            # The faults of a file that is no encounter at all are only noise.
            warn_of(file, errors[:1] if errors and file_kind(errors[0]) else errors, lang, "cli.error")
            warn_of(file, warnings, lang)
            if errors:
                advise(errors[0], lang)
            else:
                click.echo(say("cli.valid", lang, file=file))
    if as_json:
        print_json({"valid": not all_errors, "errors": all_errors, "warnings": all_warnings})
    if all_errors:
        raise SystemExit(1)
