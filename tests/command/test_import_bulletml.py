"""`bossfight import` of BulletML. tests/bulletml compares the results with libBulletML."""

import re
import unittest

import yaml
from harness import ROOT, select
from levels import ImportTest

PATTERNS = ROOT / "tests/bulletml/patterns"
SHOT = "<fire><bullet/></fire>"


def pattern(top, *definitions):
    return "\n".join(["<bulletml>", f'<action label="top">{top}</action>', *definitions, "</bulletml>"])


def fire(inside="", bullet=""):
    return f"<fire>{inside}<bullet>{bullet}</bullet></fire>"


def repeat(times, steps):
    return f"<repeat><times>{times}</times><action>{steps}</action></repeat>"


def call(label, *params):
    return f'<actionRef label="{label}">{"".join(f"<param>{p}</param>" for p in params)}</actionRef>'


class Play(ImportTest):
    """The boss stands 360 pixels above the player, and a bullet hits from 5 pixels away."""

    def play(self, text, *options, ticks=200):
        self.call("import", self.write("pattern.xml", text), "-o", "pattern.yaml")
        self.call("check", "pattern.yaml")
        settings = ["--set=actors.player.mercy=0", "--set=params.pause=1min", *options]
        events = self.events("0 player immortal\n", *settings, arena="pattern.yaml", ticks=ticks)
        self.assertEqual(select(events, "fault"), [])
        return events

    def hits(self, *arguments, **options):
        return [e["tick"] for e in select(self.play(*arguments, **options), "hit", target="player")]

    def test_a_shot_is_aimed_and_its_speed_is_per_frame(self):
        self.assertEqual(self.hits(pattern(fire("<speed>10</speed>"))), [35])

    def test_rank_is_a_param_and_fractions_are_dropped(self):
        text = pattern(repeat("$rank * 3.9", fire("<speed>10</speed>") + "<wait>2.9</wait>"))
        for rank, ticks in ((0, [35]), (0.5, [35]), (1, [35, 37, 39])):
            self.assertEqual(self.hits(text, f"--param=rank={rank}"), ticks)

    def test_rand_is_rolled_for_each_shot(self):
        text = pattern(repeat(5, fire("<speed>2 + $rand * 8</speed>")))
        first, second = (self.hits(text, f"--seed={seed}") for seed in (1, 2))
        self.assertGreater(len(set(first)), 3)
        self.assertNotEqual(first, second)

    def test_a_parameter_is_rolled_once(self):
        twice = '<fire label="f"><direction>$1 - $1</direction><speed>10</speed><bullet/></fire>'
        self.assertEqual(self.hits(pattern('<fireRef label="f"><param>$rand * 90</param></fireRef>', twice)), [35])

    def test_a_sequence_starts_from_the_aim(self):
        shot = fire('<direction type="sequence">120</direction><speed>10</speed>')
        self.assertEqual(self.hits(pattern(repeat(4, shot + "<wait>1</wait>"))), [35, 38])

    def test_a_sequence_builds_on_the_last_shot_and_not_on_a_turn(self):
        turn = '<changeDirection><direction type="absolute">30</direction><term>5</term></changeDirection>'
        shot = fire('<direction type="sequence">0</direction><speed>10</speed>')
        self.assertEqual(self.hits(pattern(shot + turn + "<wait>2</wait>" + shot)), [35, 37])

    def test_a_parameter_may_go_to_an_action_that_does_nothing(self):
        shot = fire("<speed>10</speed>", call("rest", "$1"))
        definitions = f'<action label="shoot">{shot}</action>', '<action label="rest"/>'
        self.assertEqual(self.hits(pattern(call("shoot", 3), *definitions)), [35])

    def test_a_change_acts_from_the_next_frame(self):
        start = "<action><wait>10</wait><changeSpeed><speed>10</speed><term>1</term></changeSpeed></action>"
        self.assertEqual(self.hits(pattern(fire("<speed>0</speed>", start))), [46])

    def test_one_top_action_carries_another(self):
        move = '<action label="topmove"><changeSpeed><speed>10</speed><term>1</term></changeSpeed></action>'
        self.assertEqual(self.hits(pattern("<wait>21</wait>" + fire("<speed>2</speed>"), move)), [98])

    def test_our_patterns_run_as_they_are(self):
        for path in PATTERNS.iterdir():
            with self.subTest(path.name):
                self.play(path.read_text(encoding="utf-8"), ticks=1000)


