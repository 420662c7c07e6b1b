"""Makes the add-on's zip from the extension that was built, and unpacks it outside the checkout."""

import os
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
EXTENSION = Path(os.environ["BOSSFIGHT_GODOT_EXTENSION"]).resolve()


def package(*arguments):
    command = [sys.executable, HERE.parent / "package.py", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


class PackagedTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.license = Path(folder.name) / "runtime.txt"
        cls.license.write_text("the terms of the runtime")
        cls.zip = Path(folder.name) / "addon.zip"
        made = package(cls.zip, "--linux", EXTENSION, "--license", cls.license)
        assert made.returncode == 0, made.stderr

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.unpacked = self.folder / "unpacked"
        with zipfile.ZipFile(self.zip) as archive:
            archive.extractall(self.unpacked)
