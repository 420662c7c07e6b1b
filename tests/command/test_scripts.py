"""Input scripts: what they do, how they may be saved, and what is said about bad ones."""

import codecs
import json
import os
import re
import shutil
import unittest

from harness import FIXTURES, IN_REACH, CommandTest, select

WORKSHOP = FIXTURES / "workshop.yaml"
EXCHANGE = "0 player place -0.5 0 8  # café 🗡\n\n194 player press deflect\n200 player press strike\n"


class Commands(CommandTest):
    def pose_at_press(self, script):
        (press,) = select(self.events(script + "100 player press deflect"), "action")
        return press["position"], press["facing"]

    def test_place_and_face(self):
        self.assertEqual(self.pose_at_press("5 player place 1.5 0 -3\n5 player face 90\n"), ([1.5, 0, -3], 90))

    def test_move_holds_the_stick_until_the_next(self):
        (x, _, z), _ = self.pose_at_press("10 player move 1 0\n70 player move 0 0\n")
        self.assertAlmostEqual(x, 5, places=2)
        self.assertEqual(z, -12)

    def test_numbers_in_every_spelling(self):
        self.assertEqual(self.pose_at_press("5 player place +.25e1 0. \u22123E-1\n")[0], [2.5, 0, -0.3])

    def test_lines_of_one_tick_keep_their_order(self):
        self.assertEqual(self.pose_at_press("5 player place 1 0 0\n5 player place 2 0 0\n")[0], [2, 0, 0])

    def test_ticks_may_come_in_any_order(self):
        self.assertEqual(self.events("\n".join(reversed(EXCHANGE.splitlines()))), self.events(EXCHANGE))

    def test_a_boss_can_be_commanded(self):
        (damage,) = select(self.events("7 oni damage 0.5"), "damage")
        self.assertEqual((damage["tick"], damage["target"], damage["amount"], damage["hp"]), (7, "oni", 0.5, 1.5))

    def test_an_immortal_player_is_hit_and_lives(self):
        events = self.events(IN_REACH + "0 player immortal")
        self.assertEqual([e["outcome"] for e in select(events, "hit")], ["hit"])
        self.assertEqual(events[-1]["result"], "running")

    def test_a_press_can_aim_at_a_point(self):
        events = self.events("3 player press point at 1 2.5 -3", arena=WORKSHOP)
        self.assertEqual([e["position"] for e in select(events, "cue", cue="pointed")], [[1, 2.5, -3]])

    def test_a_press_can_name_an_actor(self):
        events = self.events("40 player press mend on imp.2", arena=WORKSHOP)
        self.assertEqual([e["target"] for e in select(events, "status_start", actor="player")], ["imp.2"])

    def test_release_ends_a_held_action(self):
        events = self.events("3 player press charge\n20 player release charge", arena=WORKSHOP)
        self.assertEqual([e["tick"] for e in select(events, "cue", cue="let_go")], [20])

    def test_send_has_an_optional_amount(self):
        events = self.events("3 smith send ping\n4 smith send ping 2.5", arena=WORKSHOP)
        self.assertEqual([e["amount"] for e in select(events, "message", message="answer")], [0, 2.5])


class Labels(CommandTest):
    def test_later_actors_of_a_kind_are_numbered(self):
        events = self.events("40 imp.2 damage 1\n41 imp damage 2", arena=WORKSHOP)
        self.assertEqual([e["actor"] for e in select(events, "spawn", kind="imp")], ["imp", "imp.2", "imp.3"])
        self.assertEqual([(e["target"], e["amount"]) for e in select(events, "damage")], [("imp.2", 1), ("imp", 2)])

    def test_join_comes_first_in_its_tick(self):
        events = self.events("5 ana place 0 0 8\n5 ana join")
        self.assertEqual([e["actor"] for e in select(events, "spawn", kind="player")], ["player", "ana"])
        self.assertEqual([e["target"] for e in select(events, "hit")], ["ana"])

    def test_the_fight_has_room_for_all_who_join(self):
        names = [f"p{number}" for number in range(2, 11)]
        events = self.events("".join(f"1 {name} join\n" for name in names))
        self.assertEqual([e["actor"] for e in select(events, "spawn", tick=1)], names)

    def test_the_files_own_limit_is_raised_too(self):
        events = self.events("1 ana join", "--set", "limits.players=1")
        self.assertEqual([e["actor"] for e in select(events, "spawn", tick=1)], ["ana"])

    def test_a_name_can_leave_and_join_again(self):
        events = self.events("1 ana join\n5 ana leave\n6 ana join\n9 ana press strike")
        self.assertEqual(
            [(e["tick"], e["type"]) for e in events if e.get("actor") == "ana" and e["type"].endswith("spawn")],
            [(1, "spawn"), (5, "despawn"), (6, "spawn")],
        )
        self.assertEqual([(e["tick"], e["actor"]) for e in select(events, "action")], [(9, "ana")])


