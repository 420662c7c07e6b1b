"""The add-on from its zip, in the Godot that GODOT names. The cases themselves are the scripts in project/."""

import json
import os
import re
import shutil
import subprocess
import sys
import unittest

from packaged import HERE, ROOT, PackagedTest

SKIPPED = 77
ARENAS = ROOT / "examples" / "arenas"
MANUAL_SCRIPTS = ["manual.gd", "manual_mod.gd", "manual_armour.gd"]
PROBLEM = re.compile(r"(?:USER |SCRIPT )*(?:ERROR|WARNING): |WRONG ")
# What an editor says of the parts that it was built without.
OF_THE_BUILD = re.compile(r"compiled without|not properly supported by selected Text Server")


def problems(output):
    """The errors that no EXPECT line announced, and the announced ones that did not come."""
    found, expected = [], None
    for line in [*output.splitlines(), "EXPECT "]:
        if line.startswith("EXPECT "):
            found += [f"no error said: {expected}"] if expected else []
            expected = line.removeprefix("EXPECT ")
        elif PROBLEM.match(line) and expected and expected in line:
            expected = None
        elif PROBLEM.match(line) and not OF_THE_BUILD.search(line):
            found.append(line)
    return found


def register_extension(project):
    """As an editor would. A headless one that finds a new extension by itself crashes as it quits."""
    (project / ".godot").mkdir(exist_ok=True)
    (project / ".godot" / "extension_list.cfg").write_text("res://addons/bossfight/bossfight.gdextension\n")


