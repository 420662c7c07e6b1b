"""The blocks and commands of the manual that tests/docs does not run itself.

A row is: the page's name, a pattern, and what becomes of it. `*` stands for anything in the first two.
The pattern is for one command of an `sh` block, or for `LANGUAGE: TEXT` of any other block.
"""

# The third item is the test that takes it from the page and runs it.
RUN_BY = [
    ("architecture.md", "ini: *", "tests/tools/test_generate.py"),
    ("README.md", "c: *", "tests/behaviour/host/meson.build"),
    ("api.md", "c: *", "tests/behaviour/host/meson.build"),
    ("embedding.md", "c: *", "tests/behaviour/host/meson.build"),
    ("analysis.md", "c: *", "tests/behaviour/host/meson.build"),
    ("networking.md", "c: *", "tests/behaviour/host/meson.build"),
    ("command.md", "text: *winds up*", "tests/command/test_log.py"),
    ("fairness.md", "text: move *", "tests/command/test_prove.py"),
    ("start-c.md", "*", "tests/install/test_one_file.py"),
    ("installing.md", "cc *", "tests/install/harness.py"),
    ("installing.md", "cmake: *", "tests/install/harness.py"),
    ("installing.md", "meson: *", "tests/install/harness.py"),
    ("installing.md", "ini: *", "tests/install/harness.py"),
    ("csharp.md", "csharp: *", "bindings/csharp/Tests/run_csharp.py"),
    ("unity.md", "csharp: *", "bindings/unity/Tests/run_unity.py"),
    ("godot.md", "gdscript: *", "bindings/godot/tests/test_engine.py"),
    ("javascript.md", "ts: *", "bindings/js/tests/package.test.js"),
    ("javascript.md", "npm pack *", "bindings/js/tests/package.test.js"),
]

# The third item is the reason.
NOT_RUN = [
    ("*", "tools/dev *", "It installs packages and builds anew, and is what runs these tests. Its words are checked."),
    ("workbench.md", "BOSSFIGHT_BENCH=1 *", "A benchmark, in apps/web/tests/player.spec.ts."),
    ("*", "bossfight export *", "It needs the web player. tests/command and the workbench's own tests run it."),
    ("bytes.md", "text: h = *", "A formula. tests/portable/test_bytes.py works out the same hash."),
    ("architecture.md", "text: *", "They change the library itself."),
    ("installing.md", "meson setup *", "It names a system folder. tests/install does the same in a scratch one."),
    ("installing.md", "meson install *", "The same."),
    ("scenarios.md", "text: jobs:*", "A workflow of the reader's own game."),
    ("godot.md", "text: Level*", "A tree of nodes, to build in the editor."),
]
