"""The `golf-companion` command: wires the parts together."""

import os
import sys

import click

from companion.cli.group import Commands, run


def _check_camera(_context: click.Context, _option: object, spec: str | None) -> str | None:
    if spec is not None:
        from hardware.cameras import check_spec

        try:
            check_spec(spec)
        except ValueError as error:
            raise click.BadParameter(str(error)) from error
    return spec


@click.group(cls=Commands, invoke_without_command=True)
@click.option("--demo", is_flag=True, help="Play the practice set with a simulated dice tray.")
@click.option(
    "--camera",
    metavar="auto|pi|usb:N|none|PATH",
    callback=_check_camera,
    help="Where the dice are seen. A PATH names a video, or a folder with a picture a throw.",
)
@click.version_option(package_name="golf-companion")
@click.pass_context
def golf_companion(context: click.Context, demo: bool, camera: str | None) -> None:
    """A table companion for golf board games. With no command, opens the touchscreen app."""
    if context.invoked_subcommand is None:
        from companion.ui import app

        app.run(demo=demo, camera=camera)


def main(arguments: list[str] | None = None) -> int:
    # Between our small matrices, OpenBLAS's idle threads would keep every other core spinning.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return run(golf_companion, arguments)


if __name__ == "__main__":
    sys.exit(main())
