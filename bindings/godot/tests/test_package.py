"""The extension and its zip, with no engine."""

import re
import subprocess
import unittest

from packaged import EXTENSION, ROOT, PackagedTest, package


class Package(PackagedTest):
    def test_the_extension_exports_only_the_entry_point_that_its_manifest_names(self):
        manifest = (self.unpacked / "addons/bossfight/bossfight.gdextension").read_text()
        symbols = subprocess.check_output(["nm", "--dynamic", "--defined-only", EXTENSION], encoding="utf-8")
        exported = [line.split()[-1] for line in symbols.splitlines()]
        self.assertEqual(exported, re.findall(r'entry_symbol = "(\w+)"', manifest))

    def test_the_extension_needs_neither_libbossfight_nor_libyaml(self):
        symbols = subprocess.check_output(["nm", "--dynamic", "--undefined-only", EXTENSION], encoding="utf-8")
        self.assertIn("malloc", symbols)
        self.assertNotRegex(symbols, r" (bfi?|yaml)_")

    def test_every_file_that_a_sample_names_is_in_it(self):
        out = self.folder / "both"
        package(out, *(f"--{system}={EXTENSION}" for system in ("linux", "linux-arm64", "windows", "macos", "web")))
        samples = sorted((out / "samples").iterdir())
        self.assertEqual([sample.name for sample in samples], ["oni_3d", "warden_2d", "yukiusagi_2d"])
        for sample in samples:
            for name in ["project.godot", "main.tscn", "addons/bossfight/bossfight.gdextension"]:
                paths = re.findall(r'"res://([^"]+)"', (sample / name).read_text())
                self.assertTrue(paths)
                self.assertEqual([path for path in paths if not (sample / path).is_file()], [])

    def test_every_file_that_a_script_of_the_add_on_names_is_in_it(self):
        scripts = list((self.unpacked / "addons").rglob("*.gd"))
        named = [s.parent / n for s in scripts for n in re.findall(r'(?:preload|@icon)\("(.*?)"', s.read_text())]
        self.assertGreater(len(named), len(scripts))
        self.assertEqual([path for path in named if not path.is_file()], [])

    def test_the_guide_shows_the_file_of_its_sample(self):
        sample = (self.unpacked / "samples/warden_2d/warden.yaml").read_text()
        self.assertIn(f"```yaml\n{sample}```", (ROOT / "docs/godot.md").read_text("utf-8"))

    def test_every_copy_of_the_add_on_has_every_licence(self):
        wanted = {"LICENSE": ROOT / "LICENSE", "LICENSE-runtime": self.license}
        wanted |= {f"LICENSE-{name}": ROOT / f"licenses/{name}.txt" for name in ("libyaml", "stb_ds")}
        for project in (".", "samples/oni_3d", "samples/yukiusagi_2d"):
            for name, source in wanted.items():
                copy = self.unpacked / project / "addons/bossfight" / name
                self.assertEqual(copy.read_bytes(), source.read_bytes())

    def test_a_missing_library_is_named_and_the_old_zip_stays(self):
        before = self.zip.read_bytes()
        made = package(self.zip, "--windows", "nowhere.dll")
        self.assertEqual(made.returncode, 2)
        self.assertIn("there is no file nowhere.dll", made.stderr)
        self.assertEqual(self.zip.read_bytes(), before)


if __name__ == "__main__":
    unittest.main()
