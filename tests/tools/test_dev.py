"""tools/dev on made-up machines. PATH holds only basic commands and stubs, so nothing is installed or built."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REAL_COMMANDS = ("bash", "cat", "chmod", "cp", "dirname", "env", "find", "ln", "mkdir", "rm", "touch")
MODULES = ("jsonschema", "pyte", "yaml")

# A Python has the modules that are files in the folder beside it. A script that it runs reports one test passed.
PYTHON = """
case $2 in
*sys.executable*) echo "$0" ;;
import*) for module in $(IFS=,; echo ${2#import}); do [ -e "${0%/*}/modules/$module" ] || exit 1; done ;;
*) echo "${0#"$MACHINE"/} runs ${1##*/}" >>"$LOG"; echo 1 0 ;;
esac
"""

STUBS = {
    "id": 'echo "$USER_ID"',
    "sudo": 'echo sudo >>"$LOG"; exec "$@"',
    "apt-get": """
        case $* in *install*) ;; *) exit 0 ;; esac
        [ -z "$APT_FAILS" ] || exit 100
        for word; do
            case $word in
            python3) cp "$MACHINE/stubs/python3" "$SYSTEM_PYTHON" ;;
            python3-*) touch "$MACHINE/system/modules/${word#python3-}" ;;
            *) continue ;;
            esac
            echo "installs $word" >>"$LOG"
        done
    """,
    "dpkg-query": "echo installed",
    "meson": """
        echo "meson $1 with $(python3 -c 'import sys; print(sys.executable)')" >>"$LOG"
        [ "$1" != "$MESON_FAILS" ] || exit 1
        [ "$2" != --reconfigure ] || exit 0
        case $1 in
        setup) mkdir -p "$2/meson-logs" && touch "$2/build.ninja" ;;
        test) touch "$3/meson-logs/testlog.json" ;;
        esac
    """,
    "ninja": '[ -z "$NINJA_FAILS" ]',
    **dict.fromkeys(("cc", "pkg-config", "clang-format-14", "clang-tidy-14", "shellcheck", "mypy", "ruff"), ""),
}


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n", "utf-8")
    path.chmod(0o755)


class Machine(unittest.TestCase):
    def setUp(self):
        # Every path has a space and a quote in it.
        self.machine = Path(tempfile.mkdtemp(prefix="dev's machine ")).resolve()
        self.addCleanup(shutil.rmtree, self.machine)
        self.tools = self.machine / "my checkout/tools"
        shutil.copytree(ROOT / "tools/dev.d", self.tools / "dev.d")
        shutil.copy(ROOT / "tools/dev", self.tools)
        for name, body in STUBS.items():
            script(self.machine / "bin" / name, body)
        for name in REAL_COMMANDS:
            (self.machine / "bin" / name).symlink_to(shutil.which(name))
        script(self.machine / "stubs/python3", PYTHON)
        (self.machine / "system/modules").mkdir(parents=True)

    def add_python(self, folder, *modules):
        script(self.machine / folder / "python3", PYTHON)
        (self.machine / folder / "modules").mkdir(exist_ok=True)
        for module in modules:
            (self.machine / folder / "modules" / module).touch()

    def dev(self, command, status=0, **settings):
        """Runs it, keeps what it said, and returns the lines that the stubs logged."""
        log = self.machine / "log"
        log.write_text("", "utf-8")
        environment = {
            "PATH": os.pathsep.join(str(self.machine / each) for each in ("venv/bin", "other", "bin", "system")),
            "SYSTEM_PYTHON": str(self.machine / "system/python3"),
            "MACHINE": str(self.machine),
            "LOG": str(log),
            "USER_ID": "0",
        }
        done = subprocess.run(
            [self.tools / "dev", *command.split()],
            env=environment | settings,
            capture_output=True,
            text=True,
            check=False,
        )
        self.said = done.stdout + done.stderr
        self.assertEqual(done.returncode, status, self.said)
        return log.read_text("utf-8").replace(f"{self.machine}/", "").splitlines()

    def steps_with(self, folder):
        python = f"{folder}/python3"
        meson = [f"meson setup with {python}", f"meson test with {python}"]
        return [*meson, f"{python} runs tally.py", f"{python} runs tidy.py"]

    def installs(self, *modules):
        return sorted(f"installs python3-{module}" for module in modules)


class OnePython(Machine):
    def test_modules_are_not_gathered_from_two_pythons(self):
        self.add_python("other", "jsonschema", "yaml")
        self.add_python("system")
        log = self.dev("test")
        self.assertEqual((sorted(log[:3]), log[3:]), (self.installs(*MODULES), self.steps_with("system")))

    def test_a_bare_system_gets_a_python_and_keeps_it_from_build_to_test(self):
        self.add_python("other", "jsonschema", "yaml")
        self.assertEqual(self.dev("build"), ["installs python3", "meson setup with system/python3"])
        self.assertEqual(self.dev("test")[3:], self.steps_with("system"))

    def test_the_first_python_that_has_every_module_needs_no_install(self):
        self.add_python("other", *MODULES)
        self.add_python("system", *MODULES)
        self.assertEqual(self.dev("test"), self.steps_with("other"))

    def test_a_real_virtual_environment_is_used_with_its_own_modules(self):
        venv = self.machine / "venv"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        (packages,) = venv.glob("lib/*/site-packages")
        for module in MODULES:
            (packages / f"{module}.py").touch()
        self.add_python("system", *MODULES)
        self.assertEqual(self.dev("build"), ["meson setup with venv/bin/python3"])

    def test_a_virtual_environment_without_the_modules_gives_way(self):
        self.add_python("venv/bin")
        self.add_python("system", *MODULES)
        self.assertEqual(self.dev("test"), self.steps_with("system"))

    def test_a_named_python_is_used_and_configures_the_build_again(self):
        self.add_python("system", *MODULES)
        self.add_python("named", *MODULES)
        self.dev("build")
        os.utime(self.tools.parent / "build-dev/installed", (0, 0))
        os.utime(self.tools.parent / "build-dev/release/build.ninja", (1, 1))
        self.assertEqual(self.dev("build"), [])
        named = str(self.machine / "named/python3")
        self.assertEqual(self.dev("build", PYTHON=named), ["meson setup with named/python3"])

    def test_apt_is_not_asked_for_the_modules_of_a_named_python(self):
        self.add_python("named", "yaml")
        self.assertEqual(self.dev("test", status=2, PYTHON=str(self.machine / "named/python3")), [])
        self.assertIn("named/python3 -m pip install jsonschema pyte PyYAML", self.said)

    def test_a_named_python_that_does_not_run_is_refused(self):
        self.assertEqual(self.dev("build", status=2, PYTHON="python-that-is-not-there"), [])
        self.assertIn("cannot run python-that-is-not-there", self.said)


class Rights(Machine):
    def test_a_user_installs_through_sudo(self):
        self.add_python("system", "jsonschema", "yaml")
        log = self.dev("test", USER_ID="1000")
        self.assertEqual(log, ["sudo", "sudo", *self.installs("pyte"), *self.steps_with("system")])

    def test_without_sudo_it_builds_and_says_what_the_tests_need(self):
        (self.machine / "bin/sudo").unlink()
        self.add_python("other", "jsonschema", "yaml")
        self.add_python("system")
        self.assertEqual(self.dev("build", USER_ID="1000"), ["meson setup with other/python3"])
        self.assertEqual(self.dev("test", status=2, USER_ID="1000"), [])
        self.assertIn("then try again: python3-pyte\n", self.said)
        self.assertIn("other/python3 -m pip install", self.said)


class Tools(Machine):
    def setUp(self):
        super().setUp()
        self.add_python("system", *MODULES)

    def test_a_compiler_behind_a_launcher_counts(self):
        (self.machine / "bin/apt-get").unlink()
        script(self.machine / "bin/ccache", 'exec "$@"')
        self.assertEqual(self.dev("build", CC="ccache cc"), ["meson setup with system/python3"])

    def test_fuzz_takes_options_with_or_without_seconds(self):
        script(self.machine / "system/python3", f'case $1 in *run.py) shift 2; echo "$@"; exit ;; esac{PYTHON}')
        for command, passed in (("fuzz --only art", "600 --only art"), ("fuzz 5 --only art", "5 --only art")):
            self.dev(command)
            self.assertEqual(self.said, f"--seconds {passed}\n")

    def test_an_emscripten_that_is_too_old_gives_way(self):
        script(self.machine / "system/python3", f"case $2 in *javascript.py) emcc -dumpversion; exit 1 ;; esac{PYTHON}")
        for name in ("node", "npm"):
            script(self.machine / "bin" / name, "")
        script(self.tools.parent / "build-dev/emscripten-4.0/bin/emcc", "echo 4.0.9")
        for installed, used in (("3.1.6", "4.0.9"), ("4.0.1", "4.0.1"), ("10.0.0", "10.0.0")):
            script(self.machine / "bin/emcc", f"echo {installed}")
            self.dev("web", status=1)
            self.assertEqual(self.said, f"{used}\n")


class FailedSteps(Machine):
    def setUp(self):
        super().setUp()
        self.add_python("system", *MODULES)

    def test_a_failed_install_stops_before_the_build(self):
        (self.machine / "system/modules/pyte").unlink()
        self.assertEqual(self.dev("test", status=2, APT_FAILS="1"), [])
        self.assertIn("python3-pyte", self.said)

    def test_a_failed_setup_or_build_stops_before_the_tests_and_linters(self):
        for command in ("test", "lint", "soak"):
            for failure in ({"MESON_FAILS": "setup"}, {"NINJA_FAILS": "1"}):
                with self.subTest(command, **failure):
                    shutil.rmtree(self.tools.parent / "build-dev", ignore_errors=True)
                    self.assertEqual(self.dev(command, status=1, **failure), ["meson setup with system/python3"])
                    self.assertIn("0 passed, 1 failed", self.said)

    def test_tests_that_leave_no_log_fail_and_the_linters_still_run(self):
        log = self.dev("test", status=1, MESON_FAILS="test")
        self.assertEqual(log[2:], ["system/python3 runs tidy.py"])
        self.assertIn("failed: the tests of the sanitized build", self.said)


if __name__ == "__main__":
    unittest.main()
