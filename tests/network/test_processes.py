"""The server, the relay and bots as real processes, in real time."""

import signal
import unittest

from processes import NetworkTest

RESULTS = ("hit", "damage", "heal", "death", "rejected", "fight_end")


class Processes(NetworkTest):
    def assert_told_the_truth(self, server, bot, since):
        """Its results are the server's, from before the tick `since` to the fight's end, and so is all health."""
        self.assertEqual(bot.finish(), (0, ""))
        told, truth = bot.of(*RESULTS), server.of(*RESULTS)
        first = truth.index(told[0])
        self.assertEqual(told, truth[first : first + len(told)])
        self.assertEqual([result for result in truth[:first] if result["tick"] >= since], [])
        self.assertEqual(bot.of("fight_end"), server.of("fight_end"))
        self.assertEqual(bot.of("health"), server.of("health"))
        self.assertEqual(bot.of("summary")[0]["gaps"], 0)

    def test_four_bots_beat_swiper_through_a_bad_network(self):
        # With twice his health, there is time for all that happens to the party.
        server = self.serve(
            "swiper", "--players", 4, "--rounds", 1, "--pause", 2, "--timeout", 3, "--set", "actors.swiper.hp=15000"
        )
        relay = self.relay(server)
        bots = [self.bot(relay, seed) for seed in range(4)]
        server.wait_for("damage")
        bots[0].process.kill()
        server.wait_for("timed_out")
        late = self.bot(relay, 4)
        joined = server.wait_for("seated", 5)
        unruly = self.launch("UNRULY", server.address())
        self.assertEqual(unruly.finish(), (0, ""))
        self.assertEqual(server.finish(), (0, ""))

        end = server.wait_for("fight_end", result="victory")
        self.assertEqual(len(server.of("timed_out")), 1)
        self.assertNotIn(server.of("timed_out")[0]["actor"], [line["actor"] for line in server.of("health")])
        for bot in bots[1:]:
            self.assert_told_the_truth(server, bot, since=0)
            self.assertTrue(bot.of("rejected", reason="cooldown"))
        self.assert_told_the_truth(server, late, since=joined["tick"])
        for bot in [*bots[1:], late]:
            self.assertTrue(server.of("damage", actor=bot.of("summary")[0]["actor"]))
        offenders = [line for line in server.of("left", "dismissed") if "owner" in line["refused"]]
        self.assertEqual(len(offenders), 1)
        self.assertLessEqual({"value", "full", "owner", "damaged"}, offenders[0]["refused"].keys())
        self.assertFalse(server.of("rejected", actor=offenders[0]["actor"]))
        self.assertLess(server.wait_for("seated", 7)["tick"], end["tick"])

        relay.process.terminate()
        weather = relay.wait_for("summary")
        self.assertAlmostEqual(weather["lost"] / weather["passed"], 0.05, delta=0.02)
        self.assertGreater(weather["duplicated"], 0)

    def test_deaths_reach_everyone(self):
        doom = ["attacks.oni_heavy_strike.unblockable=true", "attacks.oni_heavy_strike.hitbox.size=[80,8,80]"]
        server = self.serve("oni", "--players", 2, "--rounds", 1, "--pause", 2, "--set", doom[0], "--set", doom[1])
        relay = self.relay(server)
        bots = [self.bot(relay, seed) for seed in range(2)]
        self.assertEqual(server.finish(), (0, ""))
        for bot in bots:
            self.assert_told_the_truth(server, bot, since=0)
            self.assertEqual(len(bot.of("death")), 2)

    def test_a_round_follows_when_all_have_left_and_a_signal_ends_it(self):
        server = self.serve("swiper", "--set", "actors.player.at=[0,-100]")
        first = self.bot(server)
        server.wait_for("damage")
        first.process.send_signal(signal.SIGINT)
        self.assertEqual(first.finish(), (0, ""))
        server.wait_for("left")
        second = self.bot(server)
        self.assertEqual(server.wait_for("seated", 2)["tick"], 0)
        server.process.terminate()
        self.assertEqual(server.finish(), (0, ""))
        self.assertEqual(second.finish(), (0, ""))
        self.assertEqual(len(server.of("dismissed")), 1)

    def test_mistakes_are_explained(self):
        taken = self.serve("oni").address()
        for arguments, advice in [
            (["onii"], "oni"),
            (["oni", "--players", 3], "limits.players"),
            (["oni", "--listen", taken], "cannot listen"),
            (["oni", "--listen", "127.0.0.1:70000"], "HOST:PORT"),
            (["oni", "--timeout", 0], "from 1 to 3600"),
            (["oni", "--set", "attacks.oni_heavy_strike.startup=soon"], "error:"),
            ([], "needs an ARENA"),
        ]:
            with self.subTest(arguments):
                status, errors = self.launch("SERVER", *arguments).finish()
                self.assertEqual(status, 2)
                self.assertIn(advice, errors)


if __name__ == "__main__":
    unittest.main()
