using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;

namespace Bossfight.Tests
{
    public static class RunnerTests
    {
        private static readonly Vector3 InReach = new Vector3(0, 1, 7);

        public static void TheSampleIsShortAndItsCapsuleGetsHit()
        {
            Check.That(File.ReadLines(Given.Scratch("package/Samples~/Oni/OniSample.cs")).Count() < 30,
                "it is under 30 lines");
            FightRunner runner = Set.Runner(Set.Oni);
            new GameObject("camera").AddComponent<Camera>();
            runner.gameObject.AddComponent<CombatOverlay>();
            runner.gameObject.AddComponent<OniSample>();
            Scene.Forward = 1;
            Scene.HasInputManager = Environment.GetEnvironmentVariable("INPUT_HANDLING") != "ENABLE_INPUT_SYSTEM";
            Scene.Run(7);
            Set.CheckConsole("oni_heavy_strike: Hit");
            // It has walked for 195 ticks at 5 units a second from -12, into the first blow.
            Check.Equal("(0, 1, 4.25)", runner.ActorOf(runner.Player).transform.position.Rounded());
            Check.Contains($"player #{runner.Player}: killed by Crushing Blow", Scene.Label);
            Check.Contains("lost 1 HP, 0 left", Scene.Label);

            Scene.Keys.Add(KeyCode.R);
            Scene.Run(0.1);
            Check.Equal("Running 2", $"{runner.Fight.Result} {Set.Count<FightActor>()}");
            Check.Contains("nothing yet", Scene.Label);
        }

        public static void TheManualsControllerWalksIntoTheBlow()
        {
            Set.Runner(Set.Oni);
            Set.Actor("player", new Vector3(0, 1, -10), true).gameObject.AddComponent<Swordsman>();
            Scene.Forward = 1;
            Scene.Run(4);
            Set.CheckConsole("Crushing Blow");
        }

        public static void TheGameCanReportContactsAndDecideHits()
        {
            FightRunner runner =
                Set.Runner(Set.Oni.Replace("{extends: duelist,", "{extends: duelist, host: [contact, health],"));
            FightActor player = Set.Actor("player", new Vector3(9, 1, 0), true);
            runner.MidTick += () =>
            {
                foreach (AreaInfo area in runner.Fight.Areas().Where(area => area.Role == AreaRole.Hit))
                    runner.Fight.Contact(area.Id, player.Id);
            };
            player.Events.Incoming += hit => runner.Fight.Decide(hit, HitOutcome.Blocked, 0);
            player.onDefended.AddListener(Debug.Log);
            Scene.Run(4);
            Set.CheckConsole("oni_heavy_strike");
        }

