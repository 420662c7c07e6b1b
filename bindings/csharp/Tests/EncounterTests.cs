using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Bossfight.Tests
{
    public static class EncounterTests
    {
        public static void ItReadsTheFile()
        {
            using (Encounter oni = Encounter.Load(Given.OniPath))
            {
                Check.Equal("Oni 60 (30, 5, 30)", $"{oni.Title} {oni.Info.TickRate} {oni.Info.ArenaSize}");
                AttackInfo heavy = oni.Attacks().Single(attack => attack.Id == oni.Name("oni_heavy_strike"));
                Check.Equal("Crushing Blow True 45",
                    $"{oni.Text(heavy.Name)} {heavy.Startup.Known} {heavy.Startup.Least}");
                Check.Equal("▲", oni.Lookup("actors.oni.phases.0.meta.icon"));
                Check.Equal(null, oni.Lookup("actors.nobody"));
                Check.Equal(3, oni.Count("actors.oni.phases"));
                Check.Same(new[] { "combo", "counter_stance" }, oni.Keys("moves"));
                Check.Equal(NameId.None, oni.Find("dance"));
                Check.Contains("'dance'", Check.Throws<BossfightException>(() => oni.Name("dance")).Message);
                Check.Equal("", oni.Text((NameId)uint.MaxValue));
            }
        }

        public static void AnEmptyWordDoesNotHideTheRest()
        {
            using (Encounter file =
                Encounter.Parse("{bossfight: 1, title: '', actors: {scout: {name: '', at: [0, 0]}, z: {name: 鬼}}}"))
                Check.Equal("鬼", file.Text(file.Name("鬼")));
        }

        public static void OverridesAndPackingKeepTheContent()
        {
            var quick = new LoadOptions { Overrides = { "attacks.oni_heavy_strike.startup=30", "title=Quick" } };
            using (Encounter oni = Encounter.Load(Given.OniPath, quick))
            using (Encounter packed = Encounter.FromBytes(oni.Pack()))
            using (Encounter alone = packed.StandAlone())
            {
                Check.Equal(oni.Info.Fingerprint, packed.Info.Fingerprint);
                Check.Equal("Quick 30", alone.Title + " " + alone.Lookup("attacks.oni_heavy_strike.startup"));
            }
        }

        public static void ABadFileThrowsWithItsPlace()
        {
            string path = Given.Scratch("tèst.yaml");
            File.WriteAllText(path, "bossfight: 1\nattacks:\n  slam: {statup: 3}\n");
            var e = Check.Throws<LoadException>(() => Encounter.Load(path));
            Check.Equal($"{path} 3 10", $"{e.File} {e.Line} {e.Column}");
            Check.Contains(path + ":3:10: error: ", e.Message);
            Check.Contains("startup", e.Diagnostics.First(each => each.Problem == ProblemKind.UnknownKey).Message);
        }

        public static void WhatIsNoFileAtAllThrows()
        {
            Check.Equal(ProblemKind.File, ProblemOf(() => Encounter.Load(Given.Scratch("absent.yaml"))));
            Check.That(ProblemOf(() => Encounter.Parse("")) != ProblemKind.Usage, "an empty file is the file's fault");
            using (Encounter oni = Encounter.Load(Given.OniPath))
                Check.Equal(ProblemKind.Damaged, ProblemOf(() => Encounter.FromBytes(oni.Pack().Take(100).ToArray())));
            Check.Throws<ArgumentNullException>(() => Encounter.Load(null));
            Check.Throws<ArgumentNullException>(() => Encounter.FromBytes(null));
            Check.Throws<ArgumentNullException>(() =>
                Encounter.Parse("", "a", new LoadOptions { Overrides = { null } }));
            Check.Throws<ArgumentException>(() => Encounter.Load(Given.OniPath + "\0.txt"));
        }

        public static void IncludesStayInTheRoot()
        {
            string mods = Given.Scratch("mods"), mod = mods + "/a/boss.yaml";
            Directory.CreateDirectory(mods + "/a");
            File.Copy(Given.OniPath, mods + "/common.yaml");
            File.Copy(Given.OniPath, Given.Scratch("secret.yaml"));
            var wide = new LoadOptions { Root = mods };
            foreach (string name in new[] { "../../secret.yaml", Given.Scratch("secret.yaml"), "../common.yaml" })
            {
                File.WriteAllText(mod, $"{{bossfight: 1, include: ['{name}']}}");
                Check.Contains("outside", Check.Throws<LoadException>(() => Encounter.Load(mod)).Message);
                Check.Equal(ProblemKind.File, ProblemOf(() => Encounter.Parse(File.ReadAllText(mod), mod, wide)));
                if (name == "../common.yaml")
                    Check.Equal("Oni", Encounter.Load(mod, wide).Lookup("actors.oni.name"));
                else
                    Check.Contains("outside", Check.Throws<LoadException>(() => Encounter.Load(mod, wide)).Message);
            }
        }

        public static void AFileWithWarningsLoadsAndKeepsThem()
        {
            using (Encounter empty = Encounter.Parse("bossfight: 1", "empty.yaml"))
                Check.Contains("empty.yaml:1:1: warning: ", empty.Warnings.Single().ToString());
        }

        public static void TheLibraryDescribesItself()
        {
            Check.Equal(Library.BindingVersion, Library.NativeVersion);
            Check.Equal(File.ReadAllText(Given.Source("lib/std/duel.yaml")), Library.Kits()["std/duel"]);
            Check.That(Library.Schema().TrimEnd().EndsWith('}'), "the schema is whole");
        }

        private static ProblemKind ProblemOf(Action load) => Check.Throws<LoadException>(load).Diagnostics[0].Problem;
    }

    /// <summary>Run with a library of a later minor version.</summary>
    public static class LaterLibraryTests
    {
        public static void ItIsAccepted()
        {
            Library.Require();
            Check.Equal(new Version(1, 99, 2), Library.NativeVersion);
        }

        public static void UnknownEventsAndValuesPass()
        {
            var fight = new Fight(Encounter.Load(Given.OniPath));
            var seen = new List<string>();
            var kept = new EventList();
            var on = new EventDispatcher();
            on.Any += e => seen.Add($"{e.Type} {kept.ShapesOf(e).Length + kept.ValuesOf(e).Length}");
            on.Hit += e => seen.Add($"{e.Outcome} {e.Reason}");
            on.Ended += e => seen.Add($"{e.Result}");
            fight.Step();
            kept.AddRange(fight.Events);
            on.Dispatch(kept);
            Check.Same(new[] { "99 0", "Hit 0", "99 99", "FightEnd 0", "99" }, seen);
            Check.That(kept.KeyOf(0) != kept.KeyOf(1), "they have keys");
        }
    }

    /// <summary>Run with no library, and with one of another version.</summary>
    public static class WrongLibraryTests
    {
        public static void EveryWayInSaysWhatIsWrong()
        {
            Action[] ways =
            {
                () => Encounter.Load(Given.OniPath),
                () => Encounter.Parse("bossfight: 1"),
                () => new Clock(60).Dispose(),
                () => new Ledger().Dispose(),
                () => new Client().Dispose(),
                () => new Replay(new byte[4]).Dispose(),
                () => Replay.Detect(new byte[4]),
                () => Axes.For(AxesKind.Unity),
                () => default(Shape).Touches(default(Vec3), 1),
                () => Library.Kits(),
                () => Library.Schema(),
            };
            foreach (Action way in ways)
                Check.Contains(Environment.GetEnvironmentVariable("BOSSFIGHT_COMPLAINT"),
                    Check.Throws<NativeLibraryException>(way).Message);
        }
    }
}
