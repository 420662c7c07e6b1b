"""The comparison with the baseline notices each kind of break."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

import abi


class Breaks(unittest.TestCase):
    def lost_with(self, header, old, new):
        with tempfile.TemporaryDirectory() as folder:
            headers = Path(shutil.copytree(abi.HEADERS, f"{folder}/bossfight"))
            text = (headers / header).read_text()
            self.assertIn(old, text)
            (headers / header).write_text(text.replace(old, new))
            return abi.list_api(abi.HEADERS) - abi.list_api(headers)

    def test_a_renamed_field_a_renumbered_constant_and_a_changed_argument_are_lost(self):
        self.assertEqual(len(self.lost_with("events.h", "int32_t impact_tick;", "int32_t impact;")), 1)
        self.assertEqual(self.lost_with("host.h", "BF_HOST_HEALTH = 4", "BF_HOST_HEALTH = 8"), {"BF_HOST_HEALTH = 4"})
        self.assertEqual(
            self.lost_with("fight.h", "float degrees", "double degrees"),
            {"bf_error bf_actor_face(bf_fight *, bf_actor, float)"},
        )

    def test_a_field_from_the_reserved_room_loses_nothing_and_one_beyond_it_does(self):
        room = "uint32_t reserved[3];"
        self.assertEqual(self.lost_with("events.h", room, "uint32_t more, reserved[2];"), set())
        self.assertIn("sizeof(bf_event) = 136", self.lost_with("events.h", room, "uint32_t more, reserved[3];"))

    @unittest.skipUnless(shutil.which("abidiff"), "needs abidiff")
    def test_abidiff_notices_a_changed_struct_and_a_lost_function(self):
        kept = abi.DUMP.read_text()
        self.assertEqual(abi.differences(kept, kept), "")
        grown = re.sub(r"(<class-decl name='bf_event' size-in-bits=')\d+", r"\g<1>2048", kept)
        self.assertIn("bf_event", abi.differences(kept, grown))
        self.assertIn("bf_fight_step", abi.differences(kept, kept.replace("bf_fight_step", "bf_fight_run")))


if __name__ == "__main__":
    unittest.main()
