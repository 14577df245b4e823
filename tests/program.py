"""The real `animateur` process, driven over `--json`."""

import json
import subprocess
import sys

from tests.forked import ForkedHost

ANIMATEUR = (sys.executable, "-m", "host")


def animateur(*arguments, stdin="", cwd="."):
    host = ForkedHost(arguments, cwd)
    stdout, stderr = host.communicate(stdin)
    return subprocess.CompletedProcess(arguments, host.returncode, stdout, stderr)


def first_option(ask):
    return ask["options"][0] if ask["options"] else "je passe"


class Program:
    def __init__(self, *arguments, command=None, **options):
        """With a `command`, such as `ANIMATEUR`, Python starts afresh."""
        if command is None:
            self.process = ForkedHost([*arguments, "--json"], **options)
        else:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            self.process = subprocess.Popen([*command, *arguments, "--json"], encoding="utf-8", **pipes, **options)
        self.events = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.communicate()

    def next_ask(self):
        """None once the process has closed its output."""
        for line in self.process.stdout:
            self.events.append(json.loads(line))
            if self.events[-1]["type"] == "ask":
                return self.events[-1]
        return None

    def reply(self, line):
        print(line, file=self.process.stdin, flush=True)

    def play(self, asks=5000, player=first_option):
        """Replies to that many asks, and gives the one after them."""
        ask = self.next_ask()
        for _ in range(asks):
            if ask is None:
                break
            self.reply(player(ask))
            ask = self.next_ask()
        return ask
