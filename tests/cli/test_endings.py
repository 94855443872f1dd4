"""A shutdown ends the prompt in order, at whatever moment it comes."""

import subprocess
import sys

# For each moment, a child sends itself SIGTERM at that call into the prompt's libraries, or else once they wait.
AT_EACH_MOMENT = """
import os, pty, select, signal, sys
from scuffle_cli.interactive.display.screen import Screen
from scuffle_cli.interactive.keyboard import Terminal
from scuffle_cli.interrupts import ending_in_order

def child(moment):
    calls = iter(range(moment))
    def count(frame, event, arg):
        name, file = frame.f_code.co_name, frame.f_code.co_filename
        is_counted = "asyncio" in file or file.endswith("application.py") or name == "__del__"
        if is_counted and next(calls, None) is None or name == "select" and frame.f_locals["timeout"]:
            sys.settrace(None)
            signal.raise_signal(signal.SIGTERM)
    signal.alarm(30)
    try:
        with ending_in_order():
            sys.settrace(count)
            terminal.line("> ")
    except SystemExit as ending:
        os._exit(ending.code)
    finally:
        os._exit(1)

os.environ |= {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
report, (screen, tty) = os.dup(1), pty.openpty()
os.dup2(tty, 0), os.dup2(tty, 1)
terminal = Terminal(Screen("en"), lambda: None, str)
for moment in range(0, 400, 2):
    if not (pid := os.fork()):
        child(moment)
    os.write(report, b"%d " % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    while select.select([screen], [], [], 0)[0]:
        os.read(screen, 65536)
"""


def test_a_shutdown_at_any_moment_of_the_prompt_ends_it():
    done = subprocess.run([sys.executable, "-c", AT_EACH_MOMENT], capture_output=True, text=True)
    assert (set(done.stdout.split()), done.stderr) == ({"143"}, "")
