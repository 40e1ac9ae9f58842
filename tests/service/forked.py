"""Running `dejabug` as a process of its own, without the seconds that its imports take."""

import multiprocessing
import os
import signal
import sys

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.bytecode", "tests.service.preload"])


class Forked:
    """The part of `subprocess.Popen` that the tests use. `stdout` and `stderr` are files to append to."""

    def __init__(self, arguments, env, cwd, stdout, stderr):
        self._process = _FORKS.Process(target=_run, args=(arguments, env, cwd, stdout, stderr), daemon=True)
        self._process.start()

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self._process.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(arguments, env, cwd, *outputs):
    from bot.cli.main import main

    for descriptor, path in enumerate(outputs, 1):
        with path.open("ab") as file:
            os.dup2(file.fileno(), descriptor)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv = ["dejabug", *arguments]
    main()
