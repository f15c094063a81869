"""Running a command in a real process, for tests that signal it or need its workers."""

import os
import subprocess
import sys


def start(folder, *args, before="", **environment):
    """Start a command in a process of its own, with two workers whatever the machine."""
    program = f"import os; os.cpu_count = lambda: 2\n{before}\nfrom generator.cli import main; main()"
    command = [sys.executable, "-c", program, "-C", folder.root, *args]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(command, env=os.environ | {"HYOOTRD_TRACEBACK": ""} | environment, **pipes)
