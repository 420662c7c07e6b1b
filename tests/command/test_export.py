"""`bossfight export`, in a prefix with a stand-in for the web player. The workbench's tests play the real one."""

import base64
import shutil
import unittest

from harness import ARENAS, BOSSFIGHT, CommandTest

PLAYER = "prefix/share/bossfight/player.html"
BEFORE, AFTER = '<!doctype html>\n<title>鬼 100%s</title><script>play("', '")</script>\n'


class Export(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ARENAS, self.folder / "prefix/share/bossfight/arenas")
        (self.folder / "prefix/bin").mkdir()
        self.program = shutil.copy(BOSSFIGHT, self.folder / "prefix/bin")
        self.write(PLAYER, f"{BEFORE}@BOSSFIGHT_ENCOUNTER@{AFTER}")

    def export(self, *arguments, status=0):
        return self.execute(self.program, "export", *arguments, status=status)

    def packed_in(self, page):
        self.assertTrue(page.startswith(BEFORE) and page.endswith(AFTER), page[:200])
        return base64.b64decode(page[len(BEFORE) : -len(AFTER)], validate=True)

    def test_the_page_holds_the_packed_fight_whatever_its_length_and_text(self):
        sizes = set()
        for title in ("</script>", "</script>a", "</script>ab"):
            self.export("oni", f"--set=title={title}", "-o", "oni.html")
            packed = self.packed_in((self.folder / "oni.html").read_text("utf-8"))
            self.call("pack", "oni", f"--set=title={title}", "-o", "oni.bfe")
            self.assertEqual(packed, (self.folder / "oni.bfe").read_bytes())
            sizes.add(len(packed) % 3)
        self.assertEqual(sizes, {0, 1, 2})

    def test_what_a_game_would_move_plays_by_itself(self):
        arena = "bossfight: 1\nactors:\n  walker: {speed: 6}\n"
        arena += "  player: {role: player, at: [0, 0], host: [position], stand_in: walker}\n"
        self.write("alone.bfe", self.packed_in(self.export(self.write("hosted.yaml", arena), "-o", "-").stdout))
        watched = ["--ticks=10", "--input=-", "--watch=player.position.x > 0.5", "--json"]
        self.assertIn(
            ":true}", self.call("run", "alone.bfe", *watched, stdin="0 player move 1 0").stdout.replace(" ", "")
        )

    def test_without_the_player_it_says_how_to_get_it(self):
        (self.folder / PLAYER).unlink()
        said = self.export("oni", "-o", "oni.html", status=2).stderr
        self.assertIn("tools/dev web", said)
        self.assertIn(str(self.folder / PLAYER), said)
        self.assertFalse((self.folder / "oni.html").exists())

    def test_a_page_that_is_no_player_is_refused(self):
        self.write(PLAYER, BEFORE + AFTER)
        self.assertIn("no place for an encounter", self.export("oni", "-o", "oni.html", status=2).stderr)

    def test_the_player_is_not_written_over(self):
        self.assertIn("the web player itself", self.export("oni", "-o", PLAYER, status=2).stderr)
        self.assertIn("@BOSSFIGHT_ENCOUNTER@", (self.folder / PLAYER).read_text("utf-8"))

    def test_a_broken_arena_leaves_the_old_page(self):
        self.write("old.html", "<p>old")
        said = self.export(self.write("bad.yaml", "bossfight: 1\nactros: {}\n"), "-o", "old.html", status=2).stderr
        self.assertIn("bad.yaml:2:1: error", said)
        self.assertEqual((self.folder / "old.html").read_text("utf-8"), "<p>old")


if __name__ == "__main__":
    unittest.main()
