using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace Bossfight.Tests
{
    /// <summary>Run against the library as counted.c links it, which says how many blocks it holds.</summary>
    public static class LifetimeTests
    {
        // As Unity's editor does on every change of a script, while the native library stays loaded.
        public static void TheWrapperIsDroppedAndRebuiltAHundredTimes()
        {
            byte[] snapshot = null;
            ActorId stale = ActorId.None;
            for (int round = 0; round < 100; round++)
            {
                Collected(() =>
                {
                    var fight = new Fight(Encounter.Load(Given.OniPath));
                    if (snapshot != null)
                        fight.Restore(snapshot);
                    Clear.Play(fight, round < 99 ? fight.Tick + 10 : 5000);
                    snapshot = fight.Save();
                    if (round == 99)
                        Clear.CheckEndsAsInC(fight);
                    else
                        stale = LeaveAnId(fight);

                    // Every other one is left to the collector.
                    if (round % 2 == 0)
                        DisposeTwice(fight, stale);
                });
                Check.Equal(0, Blocks.Held());
            }
        }

        public static void EverythingCanBeDisposedInAnyOrder()
        {
            for (int seed = 0; seed < 20; seed++)
            {
                var random = new Random(seed);
                foreach (NativeObject each in OneOfEach().OrderBy(_ => random.Next()))
                    each.Dispose();
                Check.Equal(0, Blocks.Held());
            }
        }

        public static void EverythingCanBeLeftToTheCollector()
        {
            Collected(() => OneOfEach());
            Check.Equal(0, Blocks.Held());
        }

        public static void AFightOutlivesItsEncountersDisposal()
        {
            Fight first;
            using (Encounter oni = Encounter.Load(Given.OniPath))
                first = new Fight(oni);
            using (Fight second = first.Clone())
            {
                first.Dispose();
                Clear.Play(second);
                Clear.CheckEndsAsInC(second);
            }
            Check.Equal(0, Blocks.Held());
        }

        public static void AReloadLetsGoOfTheOldEncounter()
        {
            using (var fight = new Fight(Encounter.Load(Given.OniPath)))
            {
                long[] held = Enumerable.Range(0, 5).Select(_ =>
                {
                    using (Encounter old = fight.Encounter)
                        fight.Reload(Encounter.Load(Given.OniPath, new LoadOptions { Previous = old }));
                    return Blocks.Held();
                }).ToArray();
                Check.Equal(held[1], held[4]);
                fight.Encounter.Dispose();
            }
        }

        public static void TheCollectorLeavesAWorkingSpaceAloneWhileItIsInUse()
        {
            using (Encounter oni = Encounter.Load(Given.OniPath))
            using (var kept = new Fight(oni))
            {
                var dropped = new List<WeakReference>();
                Collected(() =>
                {
                    var other = new Fight(oni, new FightOptions { Shares = kept });
                    dropped.Add(new WeakReference(other));
                    dropped.Add(new WeakReference(new Server(other)));
                }, 3);
                Check.That(dropped.All(each => each.IsAlive), "they wait");
                dropped.ForEach(each => ((NativeObject)each.Target).Dispose());
            }
            Check.Equal(0, Blocks.Held());
        }

        public static void AFailedLoadHoldsNothing()
        {
            Check.Throws<LoadException>(() => Encounter.Parse("bossfight: 1\nactors: 3"));
            Check.Throws<LoadException>(() => new Replay(new byte[50]).Dispose());
            Check.Equal(0, Blocks.Held());
        }

        private static ActorId LeaveAnId(Fight fight)
        {
            ActorId guest = fight.Join();
            fight.Leave(guest);
            fight.Step();
            Check.That(fight.Join() != guest, "the next guest has another id");
            Check.Refused(ErrorCode.Actor, () => fight.Press(guest, "strike"));
            return guest;
        }

        private static void DisposeTwice(Fight fight, ActorId stale)
        {
            Check.That(Blocks.Held() > 0, "blocks are counted");
            foreach (NativeObject each in new NativeObject[] { fight.Encounter, fight, fight, fight.Encounter })
                each.Dispose();
            Check.Equal(0, Blocks.Held());
            Check.Throws<ObjectDisposedException>(fight.Step);
            Check.Throws<ObjectDisposedException>(() => fight.Press(stale, "strike"));
            Check.Throws<ObjectDisposedException>(() => fight.Observe());
            Check.Throws<ObjectDisposedException>(() => new Fight(fight.Encounter).Dispose());
        }

        private static NativeObject[] OneOfEach()
        {
            var link = new Link();
            var recorder = new Recorder(link.Fight, 1 << 18);
            var bot = new Bot(link.Fight.Encounter, BotKind.Perfect);
            while (link.Client.Observation == null)
                link.Tick();
            bot.Play(link.Fight, link.Player);
            link.Fight.Observe();
            var replay = new Replay(recorder.Save());
            return new NativeObject[]
            {
                link.Fight.Encounter, link.Fight, link.Server, link.Client, recorder, bot, replay, link.Fight.Clone(),
                new Client(link.Fight.Encounter), new Fight(link.Client.Encounter),
                new Fight(replay.Fight.Encounter), new Clock(60), new Ledger(),
                new Fight(link.Fight.Encounter, new FightOptions { Shares = link.Fight }),
            };
        }

        // On a thread of its own, since Mono keeps whatever an old word on a living stack points to.
        private static void Collected(Action action, int tries = 100)
        {
            Exception failure = null;
            var thread = new Thread(() =>
            {
                try
                {
                    action();
                }
                catch (Exception e)
                {
                    failure = e;
                }
            });
            thread.Start();
            thread.Join();
            Check.That(failure == null, "it runs: " + failure);
            for (int i = 0; i < tries && Blocks.Held() > 0; i++)
            {
                Thread.Sleep(i);
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
        }
    }
}
