using System;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace Bossfight.Tests
{
    /// <summary>2D scenes, rigid bodies and smooth motion.</summary>
    public static class MotionTests
    {
        public static void ASideViewFlipsASpriteAndKeepsItsSortingDepth()
        {
            FightRunner runner = Set.Runner(Ogre("side", "{walk: [3, 0]}, {walk: [-9, 0]}"));
            GameObject ogre = Set.Box2D(0, 1, 1, 2);
            ogre.transform.position += new Vector3(0, 0, 7);
            SpriteRenderer sprite = ogre.AddComponent<SpriteRenderer>();
            Set.Actor("ogre", ogre, false);
            runner.Restart();
            Scene.Run(0.25);
            Check.Equal(false, sprite.flipX);
            Scene.Run(4);
            Check.Equal("True 0 (-9, 1, 7)",
                $"{sprite.flipX} {ogre.transform.eulerAngles.y} {ogre.transform.position.Rounded()}");
        }

        public static void FromAboveA2DSceneIsInTheXYPlane()
        {
            FightRunner runner = Set.Runner(Ogre("top", "{walk: [0, 6]}"), each => each.unitScale = 2);
            FightActor ogre = Set.Actor("ogre", Set.Box2D(0, 0, 1, 3), false);
            ogre.turning = Turning.Rotate;
            ogre.hurtboxes = new[] { new FightActor.Hurtbox { collider2D = ogre.GetComponent<Collider2D>() } };
            runner.Restart();
            Scene.Run(2);
            Check.Equal("(0, 12, 0) 90", $"{ogre.transform.position.Rounded()} {ogre.transform.eulerAngles.z}");
            Shape hurtbox = runner.Observation.Areas.Single().Shape;
            Check.Equal("(0, 1, 6) (0.5, 2, 1.5)", $"{hurtbox.Center} {hurtbox.Size}");
            Check.Equal("(1, 0, 2)", $"{runner.ToFight(new Vector3(2, 4, 9))}");
            Set.CheckConsole();
        }

        public static void APlayerLooksTheWayThatItsSpriteIsMirrored()
        {
            FightRunner runner = Set.Runner(Ogre("side", ""), each => each.scene = SceneKind.Scene2D);
            FightActor ogre = Set.Actor("ogre", Set.Box2D(0, 1, 1, 2), true);
            SpriteRenderer sprite = ogre.gameObject.AddComponent<SpriteRenderer>();
            Action[] changes =
            {
                () => sprite.flipX = true,
                () => ogre.transform.localScale = new Vector3(-1, 1, 1),
                () => ogre.transform.rotation = Quaternion.Euler(0, 180, 0),
                () => ogre.modelReversed = true,
            };
            Check.Same(new[] { 270f, 90, 270, 90 }, changes.Select(change =>
            {
                change();
                Scene.Run(0.1);
                return runner.Observation.Actors[0].Facing;
            }));
        }

        public static void ARigidBodyIsMovedEvenlyByPhysicsAndAWallStopsIt()
        {
            foreach (bool is2D in new[] { true, false })
            {
                FightRunner runner = Set.Runner(Ogre("side", "{steer: [14, 0]}"));
                GameObject body = is2D ? Set.Box2D(0, 1, 1, 2) : Set.Box3D(Vector3.up, new Vector3(1, 2, 1));
                Component rigid = is2D ? body.AddComponent<Rigidbody2D>() : (Component)body.AddComponent<Rigidbody>();
                GameObject wall = is2D ? Set.Box2D(7, 1, 1, 9) : Set.Box3D(new Vector3(7, 1, 0), new Vector3(1, 9, 9));
                Set.Actor("ogre", rigid.gameObject, true);
                runner.Restart();
                Scene.Run(0.2, 50);
                Scene.TransformWrites = 0;
                CheckEven(body.transform, 50);
                Scene.Run(1, 50);
                Check.Near(wall.transform.position.x - 1, body.transform.position.x, 0.03);
                Check.Equal(0, Scene.TransformWrites);
                Set.CheckConsole();
            }
        }

        public static void ARigidBodyFallsThroughNoFloorAndRisesThroughAOneWayOne()
        {
            FightRunner runner = Set.Runner(Ogre("side", "{wait: 1s}, {launch: 15}, {wait: 9s}", "gravity: 20"));
            Set.Box2D(0, -0.5f, 30, 1);
            GameObject ledge = Set.Box2D(0, 4, 4, 0.2f), body = Set.Box2D(0, 2, 1, 2);
            ledge.AddComponent<PlatformEffector2D>();
            ledge.GetComponent<Collider2D>().usedByEffector = true;
            body.AddComponent<Rigidbody2D>();
            FightActor ogre = Set.Actor("ogre", body, true);
            runner.Restart();
            Scene.Run(0.9);
            Check.Near(1, body.transform.position.y, 0.07);
            Scene.Run(2);
            Check.Near(5.1, body.transform.position.y, 0.07);
            Check.Equal(true, ogre.Info.Grounded);
            ledge.SetActive(false);
            Scene.Run(1);
            Check.Near(1, body.transform.position.y, 0.07);
        }

        public static void EveryBodyMovesEvenlyAtAnyFrameRateInEitherUpdate()
        {
            foreach (bool useFixedUpdate in new[] { false, true })
            {
                foreach (bool ownController in new[] { false, true })
                {
                    Set.Runner(Ogre("top", "{walk: [14, 0]}"), each => each.useFixedUpdate = useFixedUpdate);
                    FightActor ogre = Set.Actor("ogre", Vector3.up, ownController);
                    Scene.Run(0.25, 144);
                    CheckEven(ogre.transform, 144);
                }
            }
        }

        public static void ATeleportIsNotSmoothed()
        {
            FightRunner runner =
                Set.Runner(Ogre("top", "{wait: 10}, {go: [9, 0]}, {wait: 9s}"), each => each.useFixedUpdate = true);
            FightActor ogre = Set.Actor("ogre", Vector3.up, false);
            var places = Enumerable.Range(0, 60).Select(frame =>
            {
                Scene.Run(1 / 144.0, 144);
                return ogre.transform.position.x;
            });
            Check.Same(new[] { 0f, 9 }, places.Distinct());
            Check.Equal(FightResult.Running, runner.Fight.Result);
        }

        public static void ACapsuleHasAMaterialThatAnyPipelineDraws()
        {
            FightRunner runner = Set.Runner(Set.Oni);
            GraphicsSettings.currentRenderPipeline = new RenderPipelineAsset();
            Scene.Run(0.1);
            Check.Equal("Sprites/Default", runner.ActorOf(runner.Player).GetComponent<Renderer>().material.shader.name);
        }

        private static string Ogre(string view, string steps, string more = "") =>
            $"{{bossfight: 1, arena: {{view: {view}, size: [30, 20, 30]}}, actors: {{ogre: {{hp: 1, at: [0, 0], " +
            $"speed: 6, body: {{size: [1, 2, 1]}}, intro: [{steps}], {more}}}}}}}";

        private static void CheckEven(Transform body, int framesASecond)
        {
            for (int frame = 0; frame < 20; frame++)
            {
                float before = body.position.x;
                Scene.Run(1.0 / framesASecond, framesASecond);
                Check.Near(6, (body.position.x - before) * framesASecond, 0.02);
            }
        }
    }
}
