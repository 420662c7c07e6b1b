using System.IO;
using System.Linq;
using System.Threading;
using Bossfight.Editing;
using UnityEditor;
using UnityEditor.Animations;
using UnityEngine;

namespace Bossfight.Tests
{
    /// <summary>The drop-in components and the inspectors.</summary>
    public static class PartTests
    {
        private const string Den = @"bossfight: 1
include: [std/signals]
arena: {view: side, size: [20, 10, 20], solids: {from: [8, 8], to: [9, 9], kind: region, tags: [lava]}}
statuses: {quick: {haste: 2}}
projectiles: {bolt: {radius: 0.1, speed: 1, lifetime: 9s, meta: {color: '#0000ff'}}}
attacks:
  slam:
    {startup: 30, active: 10, recovery: 20, damage: 4, hitstop: 12, telegraph: marker,
     hitbox: {offset: [0, 1, 3], size: [2, 2, 4]}}
moves:
  storm: {steps: {fire: bolt, count: 5000, spread: 60}}
  roar: {steps: [{cue: roar}, {cue: aura, for: 10}, {wait: 20}]}
  stroll: {steps: {walk: [-6, 0, 0]}}
actors:
  player: {role: player, hp: 10, at: [3, 0, 0], body: {size: [1, 2, 1]}}
  boss:
    {role: boss, name: Ogre, hp: 10, at: [0, 0, 0], facing: 90, speed: 4, gravity: 20, body: {size: [2, 2, 2]},
     phases: [{}, {name: Angry, below: 60%}]}";

        private static readonly Vec3 Far = new Vec3(99, 99, 99);

        public static void Terrain2DIsJoinedClippedTaggedAndKeptUpToDate()
        {
            FightRunner runner = Flat(out FightActor boss);
            GameObject[] tiles = Enumerable.Range(-15, 30).Select(x => Set.Box2D(x + 0.5f, 0.5f, 1, 1)).ToArray();
            GameObject ledge = Set.Box2D(-5, 5, 2, 1), gate = Set.Box2D(7, 2, 1, 2), rock = new GameObject("rock");
            ledge.AddComponent<PlatformEffector2D>();
            ledge.GetComponent<Collider2D>().usedByEffector = true;
            gate.tag = "Gate";
            rock.transform.position = new Vector3(10, 6, 0);
            rock.AddComponent<CircleCollider2D>().radius = 1;
            Set.Box2D(0, 8, 1, 1).AddComponent<Rigidbody2D>();
            boss.startsHere = true;
            boss.transform.position = new Vector3(-2.5f, 4, 0);
            runner.gameObject.AddComponent<FightTerrain>();
            Scene.Run(1);
            TerrainPiece[] pieces = runner.Encounter.Terrain(Far * -1, Far);
            Check.Same(new[] { "Platform", "Region", "Solid", "Solid" },
                pieces.Where(piece => piece.Bottom < 4 || piece.Kind != TerrainKind.Solid).Select(piece =>
                    $"{piece.Kind}").OrderBy(kind => kind));
            Check.That(pieces.Length > 6 && pieces.All(piece => piece.B.X <= 10), "half of the rock is there");
            Check.That(runner.Encounter.TerrainTag(runner.Encounter.Name("Gate")) != 0, "the gate has its tag");
            Check.Equal("(-2.5, 1, 0)", $"{boss.Info.Position}");
            foreach (GameObject tile in tiles.Skip(10).Take(5))
                tile.SetActive(false);
            Scene.Run(0.7);
            Check.That(boss.Info.Position.Y < 0.5f, "it falls");
            Set.CheckConsole();
        }

