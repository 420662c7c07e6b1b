using System;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace Bossfight.Tests
{
    /// <summary>What the components allocate on each frame, and what runners share.</summary>
    public static class MemoryTests
    {
        public static void FramesOfFiveThousandBulletsAllocateNothing()
        {
            foreach (SceneKind kind in new[] { SceneKind.Scene2D, SceneKind.Scene3D })
            {
                string crowd = File.ReadAllText(Given.Source("tests/bench/arenas/crowd.yaml"));
                FightRunner runner = Set.Runner(crowd, each => each.scene = kind);
                Check.AllocatesNothing(() => { }, FramesWithEveryView(runner, 105));
                int corners = Scene.Components.OfType<MeshFilter>().Max(each => each.sharedMesh.vertices.Length);
                Check.That(corners >= 4 * 4950, "they are drawn");
                Set.CheckConsole();
            }
        }

        public static void FramesOfWarningsAndABarAllocateNothing()
        {
            FightRunner runner = Set.Runner(@"bossfight: 1
include: [std/signals]
arena: {size: [40, 10, 40], solids: {from: [-2, 0, 2], to: [2, 0.2, 4]}}
attacks: {slam: {startup: 30, recovery: 20, damage: 1, telegraph: marker, hitbox: {offset: [0, 1, 3], radius: 1}}}
actors:
  player: {role: player, hp: 10, at: [9, 0, 9]}
  boss: {role: boss, hp: 10, at: [0, 0, 0], loop: [slam], phases: [{name: Calm}, {below: 60%}]}");
            Check.AllocatesNothing(() => { }, FramesWithEveryView(runner, 60));
            Check.That(Scene.Components.OfType<MeshFilter>().Single().sharedMesh.vertices.Length > 0, "it warns");
            Check.Contains("Calm", Scene.Label);
            Set.CheckConsole();
        }

        public static void RunnersThatShareMemoryPlayAsAlone()
        {
            FightRunner alone = Set.Runner(Set.Oni);
            FightRunner first = Beside(alone, each => each.sharesMemory = true);
            FightRunner second = Beside(alone, each => each.sharesMemory = true);
            FightRunner third = Beside(alone, each => each.sharesMemory = true);
            FightRunner roomy = Beside(alone, each => { each.sharesMemory = true; each.extraSpawned = 1; });
            Check.Same(new[] { false, true, true, false },
                new[] { alone, second, third, roomy }.Select(each => each.Encounter == first.Encounter));
            Scene.Run(1);
            first.enabled = false;
            third.SetLevel(new[] { "title=Another" });
            Scene.Run(1);
            Check.Equal($"{alone.Fight.Tick} {alone.Fight.Hash}", $"{second.Fight.Tick} {second.Fight.Hash}");
            Check.Equal("Another", third.Encounter.Title);
            Check.Equal(alone.Encounter.Lookup("title"), second.Encounter.Lookup("title"));
            first.enabled = true;
            Check.That(first.Encounter == second.Encounter, "it shares again");
            Set.CheckConsole();
        }

        internal static FightRunner Beside(FightRunner other, Action<FightRunner> inspect) =>
            Set.Add<FightRunner>(new GameObject("fight"), runner =>
            {
                runner.encounter = other.encounter;
                inspect(runner);
            });

        // Scene.Run allocates as it finds whom to tell, so this finds them once.
        private static Action FramesWithEveryView(FightRunner runner, int count)
        {
            runner.gameObject.AddComponent<FightBullets>();
            runner.gameObject.AddComponent<FightWarnings>();
            runner.gameObject.AddComponent<FightEffects>();
            runner.gameObject.AddComponent<FightBar>();
            Scene.Run(0.1);
            Action[] messages = (
                from message in new[] { "FixedUpdate", "Update", "LateUpdate", "OnGUI" }
                from each in Scene.Components.OfType<Behaviour>()
                let method = each.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)
                where method != null
                select (Action)method.CreateDelegate(typeof(Action), each)).ToArray();
            return () =>
            {
                for (int frame = 0; frame < count; frame++)
                {
                    Scene.Now += 1.0 / 60;
                    Scene.Fills.Clear();
                    foreach (Action message in messages)
                        message();
                }
            };
        }
    }
}
