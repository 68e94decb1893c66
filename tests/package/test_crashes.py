"""However a command ends, its message is short and harmless, and only a failed check gives status 1."""

import os
import signal
import subprocess
import sys
import time

import pytest
import typer
from support import COMMAND, process_restored

import clinaudit
from clinaudit.cli import app as entry
from clinaudit.core.errors import HaltError, InputError

posix = pytest.mark.skipif(os.name == "nt", reason="POSIX signals, pipes and terminals")


@pytest.fixture
def command(monkeypatch, capsys):
    """Calls the entry point in this process, with `instead` as the work of `export`. Gives the status and stderr."""

    def call(line="export run", instead=None):
        monkeypatch.setattr(sys, "argv", ["clinaudit", *line.split()])
        monkeypatch.setitem(vars(clinaudit), "export", lambda *_, **__: instead())
        with process_restored(), pytest.raises(SystemExit) as ended:
            entry.main()
        return ended.value.code, "".join(capsys.readouterr())

    return call


def raising(error):
    def work():
        raise error

    return work


@pytest.mark.parametrize(
    "kind", [KeyError, EOFError, MemoryError, RecursionError, SystemExit, BaseException, OSError, typer.Abort]
)
def test_an_unexpected_exception_gives_status_4_without_its_text(command, kind):
    status, said = command(instead=raising(kind("Mrs Private")))
    assert status == 4
    assert f"Unexpected {kind.__name__} at clinaudit/cli/export.py, line " in said
    assert "CLINAUDIT_TRACEBACK=1" in said
    assert "Private" not in said


def test_neither_a_sockets_broken_pipe_nor_an_exit_is_a_verdict(command):
    for error in (BrokenPipeError(32, "Broken pipe"), SystemExit(0), SystemExit(1)):
        assert command(instead=raising(error))[0] == 4


def test_the_traceback_is_there_for_the_asking(command, monkeypatch):
    monkeypatch.setenv("CLINAUDIT_TRACEBACK", "1")
    status, said = command(instead=raising(KeyError("detail")))
    assert (status, "Traceback" in said, "detail" in said) == (4, True, True)


def test_the_other_statuses_stand_and_nothing_drives_the_terminal(command):
    text = "a\x1b]0;x\x07\x9b2J\u202eb\rc\ud83d"
    shown = r"a\u001b]0;x\u0007\u009b2J\u202eb c\ud83d"
    assert command(instead=lambda: text) == (0, f"{shown}\n")
    assert command(instead=raising(typer.Exit(1))) == (1, "")
    assert command(instead=raising(InputError(text))) == (2, f"Error: {shown}\n")
    assert command(instead=raising(HaltError(text))) == (3, f"Error: {shown}\n")
    assert [command(line)[0] for line in ("", "--help", "--version", "nothing", "export")] == [2, 0, 0, 2, 2]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_gives_status_3_even_if_a_library_disguises_or_drops_it(command, stop):
    def disguised():
        try:
            signal.raise_signal(stop)
        except KeyboardInterrupt:
            raise ImportError("initialisation failed") from None

    class Dropping:
        def __del__(self):
            signal.raise_signal(stop)

    for work in (
        lambda: signal.raise_signal(stop),
        disguised,
        lambda: (bool(Dropping()), [time.sleep(0.01) for _ in range(500)]),
    ):
        status, said = command(instead=work)
        assert (status, said.count("\n"), "Interrupted" in said) == (3, 1, True)


@posix
def test_a_signal_during_the_first_imports_gives_status_3(tmp_path):
    (tmp_path / "typer.py").write_text("exec('import signal; signal.raise_signal(signal.SIGTERM)')")
    done = subprocess.run([*COMMAND, "--help"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (3, 1)


@posix
def test_output_that_nobody_reads_gives_status_3():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "--version"], stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert (done.returncode, done.stderr.count("\n"), "cut short" in done.stderr) == (3, 1, True)


def test_progress_bars_keep_their_escapes(command, monkeypatch):
    from clinaudit.runner.progress import tracking

    def work():
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
        with tracking(True) as track:
            track("m", 2, 0).advance(2)

    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, said = command(instead=work)
    assert ("\x1b[" in said, "u001b" in said) == (True, False)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("analyse t.csv --case c --arm sex --arm race --reference r --outcome o --out x", "--arm"),
        ("run s.yaml --out=a --out b", "--out"),
        ("simulate headache -n 1 --patients 2", "--patients"),
        ("batch export s.yaml --out a --to b --to c", "--to"),
        ("baseline survey t.csv --out a --weight w --weight v", "--weight"),
    ],
)
def test_an_option_with_two_values_is_refused(command, line, name):
    status, said = command(line)
    assert status == 2
    assert f"{name} is given 2 times" in said


def test_the_same_value_twice_and_repeatable_options_are_allowed(command):
    assert command("export run --out a --out a --no-text --no-text", lambda: "done") == (0, "done\n")
    assert command("simulate headache -n 1 --completeness 0.4 --completeness 1")[0] == 0
