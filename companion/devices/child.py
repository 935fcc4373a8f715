"""Processes that work beside the app, and end when it does, however it ends."""

import os
import subprocess
import sys
import threading


def start_child(module: str, *arguments: str) -> subprocess.Popen[bytes]:
    # -P keeps the working directory off the import path.
    command = [sys.executable, "-P", "-m", module, *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def leave_with_the_app() -> None:
    """Call it in the child. The app holds the other end of its input."""

    def wait() -> None:
        # Not through `sys.stdin`, whose lock would stop Python from ending in the usual way.
        while os.read(0, 1):
            pass
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
