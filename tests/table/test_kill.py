"""A process that is killed comes back on the prompt that it last showed, or on the next."""

import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

PLAYER = """
import random, sys
from companion.table.clubhouse import Clubhouse
from tests.bots import Bot
from tests.playing import setup_for

clubhouse = Clubhouse()
bot = Bot(clubhouse, setup_for(clubhouse, players=4), random.Random(int(sys.argv[1])))
while True:
    print(len(bot.table.play.entries), ascii(bot.table.prompt), flush=True)
    bot.answer()
"""


@pytest.mark.parametrize("seed", range(4))
def test_a_killed_process_resumes_where_it_was(clubhouse, seed):
    rng = random.Random(seed)
    command = [sys.executable, "-c", PLAYER, str(seed)]
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        shown = [process.stdout.readline() for _ in range(rng.randint(1, 200))]
        time.sleep(rng.random() * 0.003)
        os.kill(process.pid, signal.SIGKILL)
        shown += process.stdout.readlines()
    entries, prompt = [line for line in shown if line.endswith("\n")][-1].strip().split(" ", 1)

    table = clubhouse.open_round(1)
    if len(table.play.entries) > int(entries):
        table.undo(table.token)  # Killed after a commit and before showing it.
    assert (len(table.play.entries), ascii(table.prompt)) == (int(entries), prompt)