        public static void TheManualsHealthTakesHitsPoisonAndHealing()
        {
            Set.Runner(@"
bossfight: 1
include: [std/duel]
attacks: {bite: {startup: 20, damage: 8, hitbox: {radius: 30}}}
actors:
  player: {extends: duelist, hp: 20, host: [health], at: [0, 0, -3]}
  snake:
    extends: duel_boss
    hp: 1
    at: [0, 0, 0]
    loop: [{wait: 5f}, {damage: 6, to: players}, {wait: 5f}, {heal: 2, to: players}, bite, {wait: 60s}]");
            FightActor player = Set.Actor("player", new Vector3(0, 1, -3), false);
            player.gameObject.AddComponent<Armour>();
            player.onHealth.AddListener(hp => Debug.Log(hp));
            Scene.Run(4);
            Set.CheckConsole("14", "16", "12");
        }

        public static void ARestorePutsTheGamesControllerBackAndADisposedServerIsDropped()
        {
            FightRunner runner = Set.Runner(Set.Oni, each => each.unitScale = 2);
            FightActor player = Set.Actor("player", new Vector3(2, 1, -20), true);
            runner.Server = new Server(runner.Fight);
            Scene.Run(0.5);
            runner.Server.Dispose();
            byte[] snapshot = runner.Fight.Save();
            player.transform.position = new Vector3(9, 1, 0);
            Scene.Run(0.5);
            Check.Near(60, runner.Fight.Tick, 2);
            runner.Restore(snapshot);
            Check.Equal("(2, 1, -20)", player.transform.position.Rounded());
            Check.Equal("player (2, 0, -20)",
                $"{runner.Encounter.Text(player.Info.Kind)} {runner.Axes.Point(AxesWay.ToHost, player.Info.Position)}");
            runner.enabled = false;
            Check.Throws<InvalidOperationException>(() => runner.Restore(snapshot));
            Set.CheckConsole();
        }

        public static void ItKeepsTrueTimeAtAnyFrameRate()
        {
            foreach (bool useFixedUpdate in new[] { false, true })
            {
                foreach (int rate in new[] { 24, 50, 144 })
                {
                    FightRunner runner = Set.Runner(Set.Oni, each => each.useFixedUpdate = useFixedUpdate);
                    Scene.Run(1, rate);
                    int before = runner.Fight.Tick;
                    Scene.Run(10, rate);
                    Check.Near(600, runner.Fight.Tick - before, 1);
                }
            }
        }

        public static void AClearThroughTheComponentsRaisesTheInspectorsEvents()
        {
            FightRunner runner = Set.Runner(Set.Oni, each => each.useFixedUpdate = true);
            FightActor player = Set.Actor("player", new Vector3(0, 1, 8.4f), true);
            FightActor oni = Set.Actor("oni", Vector3.zero, false);
            var seen = new List<string>();
            int impact = -1;
            runner.onPhase.AddListener(phase => seen.Add($"phase {phase}"));
            runner.onVictory.AddListener(() => seen.Add("victory"));
            oni.onDeath.AddListener(() => seen.Add("death"));
            player.onDefended.AddListener(attack => player.Press("strike"));
            player.onHit.AddListener(seen.Add);
            oni.Events.AttackStarted += attack => impact = attack.ImpactTick;
            while (runner.Fight.Result == FightResult.Running && Scene.Now < 60)
            {
                Scene.Run(0.02, 50);
                if (impact < 0 || runner.Fight.Tick < impact - 3)
                    continue;
                player.Press("deflect");
                impact = -1;
            }
            Check.Same(new[] { "phase 1", "phase 2", "phase 3", "death", "victory" }, seen);
            Check.Equal("(0, 1, 10)", oni.transform.position.Rounded());
            Set.CheckConsole();
        }

        public static void TheGamesControllerPlacesThePlayerInAMovedAndScaledArena()
        {
            FightRunner runner = Set.Runner(Set.Oni, each =>
            {
                each.transform.position = new Vector3(100, 5, 0);
                each.unitScale = 2;
            });
            FightActor player = Set.Actor("player", new Vector3(100, 6, -20), true);
            Scene.Run(4);
            Check.Equal("(0, 0, -10) True", $"{player.Info.Position} {player.Info.Alive}");
            player.transform.position = new Vector3(100, 6, 14);
            Scene.Run(2);
            Check.Equal(FightResult.Defeat, runner.Fight.Result);
            Check.Equal("(100, 6, 14)", player.transform.position.Rounded());
            Check.Equal("(100, 9, 20)", runner.ActorOf(runner.Fight.FindActor("oni")).transform.position.Rounded());
            Set.CheckConsole();
        }

        public static void AColliderTakesThePlaceOfTheHurtbox()
        {
            foreach (bool hasTail in new[] { false, true })
            {
                FightRunner runner = Set.Runner(Set.Oni);
                FightActor player = Set.Actor("player", new Vector3(6, 1, 0), true);
                BoxCollider tail = player.gameObject.AddComponent<BoxCollider>();
                tail.center = new Vector3(0, 0, 4);
                tail.size = new Vector3(1, 1, 9);
                tail.enabled = hasTail;
                player.transform.rotation = Quaternion.Euler(0, -30, 0);
                player.hurtboxes = new[] { new FightActor.Hurtbox { collider = tail } };
                Scene.Run(4);
                Check.Equal(hasTail ? FightResult.Defeat : FightResult.Running, runner.Fight.Result);
                Set.CheckConsole();
            }
        }

        public static void ABossOnACharacterControllerIsStoppedByTheScene()
        {
            FightRunner runner = Set.Runner(
                "{bossfight: 1, actors: {ogre: {at: [0, 0, 9], loop: [{go: [0, 0, -9], speed: 6}, {wait: 9s}]}}}");
            FightActor ogre = Set.Actor("ogre", new Vector3(0, 1, 5), true);
            Scene.WallZ = 1;
            Scene.Run(0.5);
            Check.Near(2, ogre.Info.Position.Z, 0.25);
            Scene.Run(1);
            Check.Equal("(0, 0, 1) (0, 1, 1)", $"{ogre.Info.Position} {ogre.transform.position.Rounded()}");
            Check.Equal(1, runner.Observation.Actors.Count);
            Set.CheckConsole();
        }

        public static void APrefabComesAndGoesWithItsActor()
        {
            FightRunner runner = Set.Runner(Set.Oni, each =>
            {
                each.prefabs = new[] { null, new FightActor { kind = "duelist" } };
                each.capsules = false;
                each.extraSpawned = 1;
            });
            ActorId guest = runner.Fight.Spawn(runner.Fight.Encounter.Name("duelist"), new Vec3(3, 0, 0));
            Scene.Run(0.1);
            Check.Equal("1 (3, 0, 0)",
                $"{Set.Count<FightActor>()} {runner.ActorOf(guest).transform.position.Rounded()}");
            bool heard = false;
            runner.ActorOf(guest).Events.Despawned += e => heard = true;
            runner.Fight.Leave(guest);
            Scene.Run(0.1);
            Check.Equal("0 True", $"{Set.Count<FightActor>()} {heard}");
            Set.CheckConsole();
        }

        public static void AnEditReloadsTheRunningFightAndABadOneDoesNot()
        {
            FightRunner runner = Set.Runner(Set.Oni);
            Set.Actor("player", InReach, true);
            int hitOn = 0;
            runner.Server = new Server(runner.Fight);
            runner.Events.Hit += e => hitOn = e.Raw.Tick;
            Scene.Run(1);
            Set.Edit(runner.encounter, Set.Oni.Replace("startup: 45", "startup: soon"));
            Scene.Run(0.5);
            Check.Contains("fight.yaml:10:14: error", Scene.Console.Single());
            Set.Edit(runner.encounter, Set.Oni.Replace("startup: 45", "startup: 20"));
            Scene.Run(2);
            Check.Equal("170 1 True", $"{hitOn} {Scene.Console.Count} {runner.Server == null}");
        }

        public static void AFileThatIsBadFromTheStartRunsOnceItIsFixed()
        {
            FightRunner runner = Set.Runner("bossfight: 1\nactor: {}");
            runner.Press("strike");
            runner.Move(1, 0);
            Scene.Run(1);
            Check.Equal(2, Scene.Console.Count(line => line.Contains("fight.yaml:2:1: error")));
            Check.Equal(2, Scene.Console.Count);
            Set.Edit(runner.encounter, Set.Oni);
            Scene.Run(1);
            Check.Near(60, runner.Fight.Tick, 2);
        }

        public static void MistakesInTheGamesCodeAreReportedAndTheFightGoesOn()
        {
            FightRunner runner = Set.Runner(Set.Oni);
            FightActor player = Set.Actor("player", InReach, true);
            runner.Events.Spawned += e => throw new InvalidOperationException("a handler's own");
            Scene.Run(0.5);
            Check.Equal(2, Scene.Console.Count(line => line.Contains("a handler's own")));
            Check.Contains("'player' has no action 'combo'",
                Check.Throws<ArgumentException>(() => player.Press("combo")).Message);
            player.transform.position = new Vector3(1e6f, 0, 0);
            Scene.Run(0.1);
            Check.Contains("BossfightException", Scene.Console.Last());
            player.transform.position = InReach;
            Scene.Run(3);
            Check.Equal(FightResult.Defeat, runner.Fight.Result);
        }

        public static void AHandlerCanRestartTheFight()
        {
            FightRunner runner = Set.Runner(Set.Oni);
            FightActor player = Set.Actor("player", InReach, true);
            Fight first = runner.Fight;
            player.onDeath.AddListener(runner.Restart);
            Scene.Run(4, 10);
            Check.That(player.Info.Alive && runner.Fight.Tick < 60, "a new fight runs");
            Check.Throws<ObjectDisposedException>(first.Step);
            Set.CheckConsole();
        }

        public static void GizmosOutlineTheOpenHitbox()
        {
            Set.Runner(Set.Oni);
            Scene.Run(3.35);
            Scene.TellAll("OnDrawGizmos");
            string[] ends =
                Scene.LineEnds.Where(end => end.Key.Equals(Color.red)).Select(end => end.Value.Rounded()).ToArray();
            Check.Equal("24 8", $"{ends.Length} {ends.Distinct().Count()}");
            Check.That(ends.Contains("(2.5, 2, 4.5)") && ends.Contains("(-2.5, -2, 9.5)"), "they are its corners");
        }

        public static void EveryOutlineLiesOnItsShape()
        {
            foreach (ShapeKind kind in Enum.GetValues(typeof(ShapeKind)))
            {
                foreach (bool upright in new[] { false, true })
                {
                    var shape = new Shape
                    {
                        Kind = kind, Center = new Vec3(1, 2, 3), Facing = 50, Upright = upright,
                        Travel = new Vec3(1, 0, 0),
                        Size = new Vec3(2, 2, kind == ShapeKind.Box || kind == ShapeKind.Capsule ? 5 : 2),
                        Radius = kind == ShapeKind.Box ? 0 : 1, ArcFrom = 10, ArcTo = 80,
                    };
                    var points = new List<Vec3>();
                    Outline.Trace(shape, (a, b) => points.Add(b));
                    Check.That(points.Count > 24 && points.All(point => shape.Touches(point, 0.02f)),
                        $"{kind} {upright} is on it");
                }
            }
        }

        public static void AFrameAllocatesNothing()
        {
            FightRunner runner = null;
            Check.AllocatesNothing(() =>
            {
                runner = Set.Runner(Set.Oni);
                FightActor player = Set.Actor("player", InReach, true);
                player.hurtboxes = new[] { new FightActor.Hurtbox { collider = player.GetComponent<Collider>() } };
                Scene.Run(0.1);
            }, () =>
            {
                for (int frame = 0; frame < 200; frame++)
                {
                    if (frame == 20)
                        runner.Press("strike");
                    runner.Driver.Update(Scene.Now += 0.02);
                    runner.Driver.Draw();
                }
            });
            Check.Equal(FightResult.Defeat, runner.Fight.Result);
        }
    }