class SavedForms(CommandTest):
    def test_all_read_alike(self):
        forms = {
            "CRLF": EXCHANGE.replace("\n", "\r\n"),
            "CR": EXCHANGE.replace("\n", "\r"),
            "tabs": EXCHANGE.replace(" ", "\t"),
            "indented": EXCHANGE.replace("\n", "  \n\t "),
            "no-break spaces": EXCHANGE.replace(" ", "\u00a0"),
            "decimals": EXCHANGE.replace("194", "194.0").replace(" 8", " 8.00"),
            "quotes": '"0" "player" "place" "-0.5" \'0\' “8”\n„194“ player press \'deflect\'# so\n'
            '"200" player press strike',
            "two files joined": EXCHANGE.replace("194", "\ufeff194").encode("utf-8-sig"),
            "no final newline": EXCHANGE.rstrip(),
            "UTF-8 with BOM": EXCHANGE.encode("utf-8-sig"),
            "UTF-16LE": codecs.BOM_UTF16_LE + EXCHANGE.replace("\n", "\r\n").encode("utf-16-le"),
            "UTF-16BE": codecs.BOM_UTF16_BE + EXCHANGE.encode("utf-16-be"),
            "Latin-1 comment": EXCHANGE.encode("latin-1", "replace"),
        }
        expected = self.events(EXCHANGE)
        self.assertEqual([e["outcome"] for e in select(expected, "hit")], ["perfect", "hit"])
        for name, content in forms.items():
            with self.subTest(name):
                self.assertEqual(self.events(content), expected)

    def test_a_script_is_played_past_ten_minutes(self):
        def run(script, *options):
            lines = self.call("run", "oni", "--json", "--input", self.write("long.txt", script), *options).stdout
            return [json.loads(line) for line in lines.splitlines()]

        events = run("50000 oni damage 1")
        self.assertEqual([e["tick"] for e in select(events, "damage")], [50000])
        self.assertEqual(events[-1]["ticks"], 50600)
        self.assertEqual(run("35999 oni damage 1")[-1]["ticks"], 36000)
        self.assertEqual(run("50000 oni damage 1", "--ticks", 7)[-1]["ticks"], 7)

    def test_names_survive_utf16(self):
        events = self.events("1 Zoë🗡 join".encode("utf-16"))
        self.assertEqual([e["actor"] for e in select(events, "spawn", tick=1)], ["Zoë🗡"])

    def test_quotes_keep_spaces_and_hashes_in_a_name(self):
        events = self.events('1 "Ann #2" join\n1 O\'Hara join')
        self.assertEqual([e["actor"] for e in select(events, "spawn", tick=1)], ["Ann #2", "O'Hara"])

    def test_paths_need_not_be_ascii(self):
        found = self.call("run", "oni", "--input", self.write("İş 鬼/é.txt", EXCHANGE), "--ticks", 260)
        self.assertEqual(found.stdout, self.run_script(EXCHANGE).stdout)

    @unittest.skipUnless(shutil.which("localedef") and os.path.exists("/usr/share/i18n/locales"), "needs locales")
    def test_the_locale_changes_nothing(self):
        script = self.write("s.txt", EXCHANGE + "1 İIıi join\n2 İIıi immortal\n3 oni damage 0.25")
        slip = self.write("slip.txt", "1 player IMMORTAL\n1 player face 1,5")

        def under(locale):
            env = os.environ | {"LC_ALL": locale, "LOCPATH": str(self.folder)}
            return [
                self.execute("locale", "decimal_point", env=env).stdout,
                self.call("run", "oni", "--input", script, "--ticks=260", "--json", env=env).stdout,
                self.call("run", "oni", "--input", slip, status=2, env=env).stderr,
                self.call("sim", "oni", "--fights=2", "--skill=0.75", "--set=actors.oni.idle=0.5s", env=env).stdout,
            ]

        _, *expected = under("C")
        self.assertEqual(under("POSIX"), [".\n", *expected])
        for language, characters in (("de_DE", "ISO-8859-15"), ("tr_TR", "ISO-8859-9")):
            self.execute("localedef", "-i", language, "-f", characters, self.folder / language)
            self.assertEqual(under(language), [",\n", *expected])

    def test_standard_input(self):
        piped = self.call("run", "oni", "--input", "-", "--ticks", 260, stdin=EXCHANGE)
        self.assertEqual(piped.stdout, self.run_script(EXCHANGE).stdout)


