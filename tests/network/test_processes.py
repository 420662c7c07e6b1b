"""The server, the relay and bots as real processes, in real time."""

import contextlib
import signal
import socket
import tempfile
import time
import unittest
from pathlib import Path

from processes import PATIENCE, NetworkTest

RESULTS = ("hit", "damage", "heal", "death", "rejected", "fight_end")
AMBUSH = """bossfight: 1
actors:
  player: {role: player, at: [0, 0], hp: 10}
  ogre:
    role: boss
    at: [0, 5]
    hp: 10
    loop: [[{wait: 5}, {damage: %d, to: nearest(players)}, {wait: 1000s}]]
"""
TRIO = """bossfight: 1
limits: {players: 4}
actors:
  squire: {role: player, at: [2, 0], hp: 20}
  player: {role: player, at: [0, 0], hp: 10}
  healer: {role: player, at: [-2, 0], hp: 30}
  ogre: {role: boss, at: [0, 5], hp: 10, loop: [[{wait: 30}, {damage: 0.125, to: players}]]}
"""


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
        # With this much health the fight is short, but has time for all that happens to the party.
        server = self.serve(
            "swiper", "--players", 4, "--rounds", 1, "--pause", 2, "--timeout", 3, "--set", "actors.swiper.hp=3000"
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

    def serve_text(self, text, *options):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        arena = Path(folder.name) / "arena.yaml"
        arena.write_text(text)
        return self.serve(str(arena), *options)

    def test_clients_take_the_placed_players_before_any_copy(self):
        server = self.serve_text(TRIO, "--players", 2)
        seated = []
        for count in range(1, 5):
            self.bot(server)
            seated.append(server.wait_for("seated", count)["actor"])
        healths = [server.wait_for("damage", target=who)["hp"] for who in seated]
        self.assertEqual([healths[0], set(healths[1:3]), healths[3]], [9.875, {19.875, 29.875}, 9.875])
        self.assertEqual({line["target"] for line in server.of("damage")}, set(seated))

    def test_placed_players_count_as_room(self):
        self.serve_text(TRIO, "--players", 4).address()
        self.assertIn("has room for 4,", self.serve_text(TRIO, "--players", 5).finish()[1])

    def test_a_hangup_ends_the_server_except_under_nohup(self):
        self.addCleanup(signal.signal, signal.SIGHUP, signal.signal(signal.SIGHUP, signal.SIG_IGN))
        lasting = self.serve("oni")
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        usual = self.serve("oni")
        for server in (lasting, usual):
            server.address()
            server.process.send_signal(signal.SIGHUP)
        self.assertEqual(usual.finish(), (0, ""))
        self.bot(lasting)
        lasting.wait_for("seated")

    def round_with_a_victim(self, damage, *options):
        """The first bot to come is hit once, and nothing else ever happens."""
        server = self.serve_text(AMBUSH % damage, "--players", 2, *options)
        victim = self.bot(server)
        seated = server.wait_for("seated")
        self.bot(server)
        self.assertEqual(server.wait_for("damage")["target"], seated["actor"])
        return server, victim

    def test_the_dead_stay_dead_however_they_reconnect(self):
        server, victim = self.round_with_a_victim(10, "--timeout", 3)
        for count, ending in enumerate((signal.SIGTERM, signal.SIGKILL), 1):
            victim.process.send_signal(ending)
            victim.finish()
            victim = self.bot(server)
            server.wait_for("watching", count)
        self.assertEqual(len(server.of("seated")), 2)
        self.bot(server)
        server.wait_for("seated", 3)

    def test_the_hurt_come_back_as_hurt(self):
        server, victim = self.round_with_a_victim(7)
        victim.process.terminate()
        server.wait_for("left")
        self.bot(server)
        self.assertEqual(server.wait_for("damage", target=server.wait_for("seated", 3)["actor"])["hp"], 3)

    def test_the_relay_serves_more_clients_in_turn_than_at_once(self):
        server = self.serve("oni")
        relay = self.relay(server)
        host, port = relay.address().split(":")
        with contextlib.ExitStack() as sockets:
            for _ in range(70):
                sockets.enter_context(socket.socket(type=socket.SOCK_DGRAM)).sendto(b"x", (host, int(port)))
            self.bot(relay)
            server.wait_for("seated")

    def test_the_relay_passes_back_only_what_the_server_sends(self):
        with contextlib.ExitStack() as sockets:
            server, client, other = (sockets.enter_context(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(3))
            for end in (server, client, other):
                end.bind(("127.0.0.1", 0))
                end.settimeout(PATIENCE)
            toward = f"127.0.0.1:{server.getsockname()[1]}"
            relay = self.launch("RELAY", toward, "--listen", "127.0.0.1:0", "--round-trip", 0, "--json")
            client.sendto(b"question", ("127.0.0.1", int(relay.address().split(":")[1])))
            route = server.recvfrom(64)[1]
            other.sendto(b"noise", route)
            server.sendto(b"answer", route)
            self.assertEqual(client.recv(64), b"answer")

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


class Silences(NetworkTest):
    def test_both_ends_wait_out_a_silence_shorter_than_the_timeout(self):
        server = self.serve("oni", "--players", 2, "--timeout", 600)
        relay = self.launch("RELAY", server.address(), "--listen", "127.0.0.1:0", "--json", "--round-trip", 0)
        first = self.bot(relay)
        server.wait_for("seated")
        time.sleep(1)
        relay.process.send_signal(signal.SIGSTOP)
        time.sleep(12)  # left to itself, ENet gives up after 5 to 10 seconds
        relay.process.send_signal(signal.SIGCONT)
        self.bot(server)
        first.wait_for("hit")
        self.assertEqual(server.of("left", "timed_out"), [])

    def test_a_bot_says_why_its_connection_ended(self):
        server = self.serve("oni", "--players", 2, "--timeout", 2)
        silent = self.bot(server)
        server.wait_for("seated")
        silent.process.send_signal(signal.SIGSTOP)
        server.wait_for("timed_out")
        silent.process.send_signal(signal.SIGCONT)
        self.assertRegex(str(silent.finish()), r"^\(2, .*the server")
        orphan = self.bot(server)
        server.wait_for("seated", 2)
        server.process.kill()
        self.assertEqual(orphan.finish(), (2, "bossfight-bot: error: the server stopped answering\n"))


if __name__ == "__main__":
    unittest.main()
