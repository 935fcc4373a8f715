"""The command group. Each command's module is imported only when that command runs."""

import codecs
import io
import sys
from importlib import import_module

import click

from companion.golf.errors import CompanionError, Damaged

COMMANDS = {
    "play": "play",
    "card": "cards",
    "read": "dice",
    "calibrate": "dice",
    "teach": "teach",
    "scan": "scan",
    "chart": "charts",
    "course": "courses",
    "rounds": "rounds",
    "book": "book",
    "statistics": "statistics",
    "luck": "statistics",
    "players": "players",
    "tournament": "tournament",
    "season": "seasons",
    "knockout": "season_draws",
    "cup": "season_draws",
    "honours": "season_boards",
    "records": "season_boards",
    "backup": "backups",
    "restore": "backups",
    "doctor": "doctor",
}
"""Each command, and the module of this package that defines it."""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(
            import_module(f"{__package__}.{COMMANDS[cmd_name]}"), cmd_name
        )
        return command


def run(group: click.Group, arguments: list[str] | None) -> int:
    """Run a command. Any error is one line on standard error: exit 1, or 2 for a wrong call."""
    _allow_any_text()
    try:
        status = group.main(
            arguments,
            prog_name="golf-companion",
            standalone_mode=False,
            help_option_names=["-h", "--help"],
        )
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except click.Abort:
        return _fail("Stopped.", 1)
    except Damaged as error:
        return _fail(f"{error} {_way_out(error)}", 1)
    except CompanionError as error:
        return _fail(str(error), 1)
    except OSError as error:
        return _fail(_cause(error), 1)
    return status if isinstance(status, int) else 0


def _allow_any_text() -> None:
    """A letter that the terminal's encoding lacks becomes a question mark, and stops nothing."""
    if sys.stdin is None:
        sys.stdin = io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if is_ascii else stream.encoding, errors="replace")


def _cause(error: OSError) -> str:
    cause = f"{error.strerror}." if error.strerror else str(error)
    return f"{error.filename}: {cause}" if error.filename else cause


def _way_out(damage: Damaged) -> str:
    if damage.path is None:
        return ""
    from companion.clubhouse.backups import newest_good_backup
    from companion.clubhouse.folder import data_folder

    backup = newest_good_backup(data_folder())
    if backup is None:
        return "Start the app to set it aside, or restore a backup."
    return f"To go back to {backup.made:%-d %B %Y, %H:%M}: restore --replace {backup.path}"


def _fail(message: str, status: int) -> int:
    click.echo(f"golf-companion: {' '.join(message.split())}", err=True)
    return status
