using System.Linq;
using Bossfight.Importing;
using UnityEditor;
using UnityEngine;

namespace Bossfight.Tests
{
    public static class ImporterTests
    {
        public static void OnlyEncountersAreTakenFromTheTextImporter()
        {
            string[] files = { "oni.yaml", "flow.YML", "ci.yaml", "notes.txt" };
            string[] texts = { Set.Oni, "{\"bossfight\": 1}", "jobs:\n  bossfight: build\n", "bossfight: 1" };
            for (int i = 0; i < files.Length; i++)
            {
                Set.Write(files[i], texts[i]);
                Scene.Tell(new EncounterFinder { assetPath = files[i] }, "OnPreprocessAsset");
            }
            Check.Same(files.Take(2),
                files.Where(file => AssetDatabase.GetImporterOverride(file) == typeof(EncounterImporter)));
        }

        public static void IncludesArePackedInAndDependedOn()
        {
            Scene.Clear();
            Set.Write("Assets/Kits/my kit.yaml", "bossfight: 1\ninclude:\n  - ../oni.yaml\n");
            Set.Write("Assets/oni.yaml", Set.Oni);
            EncounterAsset asset = Set.Import("{bossfight: 1, title: Mine, include: [std/duel, ../Kits/my kit.yaml]}",
                "Assets/Bosses/a.yaml");
            Check.Same(new[] { "Assets/Kits/my kit.yaml", "Assets/oni.yaml" }, Project.Dependencies);
            using (Encounter packed = Encounter.FromBytes(asset.Bytes))
                Check.Equal("Mine Oni", packed.Title + " " + packed.Lookup("actors.oni.name"));
            Set.CheckConsole();
        }

        public static void APackedFileIsImportedAsTheSameEncounter()
        {
            byte[] packed = Set.Import(Set.Oni).Bytes;
            System.IO.File.WriteAllBytes(FileUtil.GetPhysicalPath("Assets/oni.bfe"), packed);
            var again = (EncounterAsset)Project.Import(new EncounterImporter(), "Assets/oni.bfe");
            using (Encounter first = Encounter.FromBytes(packed), second = Encounter.FromBytes(again.Bytes))
                Check.Equal(first.Info.Fingerprint, second.Info.Fingerprint);
        }

        public static void AFileMayIncludeAnyAssetAndNothingElse()
        {
            Set.Write("Packages/com.example.kit/oni.yaml", Set.Oni);
            Set.Write("UserSettings/oni.yaml", Set.Oni);
            Set.Write("../oni.yaml", Set.Oni);
            Scene.Clear();
            Set.Import("{bossfight: 1, include: [../Packages/com.example.kit/oni.yaml]}");
            Check.Same(new[] { "Packages/com.example.kit/oni.yaml" }, Project.Dependencies);
            Set.CheckConsole();
            foreach (string name in new[] { "../UserSettings/oni.yaml", "../../oni.yaml", Given.Scratch("oni.yaml") })
            {
                Scene.Clear();
                Set.Import($"{{bossfight: 1, include: ['{name}']}}");
                Check.Contains("Assets/fight.yaml:1:26: error: cannot include", Scene.Console.Single());
                Check.Equal(0, Project.Dependencies.Count);
            }
        }

        public static void TheManualsModPlaysAndStaysInItsFolder()
        {
            FightRunner runner = Set.Runner("{bossfight: 1, actors: {a: {at: [0, 0]}}}");
            Set.Write("Mods/ogre/parts/oni.yaml", Set.Oni);
            Set.Write("Mods/other/oni.yaml", Set.Oni);
            string path = FileUtil.GetPhysicalPath("Mods/ogre/boss.yaml");
            Set.Write(path, "{bossfight: 1, title: Ogre, include: [parts/oni.yaml]}");
            Mods.Play(runner, path);
            Scene.Run(0.1);
            Check.Equal("Ogre", runner.Encounter.Title);
            Set.Write(path, "{bossfight: 1, include: [../other/oni.yaml]}");
            Check.Contains("outside", Check.Throws<LoadException>(() => Mods.Play(runner, path)).Message);
            Set.CheckConsole();
        }

        public static void ErrorsAndWarningsReachTheConsoleWithTheirPlace()
        {
            Scene.Clear();
            Check.That(Set.Import("bossfight: 1\ninclude: [later.yaml, fight.yaml]") != null,
                "a broken file is still an asset");
            Check.Contains("Assets/fight.yaml:2:11: error: ",
                Scene.Console.First(line => line.StartsWith("error: ", System.StringComparison.Ordinal)));
            Check.Same(new[] { "Assets/later.yaml" }, Project.Dependencies);
            Scene.Clear();
            Check.That(Set.Import("bossfight: 1").Bytes.Length > 0, "one with a warning loads");
            Check.Equal("warning: ", Scene.Console.Single().Substring(0, 9));
        }
    }
}