class Engine(PackagedTest):
    def setUp(self):
        super().setUp()
        self.project = self.folder / "project"
        shutil.copytree(HERE / "project", self.project)
        shutil.copytree(self.unpacked / "addons", self.project / "addons")
        for arena in ["oni", "yukiusagi"]:
            shutil.copy(ARENAS / f"{arena}.yaml", self.project)
            shutil.copy(ARENAS / "clears" / f"{arena}.txt", self.project)
            events = subprocess.check_output(
                [os.environ["BOSSFIGHT"], "run", "--clear", "--json", ARENAS / f"{arena}.yaml"]
            )
            (self.project / f"{arena}.hash").write_text(json.loads(events.splitlines()[-1])["hash"])
        manual = (ROOT / "docs" / "godot.md").read_text("utf-8")
        scripts = re.findall(r"```gdscript\n(.*?)```", manual, re.DOTALL)
        self.assertEqual(len(scripts), len(MANUAL_SCRIPTS), "each script of the manual needs a case that runs it")
        self.assertLess(len(scripts[0].splitlines()), 30)
        for name, script in zip(MANUAL_SCRIPTS, scripts):
            (self.project / name).write_text(script)
        (self.project / "api.txt").write_bytes(subprocess.check_output(os.environ["BOSSFIGHT_GODOT_LIST_API"]))

    def godot(self, folder, *arguments, **environment):
        home = {f"XDG_{kind}_HOME": str(self.folder / "home") for kind in ["CONFIG", "DATA", "CACHE"]}
        done = subprocess.run(
            [os.environ["GODOT"], "--headless", *arguments],
            cwd=folder,
            env={**os.environ, **home, **environment, "GODOT_SILENCE_ROOT_WARNING": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=400,
            check=False,
        )
        self.assertEqual(done.returncode, 0, done.stdout)
        return done.stdout

    def play(self, folder, script, *arguments, **environment):
        register_extension(folder)
        options = ["--fixed-fps", "60", "--quit-after", "5000", "--script", script]
        return self.godot(folder, *options, *arguments, **environment)

    def check_cases(self, script, output):
        preamble, *cases = output.split("\nCASE ")
        self.assertEqual(problems(preamble), [], output)
        self.assertEqual(len(cases), (HERE / "project" / script).read_text().count("\nfunc test_"), output)
        for case in cases:
            with self.subTest(case.split()[0]):
                self.assertEqual(problems(case), [], case)
        self.assertIn("\nDONE\n", output)

    def test_fights(self):
        self.check_cases("fights.gd", self.play(self.project, "fights.gd"))

    def test_bodies(self):
        self.check_cases("bodies.gd", self.play(self.project, "bodies.gd"))

    def test_motion(self):
        self.check_cases("motion.gd", self.play(self.project, "motion.gd"))

    def test_levels(self):
        self.check_cases("levels.gd", self.play(self.project, "levels.gd"))

    def test_parts(self):
        self.check_cases("parts.gd", self.play(self.project, "parts.gd"))

    def test_garbage(self):
        shutil.copy(ROOT / "tests" / "bench" / "arenas" / "crowd.yaml", self.project)
        output = self.play(self.project, "garbage.gd", LD_PRELOAD=os.environ["BOSSFIGHT_GODOT_COUNTER"])
        self.check_cases("garbage.gd", output)

    def test_editor(self):
        register_extension(self.project)
        self.godot(self.project, "--import")
        layout = '[ScriptEditor]\nopen_scripts=["res://oni.yaml"]\n'
        (self.project / ".godot" / "editor" / "editor_layout.cfg").write_text(layout)
        output = self.godot(self.project, "--editor", "--script", "editor.gd", "fight.tscn")
        # An editor that a script quits reports its own nodes as leaks.
        self.check_cases("editor.gd", "".join(output.partition("\nDONE\n")[:2]))

    def test_includes(self):
        self.check_cases("includes.gd", self.play(self.project, "includes.gd"))

    def test_mistakes(self):
        self.check_cases("mistakes.gd", self.play(self.project, "mistakes.gd"))

    def test_a_missing_library_is_an_ordinary_error(self):
        shutil.rmtree(self.project / "addons" / "bossfight" / "bin")
        (self.project / "idle.gd").write_text("extends SceneTree\nfunc _initialize():\n\tquit()\n")
        self.assertRegex(self.play(self.project, "idle.gd"), r"ERROR: .*libbossfight_godot\.so")

    def test_the_editor_reports_a_bad_file_and_exports_the_good_ones(self):
        shutil.copy(ARENAS / "oni.yaml", self.project / "inner.txt")
        (self.project / "outer.yaml").write_text("bossfight: 1\ntitle: Outer\ninclude: [inner.txt]\n")
        (self.project / "broken.yaml").write_text("bossfight: 1\ntitle: [\n")
        (self.project / "other.yaml").write_text("dialogue: [\n")
        game = self.folder / "game"
        game.mkdir()
        register_extension(self.project)
        output = self.godot(self.project, "--export-pack", "pack", game / "game.pck")
        self.assertRegex(output, r"ERROR: res://broken\.yaml:3:1: ")
        self.assertNotRegex(output, r"ERROR: .*(other|outer|oni)\.yaml")
        shutil.copytree(self.project / "addons" / "bossfight" / "bin", game / "addons" / "bossfight" / "bin")
        shutil.rmtree(self.project)
        output = self.godot(game, "--main-pack", "game.pck", "--fixed-fps", "60", "--script", "res://exported.gd")
        self.check_cases("exported.gd", output)

    def sample(self, name, *arguments):
        output = self.play(self.unpacked / "samples" / name, HERE / "sample.gd", "--", *arguments)
        self.assertEqual(problems(output), [], output)
        return re.findall(r"^hit (.*)", output, re.MULTILINE)

    def test_the_3d_sample_deflects_and_strikes(self):
        hits = self.sample("oni_3d", "400", "forward:1:280", "deflect:193:195", "deflect:359:361", "strike:371:373")
        self.assertEqual(hits[-2:], ["player 2", "oni 1"])

    def test_the_2d_sample_shoots_and_is_hit(self):
        self.assertEqual(set(self.sample("yukiusagi_2d", "300", "shoot:70:72")), {"yukiusagi 1", "player 1"})

    def test_the_sample_of_the_parts_starts_on_entry_and_trades_hits(self):
        hits = self.sample("warden_2d", "400", "right:0:1", "shoot:20:22")
        self.assertEqual(set(hits), {"warden 1", "player 1"})

    def test_every_declaration_in_the_add_on_and_its_samples_has_a_type(self):
        for sample in (self.unpacked / "samples").iterdir():
            rules = ["untyped_declaration=2", "exclude_addons=false", "directory_rules={}"]
            with (sample / "project.godot").open("a") as settings:
                settings.write("[debug]\n" + "".join(f"gdscript/warnings/{rule}\n" for rule in rules))
            output = self.play(sample, HERE / "load_all.gd")
            self.assertEqual(problems(output), [], output)
            self.assertIn(f"compiled {len(list(sample.rglob('*.gd')))}\n", output)


if __name__ == "__main__":
    if not os.environ.get("GODOT"):
        print("GODOT does not name a Godot 4 editor")
        sys.exit(SKIPPED)
    if os.environ.get("BOSSFIGHT_SANITIZE", "none") not in ["none", "undefined"]:
        print("Godot opens extensions with RTLD_DEEPBIND, which this sanitizer refuses")
        sys.exit(SKIPPED)
    unittest.main()