class BadScripts(CommandTest):
    def errors(self, script, arena="oni"):
        return self.refusal("run", arena, "--input", self.write("bad.txt", script))

    def test_each_mistake_has_one_error_with_its_column_and_cure(self):
        mistakes = {
            "5 player pres strike": (10, "did you mean 'press'?"),
            "5 player PRESS strike": (10, "case matters: did you mean 'press'?"),
            "5 Player immortal": (3, "case matters: did you mean 'player'?"),
            "5 player press Strike": (16, "case matters: did you mean 'strike'?"),
            "5 player press strike ON oni": (23, "'ON' must be in lower case"),
            '5 player face "90': (15, "never closed"),
            '5 "" join': (3, "nothing between"),
            "45,0 player immortal": (1, "no decimal comma"),
            "1.000 player immortal": (1, "no separator between thousands"),
            "45.5 player immortal": (1, "is not a tick"),
            "5 player teleport": (10, "the commands are place, face, move, press, release,"),
            "5 palyer press strike": (3, "did you mean 'player'?"),
            "5 oni.1 damage 1": (3, "did you mean 'oni'?"),
            "5 player press defelct": (16, "did you mean 'deflect'?"),
            "5 player release jump": (18, "the actions are "),
            "5 player press oni_heavy_strike": (16, "'player' has no action 'oni_heavy_strike'"),
            "5 oni press strike": (13, "'oni' has no action 'strike'"),
            "5 player press strike on ino": (26, "'ino' is not in the file"),
            "5 player press strike toward oni": (23, "'press ACTION at X Y Z' or 'press ACTION on ACTOR'"),
            "5 player press strike at 1 2": (29, "the line ends too soon"),
            "5 oni send nonsense": (12, "listens for 'nonsense'"),
            "5 player place 1 2": (19, "write 'place X Y Z'"),
            "5 player immortal 1": (19, "'1' does not belong here"),
            "5 player move 0,5 1": (15, "'0,5' has a decimal comma; write 0.5"),
            "5 oni damage 1,000": (14, "no separator between thousands"),
            "5 player move 0, 1": (15, "spaces alone separate numbers"),
            "5 player face nan": (15, "'nan' is not a number"),
            "5 player face 0x10": (15, "'0x10' is not a number"),
            "5 player face 1e999": (15, "'1e999' is not a number"),
            "5 player place 1e6 0 0": (16, "out of range"),
            "5 player move 1e300 0": (15, "out of range"),
            "5 oni damage -1": (14, "out of range"),
            "-5 player immortal": (1, "'-5' is not a tick"),
            "1.5s player immortal": (1, "'1.5s' is not a tick"),
            "99999999999 player immortal": (1, "is not a tick"),
            "player press strike": (1, "the tick is missing"),
            "5 press strike": (3, "the actor is missing"),
            "5 player": (9, "the line ends too soon"),
            "5 oni join": (3, "needs another name"),
            "5 player join": (3, "already in the fight"),
        }
        for line, (column, message) in mistakes.items():
            with self.subTest(line):
                heading, source, caret = self.errors(f"# a comment\n{line}\n").splitlines()
                self.assertTrue(heading.startswith(f"bad.txt:2:{column}: error: "), heading)
                self.assertIn(message, heading)
                self.assertEqual(caret.index("^") - source.index(line), column - 1)

    def places(self, script):
        return re.findall(r"^bad\.txt:(\d+:\d+): error", self.errors(script), re.MULTILINE)

    def test_all_errors_come_in_one_run_in_the_order_of_the_file(self):
        script = "90 plyer move x 1,5\r\n5 player immortal\r\n1 player press strik\r\n7x nobody dance"
        self.assertEqual(self.places(script), ["1:4", "1:15", "1:17", "3:16", "4:1", "4:4", "4:11"])

    def test_columns_count_characters(self):
        self.assertEqual(self.places("\ufeff1 Zoë join now\n"), ["1:3", "1:12"])

    def test_the_caret_lines_up_after_tabs(self):
        _heading, source, caret = self.errors("\t5\tplayer\tpres strike").expandtabs().splitlines()
        self.assertEqual(caret.index("^"), source.index("pres"))

    def test_a_misspelt_join_is_one_error(self):
        self.assertEqual(self.places("1 ana jion\n2 ana press strike\n3 ana leave"), ["1:7"])

    def test_nobody_acts_before_joining(self):
        self.assertIn("'ana' does not join until tick 9, on line 1", self.errors("9 ana join\n8 ana press strike"))

    def test_a_crowd_too_large_for_any_fight(self):
        errors = self.errors("".join(f"1 p{number} join\n" for number in range(5000)))
        self.assertEqual(errors.count("error: a fight has no room for"), 1)

    def test_files_that_are_not_text(self):
        self.assertRegex(self.errors("1 a".encode("utf-16-le")), "^bad.txt:1:2: .*UTF-16 without a byte-order mark")
        self.assertRegex(self.errors("#\r\né a".encode("utf-16")[:-1]), "^bad.txt:2:3: .*middle of a character")
        self.assertRegex(self.refusal("run", "oni", "--input", "absent.txt"), "^absent.txt:.*cannot read")
        self.assertIn("cannot read", self.refusal("run", "oni", "--input", "."))

    def test_windows_1252_is_named(self):
        for line, column in (("1 Zoë join", 5), ("1\u00a0player immortal", 2), ("1 player face “90”", 15)):
            self.assertRegex(self.errors(line.encode("cp1252")), f"^bad.txt:1:{column}: error: .*Windows-1252")

    def test_control_characters_do_not_reach_the_terminal(self):
        errors = self.errors("5 \x1b[2J immortal")
        self.assertIn("bad.txt:1:3: error: a control character", errors)
        self.assertNotIn("\x1b", errors)