    /// <summary>Run against the library that counts its blocks.</summary>
    public static class ScriptReloadTests
    {
        public static void RunnersThatShareMemoryLeakNothing()
        {
            FightRunner first = Set.Runner(Set.Oni, each => each.sharesMemory = true);
            long alone = Blocks.Held();
            FightRunner second = MemoryTests.Beside(first, each => each.sharesMemory = true);
            Check.That(Blocks.Held() - alone < alone, "the second holds less");
            first.enabled = second.enabled = false;
            Check.Equal(0, Blocks.Held());
        }

        public static void AHundredReloadsResumeTheFightAndLeakNothing()
        {
            FightRunner runner = Set.Runner(Set.Oni);
            for (int i = 0; i < 100; i++)
            {
                Scene.Run(0.05);
                string before = $"{runner.Fight.Tick} {runner.Fight.Hash}";
                runner.enabled = false;
                Check.Equal(0, Blocks.Held());
                runner.enabled = true;
                Check.Equal(before, $"{runner.Fight.Tick} {runner.Fight.Hash}");
            }
            Scene.Run(0.05);
            Check.That(runner.Fight.Tick >= 100 && Set.Count<FightActor>() == 2, "it went on, with one capsule each");
            Set.CheckConsole();
        }
    }

    /// <summary>Run with a library whose events are not known today.</summary>
    public static class LaterLibraryTests
    {
        public static void UnknownEventsAndValuesRaiseNoInspectorEvent()
        {
            FightRunner runner = Set.Runner(Set.Oni);
            runner.gameObject.AddComponent<CombatOverlay>();
            FightActor player = Set.Actor("player", Vector3.zero, false);
            int unknown = 0;
            player.Events.Any += e => unknown += (int)e.Type == 99 ? 1 : 0;
            player.onHit.AddListener(Debug.Log);
            player.onDefended.AddListener(Debug.Log);
            runner.onVictory.AddListener(() => Debug.Log("victory"));
            runner.onDefeat.AddListener(() => Debug.Log("defeat"));
            Scene.Run(0.5);
            Check.That(unknown > 20, "they come");
            Outline.Trace(new Shape { Kind = (ShapeKind)99, Radius = 1 }, (a, b) => Debug.Log("a line"));
            Set.CheckConsole();
        }
    }

    /// <summary>Run with no library, and with one of another version.</summary>
    public static class WrongLibraryTests
    {
        public static void TheImporterAndEachComponentSaySoOnce()
        {
            FightRunner runner = Set.Runner("bossfight: 1");
            new GameObject("client").AddComponent<FightClient>().Receive(new byte[3]);
            Set.Actor("player", Vector3.zero, true).Press("strike");
            Scene.Run(1);
            Scene.TellAll("OnDrawGizmos");
            Check.Equal(null, runner.Fight);
            Check.Equal(3, Scene.Console.Count);
            Scene.Console.ForEach(line =>
                Check.Contains(Environment.GetEnvironmentVariable("BOSSFIGHT_COMPLAINT"), line));
        }
    }
}
