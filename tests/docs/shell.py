"""Runs the commands that a page shows, in its folder, with the built programs on PATH.

A command must exit with 0 and leave standard error empty, unless its comment says `exits with N`.
A game is played until it has drawn something, and then left. Servers listen on a free port of the loopback address.
"""

import os
import re
import shlex
import signal
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from pty_game import PATIENCE, Game

BUILT = {Path(path).name: Path(path) for path in os.environ["PROGRAMS"].split(os.pathsep)}
PROGRAMS = {"bossfight", "bossfight-sdl", "bossfight-server", "bossfight-bot", "bossfight-relay"}
FILTERS = {"cat", "echo", "grep", "head", "tail"}
LISTENERS = {"bossfight-server", "bossfight-relay"}
ADDRESS = re.compile(r"(?<!\S)[\w.-]+:(\d+)(?!\S)")

# SDL's dummy driver needs no display, and saves each frame in the current folder.
FRAMES = "SDL_window*.bmp"
ENVIRONMENT = {
    "PATH": os.pathsep.join([*(str(path.parent) for path in BUILT.values()), os.environ["PATH"]]),
    "SDL_VIDEODRIVER": "dummy",
    "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    "SDL_RENDER_DRIVER": "software",
    "SDL_AUDIODRIVER": "dummy",
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
}


@dataclass(frozen=True)
class Command:
    text: str
    comment: str = ""

    @property
    def words(self):
        lexer = shlex.shlex(self.text, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        try:
            return list(lexer)
        except ValueError:
            return [self.text]

    @property
    def programs(self):
        return {word for before, word in zip([";", *self.words], self.words) if before in ("|", ";", "&", "&&", "||")}

    @property
    def is_ours(self):
        """Nothing else is run: it might install things, or reach beyond this machine."""
        if self.words[:2] == ["bossfight", "export"]:
            return False
        return self.programs <= PROGRAMS | FILTERS and not re.search(r"[`$]|[<>]\(|<<", self.text)

    @property
    def needs_a_terminal(self):
        return self.words[:2] == ["bossfight", "play"] and "--help" not in self.words

    @property
    def opens_a_window(self):
        return self.words[0] == "bossfight-sdl" and not {"--shot", "--benchmark", "--help"} & set(self.words)

    @property
    def is_built(self):
        lacks_terminal = self.needs_a_terminal and os.environ["TERMINAL"] != "true"
        return self.programs - FILTERS <= BUILT.keys() and not lacks_terminal

    @property
    def status(self):
        said = re.search(r"exits with (\d+)", self.comment)
        return int(said[1]) if said else 0


def commands(block):
    lines = (re.split(r"(?:^|\s)#", line, maxsplit=1) for line in block.text.replace("\\\n", " ").splitlines())
    return [Command(text.strip(), *comment) for text, *comment in lines if text.strip()]


class Job:
    """A command that runs while its output goes to files."""

    def __init__(self, command, text, folder, number):
        self.command = command
        self.output, self.errors = folder / f".{number}.output", folder / f".{number}.errors"
        with self.output.open("w") as output, self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                ["bash", "-o", "pipefail", "-c", text],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                cwd=folder,
                env=os.environ | ENVIRONMENT,
                start_new_session=True,
            )

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise AssertionError(f"`{self.command.text}` never {what}:\n{self.errors.read_text('utf-8')}")
            time.sleep(0.02)
        return found

    def send(self, number):
        if self.process.poll() is None:
            os.killpg(self.process.pid, number)

    def finish(self):
        status, errors = self.process.wait(10 * PATIENCE), self.errors.read_text("utf-8")
        if status != self.command.status or (errors and status == 0):
            raise AssertionError(f"`{self.command.text}` exits with {status}:\n{errors}")
        return self.output.read_text("utf-8", errors="replace") + errors


class Shell:
    def __init__(self, folder):
        self.folder = folder
        self.jobs = []
        self.lasting = []
        self.addresses = {}  # for each port that the page names, where that server really listens

    def close(self):
        for job in self.jobs:
            job.send(signal.SIGKILL)
            job.process.wait()

    def run(self, command):
        """Gives what the command printed, if it ends by itself."""
        text = self.on_loopback(command)
        if command.needs_a_terminal:
            self.play(command, text)
            return ""
        job = self.start(command, text)
        if command.words[0] in LISTENERS and "--help" not in command.words:
            said = job.wait_until(lambda: re.search(r"listening\D+([\d.]+:\d+)", job.output.read_text()), "listened")
            self.addresses[self.port_of(command)] = said[1]
        elif command.opens_a_window:
            self.drop_frames()
            job.wait_until(self.drop_frames, "drew anything")
        elif command.words[-1] != "&":
            return job.finish()
        self.lasting.append(job)
        if command.opens_a_window and command.words[-1] != "&":
            self.end_last()
        return ""

    def end_last(self):
        job = self.lasting.pop()
        job.send(signal.SIGTERM)
        job.finish()

    def end_all(self):
        while self.lasting:
            self.end_last()
        self.addresses.clear()

    def start(self, command, text):
        self.jobs.append(Job(command, text, self.folder, len(self.jobs)))
        return self.jobs[-1]

    def drop_frames(self):
        frames = list(self.folder.glob(FRAMES))
        for frame in frames:
            frame.unlink()
        return frames

    def port_of(self, listener):
        """The port that it would listen on as the page has it."""
        usage = Command(f"{listener.words[0]} --help")
        said = re.search(r"--listen[ =]\S*:(\d+)", listener.text)
        return (said or re.search(r"(?s)--listen.*?127\.0\.0\.1:(\d+)", self.run(usage)))[1]

    def on_loopback(self, command):
        def real(address):
            if address[1] not in self.addresses:
                raise AssertionError(f"`{command.text}`: start the server for {address[0]} earlier in the same block")
            return self.addresses[address[1]]

        text = re.sub(r"--listen[ =]\S+|&$", "", command.text)
        if "--connect" in command.text or command.programs & {"bossfight-bot", "bossfight-relay"}:
            text = ADDRESS.sub(real, text.replace("--connect=", "--connect "))
        return re.sub(rf"^({'|'.join(LISTENERS)})\b", r"\1 --listen 127.0.0.1:0", text)

    def play(self, command, text):
        game = Game(["bash", "-c", f"cd {shlex.quote(str(self.folder))} && exec {text}"], ENVIRONMENT, 80, 24)

        def is_under_way():
            self.drop_frames()
            return game.text.split() and all(words not in game.text for words in ("waiting for players", ", watching"))

        try:
            game.see_output(b"\x1b[?1049h")  # the terminal's second screen
            game.wait_until(lambda: is_under_way() and game.rows[-1].strip(), f"the fight of `{command.text}`")
            # The first key begins the fight.
            game.send("pq\r")
            if game.exit_status() != command.status:
                raise AssertionError(f"`{command.text}` exits with {game.exit_status()}:\n{game.text}")
        finally:
            game.close()