class Truncation(CommandTest):
    def test_a_script_cut_at_any_byte_runs_or_is_refused_with_a_reason(self):
        script = "0 “é🗡” join #\r\n1 é🗡 press strike at -.5 0 1e1"
        for whole in (script.encode("utf-8-sig"), script[:13].encode("utf-16")):
            statuses = []
            for size in range(len(whole) + 1):
                done = self.call("run", "oni", "--ticks=2", "--input", self.write("s", whole[:size]), status=None)
                self.assertRegex(f"{done.returncode} {done.stderr}", r"^(0 $|2 s(:\d+:\d+)?: error: )")
                statuses.append(done.returncode)
            self.assertEqual((set(statuses), statuses[-1]), ({0, 2}, 0))


class FailuresWhileRunning(CommandTest):
    def warning(self, script, **options):
        done = self.run_script(script, **options)
        self.assertIn("Still running", done.stdout)
        heading, _source, _caret = done.stderr.splitlines()
        return heading

    def test_an_actor_that_is_gone(self):
        self.assertEqual(
            self.warning("1 ana join\n5 ana leave\n9 ana press strike"),
            "input.txt:3:3: warning: 'ana' is gone on tick 9, so this line does nothing",
        )

    def test_an_actor_that_is_yet_to_come(self):
        self.assertRegex(self.warning("1 imp.3 damage 1", arena=WORKSHOP), "^input.txt:1:3: .*has not appeared")

    def test_the_target_of_a_press(self):
        self.assertRegex(self.warning("1 player press mend on imp.9", arena=WORKSHOP), "^input.txt:1:24: .*'imp.9'")

    def test_an_action_that_a_spawned_actor_lacks(self):
        self.assertRegex(self.warning("40 imp press mend", arena=WORKSHOP), "^input.txt:1:8: .*nothing on tick 40")


if __name__ == "__main__":
    unittest.main()
