"""The `animateur` command in a process of its own, forked from one that has already loaded the project.

Starting Python afresh costs a second each time, and the tests start a hundred hosts. A test of the start or the exit
itself must still use `subprocess`.
"""

import multiprocessing
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from host.cli import main


class ForkedHost:
    """Has the parts of `subprocess.Popen` that the tests use, with three pipes of text."""

    def __init__(self, arguments, cwd="."):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.warm_up"])
        (its_input, stdin), (stdout, its_output), (stderr, its_errors) = (context.Pipe(duplex=False) for _ in range(3))
        streams = (its_input, its_output, its_errors)
        self._process = context.Process(target=_run, args=(list(map(str, arguments)), dict(os.environ), cwd, streams))
        self._process.start()
        self.stdin, self.stdout, self.stderr = _text(stdin, "w"), _text(stdout, "r"), _text(stderr, "r")

    @property
    def returncode(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.returncode is not None, "the host is still running"
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):  # it may end at any moment
                os.kill(self._process.pid, number)

    def kill(self):
        self._process.kill()

    def communicate(self, text=""):
        # All three at once, since a full pipe would stop the host.
        with ThreadPoolExecutor() as threads:
            outputs = threads.map(_rest_of, (self.stdout, self.stderr))
            if self.stdin and not self.stdin.closed:
                with suppress(BrokenPipeError), self.stdin:
                    self.stdin.write(text)
        self.wait()
        return tuple(outputs)


def _text(pipe, mode):
    return os.fdopen(os.dup(pipe.fileno()), mode, buffering=1, encoding="utf-8")


def _rest_of(stream):
    if stream.closed:
        return ""
    with stream:
        return stream.read()


def _run(arguments, environment, cwd, streams):
    for number, stream in enumerate(streams):
        os.dup2(stream.fileno(), number)
        stream.close()
    sys.stdin, sys.stdout, sys.stderr = (os.fdopen(number, mode) for number, mode in enumerate("rww"))
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    sys.argv = ["animateur", *arguments]
    main()
