"""Starts the network programs on loopback, and reads what they print."""

import json
import os
import subprocess
import threading
import time
import unittest

PATIENCE = 45


class Program:
    def __init__(self, name, *arguments):
        self.process = subprocess.Popen(
            [os.environ[name], *map(str, arguments)], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.lines = []
        self.reader = threading.Thread(target=self._read)
        self.reader.start()

    def _read(self):
        for line in self.process.stdout:
            self.lines.append(json.loads(line))

    def of(self, *types, **fields):
        return [line for line in self.lines if line["type"] in types and fields.items() <= line.items()]

    def wait_for(self, kind, count=1, **fields):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            running = self.reader.is_alive()
            if len(found := self.of(kind, **fields)) >= count:
                return found[count - 1]
            if not running:
                break
            time.sleep(0.01)
        raise AssertionError(f"no {kind} {fields} number {count}; the last lines were {self.lines[-8:]}")

    def address(self):
        return self.wait_for("listening")["address"]

    def finish(self):
        """Waits for it to end by itself, and gives its exit status and standard error."""
        status = self.process.wait(PATIENCE)
        self.reader.join()
        return status, self.process.stderr.read()

    def close(self):
        self.process.kill()
        self.finish()
        self.process.stdout.close()
        self.process.stderr.close()


class NetworkTest(unittest.TestCase):
    def launch(self, name, *arguments):
        program = Program(name, *arguments)
        self.addCleanup(program.close)
        return program

    def serve(self, *arguments):
        return self.launch("SERVER", *arguments, "--listen", "127.0.0.1:0", "--json")

    def relay(self, server):
        weather = ["--round-trip", 100, "--jitter", 30, "--loss", 5, "--duplicates", 5]
        return self.launch("RELAY", server.address(), "--listen", "127.0.0.1:0", "--json", *weather)

    def bot(self, toward, seed=0):
        return self.launch("BOT", toward.address(), "--seed", seed, "--json")
