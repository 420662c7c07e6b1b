using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Bossfight
{
    /// <summary>
    /// Gives the fight the scene's own walls, floors and platforms: the static colliders within the file's arena.
    /// An object's tag becomes its terrain's.
    /// </summary>
    [AddComponentMenu("Bossfight/Fight Terrain"), RequireComponent(typeof(FightRunner)), DisallowMultipleComponent]
    public sealed class FightTerrain : MonoBehaviour
    {
        private const int CircleCorners = 16;

        [Tooltip("The layers that count as terrain.")]
        public LayerMask layers = ~0;
        [Tooltip("In 3D, the side of the squares in which the scene is measured.")]
        public float cellSize = 0.5f;
        [Tooltip("Seconds between looks for a change in the scene. With 0, call Refresh yourself.")]
        public float checkInterval = 0.25f;

        [NonSerialized] private int fingerprint;
        [NonSerialized] private double nextCheck;

        private FightRunner Runner => GetComponent<FightRunner>();

        /// <summary>Reads the scene now. A running fight takes it up before its next tick.</summary>
        public void Refresh()
        {
            Encounter file = Runner.File;
            if (file == null)
                return;
            Runner.SetLevel(Read(file).Overrides());
            fingerprint = Fingerprint(file);
        }

        /// <summary>The terrain, and each actor that starts where the scene has it.</summary>
        internal Level ReadRoom(Encounter file)
        {
            Level level = Read(file);
            SceneSpace space = Runner.SpaceFor(file);
            foreach (FightActor actor in Runner.SceneActors().Where(each => each.ownController || each.startsHere))
                level.AddStart(file, actor.kind, space.ToFight(actor.FeetIn(space).ToVec3()));
            return level;
        }

        private static bool IsScenery(Collider each) => !each.isTrigger && each.attachedRigidbody == null &&
            !(each is CharacterController) && each.GetComponentInParent<FightActor>() == null;

        private static bool IsScenery(Collider2D each) =>
            !each.isTrigger && each.GetComponentInParent<FightActor>() == null &&
            (each.attachedRigidbody == null || each.attachedRigidbody.bodyType == RigidbodyType2D.Static);

        private static string TraitsOf(Component collider) =>
            collider.CompareTag("Untagged") ? "" : $", tags: [{Solids.Quoted(collider.tag)}]";

        // In the plane of the view. A floor whose top is level with the fight's origin lies just under the arena.
        private static void GetReach(Encounter file, out Vec3 low, out Vec3 high)
        {
            Vec3 size = file.Info.ArenaSize;
            bool isSideView = file.Info.View == ViewKind.Side;
            low = new Vec3(-size.X / 2, isSideView ? -size.Y / 16 : -size.Z / 2, 0);
            high = new Vec3(size.X / 2, isSideView ? size.Y : size.Z / 2, 0);
        }

        // Each is convex, or a line.
        private static IEnumerable<IEnumerable<Vector2>> OutlinesOf(PhysicsShape2D shape, List<Vector2> points)
        {
            if (shape.shapeType == PhysicsShapeType2D.Edges)
                return points.Skip(1).Select((end, index) => new[] { points[index], end });
            if (shape.radius <= 0 || shape.shapeType == PhysicsShapeType2D.Polygon)
                return new[] { points };
            List<Vec3> rim = points.SelectMany(point => Enumerable.Range(0, CircleCorners).Select(corner =>
                Footprint.OnRim(new Vec3(point.x, point.y, 0), shape.radius, 360f * corner / CircleCorners))).ToList();
            return new[] { Footprint.Hull(rim).Select(point => new Vector2(point.X, point.Y)) };
        }

        private void Start() => Refresh();

        private void Update()
        {
            if (checkInterval <= 0 || Time.timeAsDouble < nextCheck || Runner.Fight == null || Runner.File == null)
                return;
            nextCheck = Time.timeAsDouble + checkInterval;
            if (Fingerprint(Runner.File) != fingerprint)
                Refresh();
        }

        private Level Read(Encounter file)
        {
            SceneSpace space = Runner.SpaceFor(file);
            var solids = new Solids();
            if (space.Is2D)
            {
                Physics2D.SyncTransforms();
                foreach (Collider2D each in Scenery2D(file, space).Where(each => space.IsSideView || !each.IsOneWay()))
                    AddCollider(each, file, space, solids);
            }
            else
            {
                Physics.SyncTransforms();
                Survey.Ray ray = (Vec3 from, Vec3 to, out Vec3 point, out string traits) =>
                    Cast(space, from, to, out point, out traits);
                new Survey(file.Info, cellSize / space.Axes.Scale, ray).AddTo(solids);
            }
            return new Level(file, solids, space.IsFloorPlan);
        }

        private IEnumerable<Collider2D> Scenery2D(Encounter file, SceneSpace space)
        {
            GetReach(file, out Vec3 low, out Vec3 high);
            return Physics2D.OverlapAreaAll(space.Axes.Point(AxesWay.ToHost, low).ToUnity(),
                space.Axes.Point(AxesWay.ToHost, high).ToUnity(), layers).Where(IsScenery);
        }

        private static void AddCollider(Collider2D collider, Encounter file, SceneSpace space, Solids solids)
        {
            GetReach(file, out Vec3 low, out Vec3 high);
            string traits = TraitsOf(collider) + (collider.IsOneWay() ? ", kind: platform" : "");
            var group = new PhysicsShapeGroup2D();
            var points = new List<Vector2>();
            for (int i = 0, count = collider.GetShapes(group); i < count; i++)
            {
                group.GetShapeVertices(i, points);
                foreach (IEnumerable<Vector2> outline in OutlinesOf(group.GetShape(i), points))
                {
                    List<Vec3> corners = outline.Select(point => group.localToWorldMatrix.MultiplyPoint3x4(point))
                        .Select(point => space.Axes.Point(AxesWay.ToFight, point.ToVec3())).ToList();
                    List<Vec3> inside = Footprint.Hull(Footprint.Clip(corners, low, high));
                    // A polygon that only touches the arena's edge leaves a line.
                    if (inside.Count > 2 || corners.Count == 2)
                        solids.AddOutline(inside, traits);
                }
            }
        }

        private bool Cast(SceneSpace space, Vec3 from, Vec3 to, out Vec3 point, out string traits)
        {
            Vector3 start = space.ToScene(from).ToUnity(), way = space.ToScene(to).ToUnity() - start;
            RaycastHit first = Physics.RaycastAll(start, way, way.magnitude, layers, QueryTriggerInteraction.Ignore)
                .Where(hit => IsScenery(hit.collider)).OrderBy(hit => hit.distance).FirstOrDefault();
            point = space.ToFight(first.point.ToVec3());
            traits = first.collider != null ? TraitsOf(first.collider) : "";
            return first.collider != null;
        }

        // A sum, since physics lists colliders in no set order.
        private int Fingerprint(Encounter file)
        {
            SceneSpace space = Runner.SpaceFor(file);
            IEnumerable<int> hashes;
            if (space.Is2D)
            {
                hashes = Scenery2D(file, space).Select(each => HashCode.Combine(each.bounds, each.GetShapeHash()));
            }
            else
            {
                Vec3 size = file.Info.ArenaSize;
                Vector3 center = space.ToScene(new Vec3(0, size.Y / 2, 0)).ToUnity();
                Vector3 reach = space.WayToScene(size * 0.55f).ToUnity();
                hashes = Physics.OverlapBox(center, reach, Quaternion.identity, layers)
                    .Where(IsScenery).Select(each => each.bounds.GetHashCode());
            }
            return hashes.Aggregate(file.Info.Fingerprint.GetHashCode(), (sum, each) => unchecked(sum + each));
        }
    }
}
