"""What tools/packaging/make_packages.py made. Usage: test_packages.py FOLDER"""

import json
import platform
import re
import shutil
import sys
import unittest
from pathlib import Path

from harness import MINGW, ROOT, VERSION, defined_in, libraries_needed_by, public_functions, run, scratch


def exported_by(dll):
    names = run(f"{MINGW}objdump", "-p", dll).split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
    return set(re.findall(r"\] (\w+)", names))


class Packages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.made, folder = Path(sys.argv[1]), scratch(cls.addClassCleanup)
        shutil.unpack_archive(cls.made / f"bossfight-unity-{VERSION}.tgz", folder)
        shutil.unpack_archive(cls.made / f"bossfight-godot-{VERSION}.zip", folder)
        cls.unity, cls.godot = folder / "package", folder / "addons/bossfight"

    def test_unitys_libraries_export_the_functions_of_the_headers(self):
        self.assertEqual(defined_in(self.unity / "Plugins/Linux/libbossfight.so", "--dynamic"), public_functions())
        self.assertEqual(exported_by(self.unity / "Plugins/Windows/bossfight.dll"), public_functions())

    def test_godots_export_only_their_entry_point(self):
        self.assertEqual(defined_in(self.godot / "bin/libbossfight_godot.so", "--dynamic"), {"bossfight_godot_entry"})
        self.assertEqual(exported_by(self.godot / "bin/libbossfight_godot.dll"), {"bossfight_godot_entry"})

    def test_all_need_only_the_systems_libraries(self):
        for library in (self.unity / "Plugins/Linux/libbossfight.so", self.godot / "bin/libbossfight_godot.so"):
            self.assertLessEqual(set(libraries_needed_by(library)), {"libc.so.6", "libm.so.6", "ld-linux-x86-64.so.2"})
        for dll in (self.unity / "Plugins/Windows/bossfight.dll", self.godot / "bin/libbossfight_godot.dll"):
            needed = re.findall(r"DLL Name: (\S+)", run(f"{MINGW}objdump", "-p", dll))
            self.assertEqual(set(needed), {"KERNEL32.dll", "msvcrt.dll"})

    @unittest.skipUnless(platform.libc_ver() == ("glibc", "2.36"), "the page speaks of packages made on Debian 12")
    def test_the_page_names_the_oldest_glibc_that_will_do(self):
        libraries = [self.unity / "Plugins/Linux/libbossfight.so", self.godot / "bin/libbossfight_godot.so"]
        needed = max(map(int, re.findall(r"GLIBC_2\.(\d+)", run("objdump", "-p", *libraries))))
        self.assertEqual(re.findall(r"glibc 2\.(\d+)", (ROOT / "docs/installing.md").read_text("utf-8")), [str(needed)])

    def test_each_carries_the_licences_of_what_is_in_it(self):
        texts = [path.read_text("utf-8") for path in (ROOT / "LICENSE", *(ROOT / "licenses").iterdir())]
        for files, more in [
            (self.unity.glob("*.md"), ["mingw-w64"]),
            (self.godot.glob("LICENSE*"), ["mingw-w64"]),
            (self.made.glob(f"bossfight-{VERSION}/LICENSE*"), []),
        ]:
            carried = "".join(path.read_text("utf-8") for path in files)
            self.assertEqual([text[:60] for text in texts + more if text not in carried], [])

    def test_unitys_has_the_librarys_version(self):
        self.assertEqual(json.loads((self.unity / "package.json").read_text("utf-8"))["version"], VERSION)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