class Text(ImportTest):
    def test_the_manual_shows_what_it_writes(self):
        page = (ROOT / "docs/importing.md").read_text(encoding="utf-8")
        shown = re.search(r"(?s)## BulletML.*?```yaml\n(.*?)```", page)[1]
        self.assertEqual(self.call("import", PATTERNS / "spiral.xml").stdout.partition("\n")[2], shown)

    def test_labels_are_names_and_a_repeated_action_is_written_once(self):
        fan = f'<action label="Wide Fan">{fire("<direction>$1</direction>")}</action>'
        seed = f'<bullet label="Seed"><action>{call("Wide Fan", 1)}{call("Wide Fan", 2)}</action></bullet>'
        text = pattern(call("Wide Fan", 5) + '<fire><bulletRef label="Seed"/></fire>', fan, seed)
        written = self.call("import", self.write("map", text)).stdout
        arena = yaml.safe_load(written)
        self.assertEqual(arena["moves"]["top"][0], {"do": "wide_fan", "with": {"p1": 5}})
        self.assertEqual(list(arena["projectiles"]), ["bullet", "seed"])
        self.assertEqual(re.findall(r"do: ([&*])wide_fan", written), ["&", "*"])

    def test_any_label_stays_text(self):
        for label in ("null", "bullet", "self", "1e3", "a: b #c", "渦", "!"):
            inner = f'<action label="{label}">{fire("<speed>$1</speed>")}</action>'
            bullet = f'<bullet label="{label}">{call(label, 2)}</bullet>'
            text = pattern(f'<fire><bulletRef label="{label}"/></fire>{call(label, 3)}', inner, bullet)
            with self.subTest(label):
                arena = self.level(text)
                self.assertIn(arena["moves"]["top"][0]["fire"], set(arena["projectiles"]) - {"bullet"})
                self.assertIsInstance(arena["moves"]["top"][1]["do"], str)

    def test_what_may_surprise_is_named(self):
        self.level(pattern("<wait>1</wait>"), warns="fires no bullet")
        self.level(pattern('<fire><bullet color="red"/></fire>'), warns="^map:2:27: .*'bullet.color'")
        self.level(pattern(SHOT, '<bullet label="a"/>', '<bullet label="a"/>'), warns="^map:4:1: .*the label 'a' too")
        accels = "".join(f"<accel><{axis}>1</{axis}><term>9</term></accel>" for axis in ("vertical", "horizontal"))
        self.level(pattern(accels + SHOT), warns="still changing the other axis")
        self.level(pattern(fire("", "<action/><action/>")), warns="one after another")
        self.level(pattern(fire("", f"<action><vanish/>{SHOT}</action>")), warns="after <vanish>")


class BadInput(ImportTest):
    def test_mistakes_are_located(self):
        for steps, said in [
            ("<jump/>", "<action> cannot hold <jump>"),
            ("<fire/>", "<fire> needs <bullet>"),
            ("<repeat><action/></repeat>", "<repeat> needs <times>"),
            ('<actionRef label="gone"/>', "no <action> has the label 'gone'"),
            (call("top"), "the action 'top' leads back to itself"),
            ("<wait>1,5</wait>", "the formula needs .* at ',5'"),
            ("<wait>(1 +</wait>", "the formula ends where it needs a number"),
            ("<wait>$ranked</wait>", "the formula needs .* at 'ed'"),
            ("<wait>$speed</wait>", r"the formula needs \$rank"),
            ("<wait>1 / (2 - 2)</wait>", "this divides by 0"),
            ("<wait/>", "the formula ends"),
            ('<wait type="aim">1</wait>', "<wait> cannot have the type 'aim'"),
            ("<action>5<vanish/></action>", "<action> cannot hold text"),
        ]:
            with self.subTest(steps):
                self.refuses(pattern("\n" + steps), f"^map:3:1: error: {said}")
        self.refuses(pattern(fire("<speed>1</speed>\n<speed>2</speed>")), "^map:3:1: .*only one <speed>")
        self.refuses("<bulletml/>", "starts with 'top'")
        self.refuses(pattern(SHOT), "--view does not apply", "--view=top")

    def test_a_dtd_is_never_read(self):
        self.write("bulletml.dtd", '<!ENTITY n "5">')
        doctype = '<!DOCTYPE bulletml SYSTEM "bulletml.dtd">'
        self.level(doctype + pattern(SHOT))
        self.refuses(doctype + pattern("<wait>1&n;</wait>" + SHOT), "^map:2:28: error: .*entity")
        self.refuses('<!DOCTYPE bulletml [<!ENTITY n SYSTEM "bulletml.dtd">]>' + pattern("&n;"), "^map:1:.*DOCTYPE")

    def test_sizes(self):
        tower = [f'<action label="a{i}">{call(f"a{i + 1}") * 9}</action>' for i in range(12)]
        self.refuses(pattern(call("a0"), *tower, f'<action label="a12">{SHOT}</action>'), r"^map:\d+:\d+: .*too large")
        chain = [f'<action label="a{i}">{call(f"a{i + 1}")}</action>' for i in range(5000)]
        self.refuses(pattern(call("a0"), *chain, '<action label="a5000"/>'), "^map:18:.*at most 16 deep")
        self.refuses(pattern(SHOT * 100000), r"^map:2:\d+: .*too large")
        self.refuses(pattern(f"<wait>{'(' * 100000}</wait>"), "^map:2:21: .*at most 500 characters")
        self.refuses(pattern("<wait>99999 * 99999 * 99999</wait>"), "^map:2:21: .*too large")


if __name__ == "__main__":
    unittest.main()
