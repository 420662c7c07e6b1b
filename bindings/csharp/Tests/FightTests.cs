using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Bossfight.Tests
{
    public static class FightTests
    {
        private static readonly Encounter Oni = Encounter.Load(Given.OniPath);

        public static void AFullClearHasTheEventsAndTheHashOfC()
        {
            var ours = new List<string>();
            var fight = new Fight(Oni);
            Clear.Play(fight, afterStep: () =>
                ours.AddRange(fight.Events.Select(e => $"{e.Tick} {e.Seq} {e.Type}".ToUpperInvariant())));
            Clear.CheckEndsAsInC(fight);
            Check.Same(Clear.FromC.SkipLast(1).Select(line =>
                Regex.Replace(line, "^.\"tick\": (\\d+), \"seq\": (\\d+), \"type\": \"(\\w+).*", "$1 $2 $3")
                    .Replace("_", "").ToUpperInvariant()), ours);
        }

        public static void TypedEventsCarryWordsShapesAndValues()
        {
            var seen = new List<string>();
            var on = new EventDispatcher();
            on.PhaseChanged += e => seen.Add($"phase {e.Phase} {e.Name} {e.Hp}");
            on.TelegraphStarted += e =>
                seen.Add($"{e.Signal} {e.Attack} {e.ImpactTick} {e.Shapes.ToArray().FirstOrDefault().Size}");
            on.Hit += e => seen.Add($"{e.Attack} {e.Outcome} {e.Timing}");
            on.Damaged += e => seen.Add($"lost {e.Amount}, has {e.Hp}");
            on.Cue += e =>
                seen.Add(e.Cue + string.Concat(e.Values.ToArray().Select(v => $" {Oni.Text(v.Name)}={v.Value}")));
            on.Ended += e => seen.Add(e.Result.ToString());
            var fight = new Fight(Oni);
            Clear.Play(fight, afterStep: () => on.Dispatch(fight.Events));
            string[] expected =
            {
                "phase 1 Heavy 2", "perfect_deflect_window oni_heavy_strike 195 (5, 4, 5)",
                "oni_heavy_strike Perfect 1", "lost 1, has 1", "phase 3 Barehand 3", "bow after=120", "Victory",
            };
            Check.Same(Array.Empty<string>(), expected.Except(seen));
        }

        public static void ATickAllocatesNothing()
        {
            var fight = new Fight(Oni);
            var clock = new Clock(60);
            var ledger = new Ledger();
            var on = new EventDispatcher();
            ActorId player = fight.FindActor("player");
            int read = 0;
            on.Hit += e => read += e.Attack.Length;
            on.TelegraphStarted += e => read += e.Shapes.Length;
            Check.AllocatesNothing(() => { fight.Reset(); clock.Reset(); ledger.Reset(); }, () =>
            {
                for (int frame = 0; fight.Result == FightResult.Running; frame++)
                {
                    for (clock.Update(frame / 50.0); clock.Next() && fight.Result == FightResult.Running;)
                    {
                        Clear.Give(fight, player);
                        clock.Send(fight);
                        fight.Step();
                        on.Dispatch(fight.Events);
                        ledger.Record(fight);
                        read += ledger.Settle(fight.Tick).Count + fight.Areas().Count + fight.Observe().Actions.Count;
                        foreach (ActorInfo actor in fight.Actors())
                            read += Oni.Text(actor.State).Length + fight.Statuses(actor.Id).Count;
                    }
                }
            });
            Clear.CheckEndsAsInC(fight);
            Check.Throws<InvalidOperationException>(() => Check.AllocatesNothing(() => { }, () => fight.Save()));
        }

        public static void ListsGrowAndOutliveTheFight()
        {
            var fight = new Fight(Oni, new FightOptions { ExtraSpawned = 100 });
            for (int i = 0; i < 100; i++)
                fight.Spawn(Oni.Name("duelist"), new Vec3(i / 10f, 0, -5));
            fight.Step();
            ReusedList<ActorInfo> actors = fight.Actors();
            fight.Dispose();
            Check.Equal(102, actors.Select(actor => actor.Id).Distinct().Count());
            Check.Equal(102, fight.Events.Count(e => e.Type == FightEventType.Spawn));
            Check.Throws<ArgumentOutOfRangeException>(() => actors[102].Id.ToString());
        }

        public static void ARefusedCommandThrowsAndChangesNothing()
        {
            var fight = new Fight(Oni);
            ActorId player = fight.FindActor("player");
            ulong before = fight.Hash;
            Check.Refused(ErrorCode.Actor, () => fight.Press((ActorId)12345, "strike"));
            Check.Refused(ErrorCode.Name, () => fight.Press(player, "Oni"));
            Check.Refused(ErrorCode.Value, () => fight.Move(player, float.NaN, 0));
            Check.Refused(ErrorCode.Owner, () => fight.Pose(player, default(Vec3), 0));
            Check.Refused(ErrorCode.Truncated, () => fight.Restore(null));
            Check.Refused(ErrorCode.Truncated, () => fight.Restore(fight.Save().Take(20).ToArray()));
            Check.Refused(ErrorCode.Value, () => new Fight(Oni, new FightOptions { Phase = -1 }).Dispose());
            Check.Refused(ErrorCode.Name, () =>
                new Fight(Oni, new FightOptions { Params = { ["luck"] = 1 } }).Dispose());
            Check.Throws<ArgumentNullException>(() => fight.CopyFrom(null));
            Check.Equal(before, fight.Hash);
        }

        public static void OptionsReachTheFight()
        {
            Encounter file = Encounter.Parse("{bossfight: 1, params: {size: 1}, actors: {a: {at: [0, 0]}}}");
            var sized = new Fight(file, new FightOptions { Params = { ["size"] = 7 } });
            Check.Equal(7, sized.Value(sized.FindActor("a"), file.Name("size")));
            var fight = new Fight(Oni, new FightOptions { Phase = 3 });
            Check.Equal(3, fight.GetActor(fight.FindActor("oni")).Phase);
            ulong first = fight.Hash;
            fight.Reset(new FightOptions { Phase = 3, Seed = 99 });
            Check.That(fight.Hash != first, "the seed counts");
        }

        public static void TheGameCanOwnPositionContactAndHealth()
        {
            var fight = new Fight(Oni);
            ActorId player = fight.FindActor("player");
            fight.SetHost(player, HostParts.Position | HostParts.Contact | HostParts.Health);
            fight.SetHostId(player, ulong.MaxValue);
            var on = new EventDispatcher();
            FightEvent hit = default(FightEvent);
            on.Incoming += e => fight.Decide(e, HitOutcome.Perfect, 0, 60);
            on.Hit += e => hit = e.Raw;
            while (fight.Tick < 200)
            {
                fight.Advance();
                on.Dispatch(fight.Events);
                fight.Pose(player, new Vec3(0, 0, 7), 0);
                foreach (AreaInfo area in fight.Areas().Where(a =>
                    a.Role == AreaRole.Hit && a.Shape.Touches(new Vec3(0, 1, 7), 0.5f)))
                    fight.Contact(area.Id, player);
                fight.Resolve();
                on.Dispatch(fight.Events);
            }
            Check.Equal($"196 Perfect {ulong.MaxValue} (0, 0, 7)",
                $"{hit.Tick} {hit.Outcome} {hit.HostTarget} {hit.Position}");
            Check.Equal("staggered", Oni.Text(fight.GetActor(hit.Actor).State));
        }

        public static void SteppingAndReadingFiveThousandBulletsAllocatesNothing()
        {
            var fight = new Fight(Encounter.Load(Given.Source("tests/bench/arenas/crowd.yaml")));
            var on = new EventDispatcher();
            Axes axes = Axes.For(AxesKind.Top2D);
            int fewest = 0;
            Check.AllocatesNothing(() => fewest = int.MaxValue, () =>
            {
                for (int tick = 0; tick < 110; tick++)
                {
                    fight.Step();
                    on.Dispatch(fight.Events);
                    int read = 0;
                    foreach (ProjectileInfo shot in fight.Projectiles())
                        read += shot.Radius > 0 ? 1 : 0;
                    fewest = Math.Min(fewest, Math.Min(read, fight.Observe().Projectiles.Count));
                    fewest = Math.Min(fewest, Math.Min(fight.ProjectileShapes().Count, fight.Rectangles(axes).Count));
                }
            });
            Check.That(fewest >= 4950, $"each list had about 5,000, not {fewest}");
        }

        public static void AFightThatOnlyStepsTakesLittleManagedMemory()
        {
            var options = new FightOptions { Shares = new Fight(Oni) };
            options.Shares.Step();
            long before = GC.GetAllocatedBytesForCurrentThread();
            new Fight(Oni, options).Step();
            long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            Check.That(bytes < 6000, $"{bytes} bytes are fewer than 6,000");
        }

        public static void FightsThatShareAWorkingSpaceKeepTheirOwnEvents()
        {
            var first = new Fight(Oni);
            var second = new Fight(Oni, new FightOptions { Shares = first });
            first.Advance();
            Check.Refused(ErrorCode.MidTick, second.Step);
            first.Resolve();
            second.Step();
            Check.Equal(2, first.Actors().Count);
            Check.Refused(ErrorCode.Mismatch, () =>
                new Fight(Oni, new FightOptions { Shares = first, ExtraSpawned = 1 }).Dispose());
            first.Reset();
            first.Step();
            second.Reset();
            Check.Equal(2, first.Events.Count(e => e.Type == FightEventType.Spawn));
            first.Dispose();
            Check.Throws<ObjectDisposedException>(() => new Fight(Oni, new FightOptions { Shares = first }).Dispose());
            Clear.Play(second);
            Clear.CheckEndsAsInC(second);
        }

        public static void EveryTypeOfEventHasATypedOne()
        {
            int typed = typeof(EventDispatcher).GetEvents().Count(each => each.Name != "Any");
            Check.Equal(Enum.GetValues(typeof(FightEventType)).Length, typed);
            var fight = new Fight(Encounter.Load(Given.Source("examples/arenas/yukiusagi.yaml")));
            var seen = new List<string>();
            var on = new EventDispatcher();
            on.Fired += e => seen.Add($"fired {e.Count} {e.Kind}");
            on.ProjectilesVanished += e => seen.Add("vanished");
            on.MoveWanted += e => seen.Add("move");
            on.HitboxStarted += e => seen.Add($"{e.Attack} {e.Shapes.Length}");
            on.HitboxEnded += e => seen.Add($"{e.Attack} {e.Reason}");
            on.PressedLate += e => seen.Add($"{e.Action} {e.Timing} late");
            fight.SetImmortal(fight.FindActor("player"), true);
            fight.SetHost(fight.FindActor("yukiusagi"), HostParts.Position);
            for (; fight.Tick < 900; fight.Step())
            {
                on.Dispatch(fight.Events);
                if (seen.Contains("move") && fight.Result == FightResult.Running && fight.Projectiles().Count > 0)
                    fight.Damage(fight.FindActor("yukiusagi"), 1000);
            }

            fight = new Fight(Oni);
            ActorId player = fight.FindActor("player");
            fight.SetImmortal(player, true);
            fight.Place(player, new Vec3(0, 0, 7));
            for (; fight.Tick < 230; fight.Step())
            {
                on.Dispatch(fight.Events);
                if (fight.Tick == 197)
                    fight.Press(player, "deflect");
            }
            string[] expected =
            {
                "fired 1 bouncer", "vanished", "move", "oni_heavy_strike 1", "oni_heavy_strike Finished",
                "deflect 2 late",
            };
            Check.Same(Array.Empty<string>(), expected.Except(seen));
        }

        public static void AHitByNameRefusesAMisspeltWord()
        {
            var fight = new Fight(Encounter.Parse(
                "{bossfight: 1, attacks: {slam: {damage: 3, hitbox: {radius: 1}}}," +
                " actors: {a: {at: [0, 0], role: boss}, b: {at: [5, 5], role: player, hp: 9}}}"));
            ActorId who = fight.FindActor("a"), whom = fight.FindActor("b");
            Check.Refused(ErrorCode.Name, () => fight.Hit(who, whom, "slma"));
            Check.Refused(ErrorCode.Name, () => fight.Hit(who, whom, "slam", "haed"));
            Check.Refused(ErrorCode.Name, () => fight.Contact(1, whom, "haed"));
            fight.Hit(who, whom, "slam");
            fight.Step();
            Check.Equal(6.0, fight.GetActor(whom).Hp);
        }

        public static void StatusesAreClearedByNameOrAllAtOnce()
        {
            Encounter file =
                Encounter.Parse("{bossfight: 1, statuses: {wet: {}, cold: {}}, actors: {a: {at: [0, 0]}}}");
            var fight = new Fight(file);
            ActorId who = fight.FindActor("a");
            fight.ApplyStatus(who, file.Name("wet"), ticks: 100);
            fight.ApplyStatus(who, file.Name("cold"), ticks: 100);
            fight.Step();
            Check.Refused(ErrorCode.Name, () => fight.ClearStatus(who, file.Find("dry")));
            fight.ClearStatus(who, file.Name("wet"));
            fight.Step();
            Check.Equal("cold", file.Text(fight.Statuses(who).Single().Id));
            fight.ClearStatuses(who);
            fight.Step();
            Check.Equal(0, fight.Statuses(who).Count);
        }

        public static void ALedgerWithdrawsWhatARollbackUndid()
        {
            var fight = new Fight(Oni);
            var ledger = new Ledger();
            ActorId player = fight.FindActor("player");
            fight.Step();
            Fight saved = fight.Clone();
            fight.Press(player, "strike");
            fight.Step();
            ulong key = fight.Events.KeyOf(0);
            ledger.Record(fight);
            Notice first = ledger.Settle(0)[0];
            Check.Equal($"New Action {key}", $"{first.Kind} {first.Event.Type} {first.Key}");
            fight.CopyFrom(saved);
            ledger.Rewind(fight.Tick);
            fight.Step();
            ledger.Record(fight);
            Check.Equal(NoticeKind.Withdrawn, ledger.Settle(2).Single(notice => notice.Key == key).Kind);
        }

        public static void AReplayPlaysThroughAReload()
        {
            var fight = new Fight(Encounter.Load(Given.OniPath));
            var recorder = new Recorder(fight, 1 << 20);
            recorder.SetLabel(fight.FindActor("player"), "侍");
            Clear.Play(fight, 400);
            var again = new LoadOptions { Overrides = { "title=Again" }, Previous = fight.Encounter };
            fight.Reload(Encounter.Load(Given.OniPath, again));
            Clear.Play(fight);
            byte[] bytes = recorder.Save();
            using (var replay = new Replay(bytes))
            {
                Check.Equal("Oni 侍",
                    replay.Fight.Encounter.Title + " " + replay.Label(replay.Fight.FindActor("player")));
                while (replay.Step())
                    continue;
                Check.Equal($"Again {fight.Hash} -1",
                    $"{replay.Fight.Encounter.Title} {replay.Fight.Hash} {replay.Info.DivergedTick}");
                replay.Seek(10);
                Check.Equal("Oni 10", $"{replay.Fight.Encounter.Title} {replay.Fight.Tick}");
            }
            bytes[bytes.Length / 2] ^= 1;
            Check.That(Replay.Detect(bytes) && !Replay.Detect(null), "a damaged replay is still known as one");
            Check.Equal("run.replay",
                Check.Throws<LoadException>(() => new Replay(bytes, "run.replay").Dispose()).File);
        }

        public static void ThePerfectBotWins()
        {
            var fight = new Fight(Oni, new FightOptions { Phase = 3 });
            var bot = new Bot(Oni, BotKind.Perfect);
            ActorId player = fight.FindActor("player");
            for (; fight.Result == FightResult.Running && fight.Tick < 5000; fight.Step())
                bot.Play(fight, player);
            Check.Equal(FightResult.Victory, fight.Result);
        }

        public static void AxesConvertBothWays()
        {
            Axes axes = Axes.For(AxesKind.Godot3D);
            axes.Scale = 2;
            axes.Origin = new Vec3(10, 0, 0);
            Check.Equal("(12, 4, -6)", axes.Point(AxesWay.ToHost, new Vec3(1, 2, 3)).ToString());
            Check.Equal("(1, 2, 3)", axes.Point(AxesWay.ToFight, new Vec3(12, 4, -6)).ToString());
            Check.Equal(-90, axes.Facing(AxesWay.ToHost, 90));
            Check.Refused(ErrorCode.Options, () => default(Axes).Facing(AxesWay.ToHost, 90));
        }
    }
}
