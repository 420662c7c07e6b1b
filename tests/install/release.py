"""The working tree as a release: a repository, a clone of it and its archive.

It is committed to a repository of its own, so changes that are not committed yet count, and no .git is needed.
"""

from harness import ROOT, VERSION, need, run


class Release:
    def __init__(self, folder):
        need("git")
        repository = folder / "libbossfight.git"
        self.url = repository.as_uri()
        self.clone = folder / "clone"
        self.archive = folder / f"dist/meson-dist/bossfight-{VERSION}.tar.xz"

        git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}", "-c", "user.name=test", "-c", "user.email="]
        run("git", "init", "--bare", "--initial-branch=main", repository)
        run(*git, "add", "--all", cwd=ROOT)
        run(*git, "commit", "--message=Release", cwd=ROOT)
        run("git", "clone", self.url, self.clone)
        run("meson", "setup", folder / "dist", self.clone, "-Dprograms=false", "-Dtests=disabled")
        run("meson", "dist", "-C", folder / "dist", "--no-tests")
