import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

KEPT = "a()\nb(x: int)\n"


def check(today, kept=KEPT, record=""):
    """Whether it passes, and what is kept afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "api.txt")
        listing.write_text(kept)
        lister = [sys.executable, "-c", f"print({today!r}, end='')"]
        command = [sys.executable, Path(__file__).parents[1] / "check_api.py", listing, *lister]
        done = subprocess.run(command, env=os.environ | {"RECORD_API": record}, capture_output=True, check=False)
        return done.returncode == 0, listing.read_text()


class CheckApi(unittest.TestCase):
    def test_an_addition_passes(self):
        self.assertEqual(check("c()\n" + KEPT), (True, KEPT))

    def test_a_removal_a_change_and_an_empty_listing_fail(self):
        self.assertEqual(check("a()\n"), (False, KEPT))
        self.assertEqual(check("a()\nb(x: float)\n"), (False, KEPT))
        self.assertEqual(check(KEPT, kept=""), (False, ""))

    def test_recording_only_adds(self):
        self.assertEqual(check("a()\nc()\n", record="1"), (False, KEPT + "c()\n"))


if __name__ == "__main__":
    unittest.main()