        public static void A3DBossGoesRoundAThinWallUnderABridgeAndUpStairs()
        {
            FightRunner runner =
                Set.Runner(@"{bossfight: 1, arena: {size: [16, 6, 16]}, actors: {boss: {hp: 1, at: [-5, 0, -5],
                body: {radius: 0.4, height: 1.5}, speed: 6, gravity: 20,
                    intro: [{wait: 5}, {walk: [6.5, 1.25, -5]}]}}}");
            Set.Box3D(new Vector3(0, -0.5f, 0), new Vector3(40, 1, 40));
            for (int course = 0; course < 8; course++)
                Set.Box3D(new Vector3(-2.1f, course + 0.5f, -5), new Vector3(0.1f, 1, 6));
            Set.Box3D(new Vector3(-1, 3, 0), new Vector3(1, 0.25f, 40));
            for (int stair = 1; stair <= 5; stair++)
                Set.Box3D(new Vector3(6 + stair / 2f, stair / 8f, -5), new Vector3(8, stair / 4f, 3));
            runner.gameObject.AddComponent<FightTerrain>();
            Vec3[] way = Enumerable.Range(0, 240).Select(frame =>
            {
                Scene.Run(1 / 60.0);
                return runner.Observation.Actors[0].Position;
            }).ToArray();
            Check.Same(new[] { true },
                way.Where(at => at.X > -2.3f && at.X < -1.9f).Select(at => at.Z > -2).Distinct());
            Check.Equal("(6.5, 1.25, -5)", $"{way.Last()}");
        }

        public static void ARoomStartsOnEntryAndResetsForARetry()
        {
            FightRunner runner = Flat(out FightActor boss);
            FightActor player = Set.Actor("player", Set.Box2D(-15, 1, 1, 2), true);
            var door = new GameObject("door");
            FightRoom room = runner.gameObject.AddComponent<FightRoom>();
            room.doors = new[] { door };
            room.onEntered.AddListener(() => Debug.Log("entered"));
            room.onRestarted.AddListener(() => Debug.Log("restarted"));
            room.onCleared.AddListener(() => Debug.Log("cleared"));
            Scene.Run(0.5);
            Check.Equal("True False", $"{runner.Fight == null} {door.activeSelf}");
            player.transform.position = new Vector3(-7, 1, 0);
            Scene.Run(0.1);
            Check.Equal("True 4", $"{door.activeSelf} {Set.Count<BoxCollider2D>()}");
            Force(runner, boss, "stroll", 0.5);
            runner.Fight.Damage(player.Id, 10);
            Scene.Run(2);
            Check.Equal("(-15, 1, 0)", player.transform.position.Rounded());
            Check.Equal("(0, 1, 0)", boss.transform.position.Rounded());
            Check.Equal("False 2", $"{door.activeSelf} {Set.Count<BoxCollider2D>()}");
            player.transform.position = new Vector3(-7, 1, 0);
            Scene.Run(0.1);
            runner.Fight.Damage(boss.Id, 10);
            Scene.Run(2);
            Check.Equal("Cleared False", $"{room.State} {door.activeSelf}");
            Set.CheckConsole("entered", "restarted", "entered", "cleared");
        }

        public static void AFastBulletHitsOnceAndASwordOnceForEachSwing()
        {
            Flat(out FightActor boss);
            GameObject bullet = Set.Box2D(-5, 1, 0.2f, 0.2f);
            bullet.AddComponent<FightWeapon>().destroyOnHit = true;
            Scene.Run(0.1);
            bullet.transform.position = new Vector3(5, 1, 0);
            Scene.Run(0.1);
            Check.Equal("9 True", $"{boss.Info.Hp} {bullet == null}");

            FightRunner runner = Set.Runner(Den.Replace("view: side", "view: top"));
            GameObject sword = Set.Box3D(new Vector3(2.5f, 1.9f, 0.9f), new Vector3(4, 0.1f, 0.1f));
            FightWeapon weapon = sword.AddComponent<FightWeapon>();
            weapon.attack = "slam";
            weapon.damage = -1;
            foreach (bool isOn in new[] { true, true, false, true })
            {
                sword.GetComponent<Collider>().enabled = isOn;
                Scene.Run(0.3);
            }
            Check.Same(new[] { 2.0, 10 }, runner.Observation.Actors.Select(actor => actor.Hp).OrderBy(hp => hp));
            Set.CheckConsole();
        }

        public static void TheGamesOwnHealthHasTheLastWord()
        {
            FightRunner runner = Flat(out FightActor boss);
            FightActor player = Set.Actor("player", Set.Box2D(3, 1, 1, 2), true);
            FightHurtbox hurtbox = player.gameObject.AddComponent<FightHurtbox>();
            float health = 8;
            hurtbox.gameKeepsHealth = true;
            hurtbox.SetHealth(health);
            hurtbox.onDamage.AddListener(amount => hurtbox.SetHealth(health -= amount - 1));
            Scene.Run(0.1);
            Force(runner, boss, "slam", 1.5);
            Check.Equal("5 5", $"{health} {player.Info.Hp}");
            FightHurtbox plain = boss.gameObject.AddComponent<FightHurtbox>();
            plain.onDamage.AddListener(amount => Debug.Log(amount));
            plain.SetHealth(9);
            Scene.Run(0.1);
            plain.TakeHit(3);
            Scene.Run(0.1);
            hurtbox.SetHealth(0);
            Scene.Run(0.1);
            Check.Equal(FightResult.Defeat, runner.Fight.Result);
            Set.CheckConsole("3");
        }

        public static void AStateIsStretchedToTheFrameDataAndHonoursHitstopAndHaste()
        {
            FightRunner runner = Flat(out FightActor boss);
            Animator animator = boss.gameObject.AddComponent<Animator>();
            animator.States = new[] { "idle", "walk", "Swing" };
            boss.gameObject.AddComponent<FightAnimator>().clips =
                new[] { new FightAnimator.Clip { name = "slam", state = "Swing", active = new Vector2(0.2f, 0.7f) } };
            Scene.Run(0.1);
            Check.Equal("idle", animator.Playing);
            Force(runner, boss, "slam", 0.25);
            Check.Near(0.1, animator.Share, 0.015);
            Scene.Run(0.3);
            float held = animator.Share;
            Scene.Run(0.1);
            Check.Equal($"Swing {held} 0", $"{animator.Playing} {animator.Share} {animator.speed}");
            Check.Near(0.25, held);
            runner.Fight.ApplyStatus(boss.Id, runner.Encounter.Name("quick"));
            Force(runner, boss, "stroll", 0.4);
            Check.Equal("walk 2", $"{animator.Playing} {animator.speed}");
        }

        public static void AWarningCoversWhatTheAttackWillHit()
        {
            FightRunner runner = Flat(out FightActor boss);
            runner.gameObject.AddComponent<FightWarnings>().drawsRings = false;
            Scene.Run(0.1);
            Force(runner, boss, "slam", 0.2);
            Mesh mesh = Scene.Components.OfType<MeshFilter>().Single().sharedMesh;
            Check.Same(new[] { "(1, 0, 0)", "(1, 2, 0)", "(5, 0, 0)", "(5, 2, 0)" },
                mesh.vertices.Select(Set.Rounded).Distinct().OrderBy(corner => corner));
            Check.Near(0x99 / 255.0, mesh.colors[0].g);
            Scene.Run(2);
            Check.Equal(0, mesh.vertices.Length);
        }

        public static void FiveThousandBulletsAreOneMesh()
        {
            FightRunner runner = Flat(out FightActor boss);
            runner.gameObject.AddComponent<FightBullets>().size = 1;
            Scene.Run(0.1);
            Force(runner, boss, "storm", 0.1);
            Mesh mesh = Scene.Components.OfType<MeshFilter>().Single().sharedMesh;
            Check.Equal("30000 1", $"{mesh.triangles.Length} {mesh.colors[0].b}");
            Vector3 center = (mesh.vertices[4 * 77] + mesh.vertices[4 * 77 + 2]) * 0.5f;
            Check.Near(0, (center - runner.ToScene(runner.Observation.Projectiles[77].Position)).magnitude, 0.02);
            Check.Near(0.2, (mesh.vertices[1] - mesh.vertices[0]).magnitude);
        }

        public static void CuesPlaySoundsAndPrefabs()
        {
            FightRunner runner = Flat(out FightActor boss);
            var sparks = new GameObject("sparks");
            runner.gameObject.AddComponent<FightEffects>().effects = new[]
            {
                new FightEffects.Effect { name = "roar", sound = new AudioClip { name = "growl" }, prefab = sparks },
                new FightEffects.Effect { name = "aura", prefab = sparks },
            };
            System.Func<int> copies = () => Scene.Components.Count(each => each.gameObject.name == "sparks(Clone)");
            Scene.Run(0.1);
            Force(runner, boss, "roar", 0.1);
            Check.Equal(2, copies());
            Scene.Run(0.5);
            Check.Equal(1, copies());
            Scene.Run(2);
            Check.Equal(0, copies());
            Set.CheckConsole("growl at 0");
        }

        public static void ABarFollowsTheBossThroughItsPhases()
        {
            FightRunner runner = Flat(out FightActor boss);
            FightBar bar = runner.gameObject.AddComponent<FightBar>();
            Scene.Run(0.1);
            Check.That(Scene.Fills.Any(fill => fill.Value.xMin == 549 && fill.Value.width == 2), "a notch is at 60%");
            runner.Fight.Damage(boss.Id, 5);
            Scene.Run(0.1);
            Check.Equal("Ogre: Angry 250",
                $"{Scene.Label} {Scene.Fills.First(fill => fill.Key.Equals(bar.fillColor)).Value.width}");
            runner.Stop();
            Scene.Run(0.1);
            Check.Equal(0, Scene.Fills.Count);
        }

        public static void AResetSendsABossBackToWhereTheSceneHadIt()
        {
            FightRunner runner =
                Flat(out FightActor boss, Den.Replace("moves:", "moves:\n  again: {steps: {reset: true}}"));
            foreach (bool ownController in new[] { false, true })
            {
                boss.startsHere = true;
                boss.ownController = ownController;
                boss.transform.position = new Vector3(-2.5f, 1, 0);
                runner.Restart();
                Scene.Run(0.1);
                Force(runner, boss, "stroll", 0.5);
                Check.That(boss.Info.Position.X < -3, "it walks away");
                Force(runner, boss, "again", 0.2);
                Check.Equal("-2.5 -2.5", $"{boss.Info.Position.X} {boss.transform.position.x}");
            }
            Set.CheckConsole();
        }

        public static void TheButtonsJudgeAndSaveTheRealRoom()
        {
            FightRunner runner = Flat(out FightActor boss, Den.Replace("name: Ogre,", "name: Ogre, loop: [slam],"));
            Scene.IsPlaying = false;
            Set.Box2D(0, -0.25f, 8, 0.5f);
            boss.startsHere = true;
            boss.transform.position = new Vector3(-2, 1, 0);
            runner.gameObject.AddComponent<FightTerrain>();
            var editor = new FightRunnerEditor { target = runner };
            Click(editor, "Check");
            Check.Contains("stroll", Inspector.Help);
            for (Click(editor, "Prove"); editor.RequiresConstantRepaint();)
                Thread.Sleep(10);
            Click(editor, "Save Room File");
            Check.Contains("Unfair. ", Inspector.Help);
            string path = FileUtil.GetPhysicalPath("Assets/fight.room.yaml");
            var saved = new Fight(Encounter.Load(path));
            Check.Equal("2 (-2, 0, 0)",
                $"{saved.Encounter.Terrain(Far * -1, Far).Length} {saved.GetActor(saved.FindActor("boss")).Position}");
            File.WriteAllText(path, "my own notes");
            Click(editor, "Save Room File");
            Check.Equal("my own notes", File.ReadAllText(path));
            File.Delete(path);
            Set.CheckConsole("import Assets/fight.room.yaml",
                "error: Assets/fight.room.yaml is not a saved room, so it is left as it is.");
        }

        public static void ThePreviewPosesTheActorAndDrawsTheHitboxWhereItLooks()
        {
            Flat(out FightActor boss);
            Scene.IsPlaying = false;
            boss.transform.position = new Vector3(40, 1, 0);
            boss.gameObject.AddComponent<SpriteRenderer>().flipX = true;
            var state =
                new AnimatorState { name = "attack", motion = new AnimationClip { name = "swing", length = 6 } };
            var machine = new AnimatorStateMachine { states = new[] { new ChildAnimatorState { state = state } } };
            boss.gameObject.AddComponent<Animator>().runtimeAnimatorController =
                new AnimatorController { layers = new[] { new AnimatorControllerLayer { stateMachine = machine } } };
            var editor = new FightAnimatorEditor { target = boss.gameObject.AddComponent<FightAnimator>() };
            Inspector.Choice = "slam";
            Inspector.Slide = 30;
            editor.OnInspectorGUI();
            editor.OnInspectorGUI();
            Scene.Tell(editor, "OnSceneGUI");
            float[] across =
                Scene.LineEnds.Where(end => end.Key.Equals(Color.red)).Select(end => end.Value.x).ToArray();
            Check.Equal("swing 3.10 35 39", $"{Inspector.Pose} {across.Min():0} {across.Max():0}");
            Scene.Tell(editor, "OnDisable");
            Check.Equal(null, Inspector.Pose);
            Set.CheckConsole();
        }

        private static FightRunner Flat(out FightActor boss, string file = Den)
        {
            FightRunner runner = Set.Runner(file, each => each.scene = SceneKind.Scene2D);
            runner.capsules = false;
            boss = Set.Actor("boss", Set.Box2D(0, 1, 2, 2), false);
            return runner;
        }

        private static void Force(FightRunner runner, FightActor actor, string move, double seconds)
        {
            runner.Fight.Force(actor.Id, runner.Encounter.Name(move));
            Scene.Run(seconds);
        }

        private static void Click(Editor editor, string button)
        {
            Scene.Clicks.Add(button);
            editor.OnInspectorGUI();
        }
    }
}
