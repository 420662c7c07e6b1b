"""The renaming behind the one-file build, on kinds of C that the library may come to hold."""

import sys
import unittest

from harness import ROOT

sys.path.append(str(ROOT / "tools/packaging"))
from private_names import Source, rename


def renamed(text):
    return rename([Source(text, [])], {"SETTING"})[0]


class PrivateNames(unittest.TestCase):
    def assert_renames(self, marked):
        """Exactly the names that end in @."""
        self.assertEqual(renamed(marked.replace("@", "")), marked.replace("@", "_"))

    def test_every_kind_of_declaration(self):
        self.assert_renames("static int a@, b@[2] = {1, INT_MAX}, *c@ = NULL; static size_t f@(FILE *x) { return a@; }")
        self.assert_renames("typedef int (*order@)(int x); typedef union u@ { int x; } u@; enum e@ { A@ = EOF, B@ };")
        self.assert_renames("#if X\n#define M@ 1\n#else\nstatic int n@ = M@;\n#endif\n#undef M@\n")

    def test_names_that_others_know_stay(self):
        self.assert_renames("#define SETTING\nint bf_a(void); int bfi_b; static struct tm t@; struct bf_c { int x; };")

    def test_a_function_of_the_system_that_is_declared_by_hand_stays(self):
        self.assert_renames("char *realpath(const char *, char *); static int f@(void); static int f@(void) {}")

    def test_members_stay(self):
        self.assert_renames(
            "typedef int n@; struct s@ { n@ n; char c[sizeof(n@)]; union { n@ (*n)(n@, n@); } u; };"
            "static int f@(struct s@ *p) { return p->n + (struct s@){.n = 1}.n + offsetof(struct s@, n); }"
        )

    def test_what_a_macro_takes_for_a_member_or_text_stays(self):
        self.assert_renames(
            "#define OUTER@(a, n) INNER@(n, a)\n#define INNER@(n, t) offsetof(t, n)\n#define TEXT@(x) #x\n"
            "typedef int n@; static int i@ = OUTER@(n@, n) + sizeof TEXT@(n);"
        )

    def test_names_that_are_pasted_together_stay(self):
        self.assert_renames("#define OF@(x) COLUMN_##x\nenum { COLUMN_A, A@ }; static int i@ = OF@(A);")

    def test_text_comments_and_directives_stay(self):
        self.assert_renames(
            "#include <n.h>\nstatic int n@, L@, line@; // n\n/* n\n#define n */\n#line 1\n"
            'static void *p@[] = {"\\"n", L"n", \'"\', &n@}; __attribute__((n)) static int q@;'
        )

    def test_files_share_a_name_only_through_a_header(self):
        header = Source("struct s *first(void);", [])
        sources = [
            header,
            Source("struct s { int x; }; struct s *first(void) {} static int n;", [header]),
            Source("struct s { int y; }; static int first, n, n_2;", []),
        ]
        wanted = [
            "struct s_ *first_(void);",
            "struct s_ { int x; }; struct s_ *first_(void) {} static int n_;",
            "struct s_2 { int y; }; static int first_2, n_3, n_2_;",
        ]
        self.assertEqual(rename(sources, set()), wanted)


if __name__ == "__main__":
    unittest.main()
