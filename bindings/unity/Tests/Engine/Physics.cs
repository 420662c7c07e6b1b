// Unity's 2D and 3D physics. Here every collider is its upright box, and a body moves only when it is told to.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public enum CollisionFlags { None }
    public enum QueryTriggerInteraction { UseGlobal, Ignore }
    public enum RigidbodyInterpolation { None, Interpolate }
    public enum RigidbodyInterpolation2D { None, Interpolate }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }
    public enum PhysicsShapeType2D { Circle, Capsule, Polygon, Edges }

    internal interface IStepped { void Step(); }

    internal static class Boxes
    {
        public static bool Overlap(Bounds a, Bounds b) =>
            Enumerable.Range(0, 3).All(i => Math.Abs((a.center - b.center)[i]) <= (a.size + b.size)[i] / 2);

        public static Vector3 Nearest(Bounds box, Vector3 point)
        {
            Func<int, float> on = i =>
                Math.Clamp(point[i], box.center[i] - box.size[i] / 2, box.center[i] + box.size[i] / 2);
            return new Vector3(on(0), on(1), on(2));
        }

        /// <summary>A box that starts inside the other does not meet it.</summary>
        public static bool Sweep(Bounds mover, Vector3 direction, float reach, Bounds wall, out float distance,
            out Vector3 normal)
        {
            float exit = float.PositiveInfinity;
            distance = float.NegativeInfinity;
            normal = Vector3.zero;
            for (int i = 0; i < 3; i++)
            {
                float gap = (wall.center - mover.center)[i], half = (wall.size + mover.size)[i] / 2;
                float speed = direction[i] / direction.magnitude, side = Math.Sign(speed);
                if (speed == 0 && Math.Abs(gap) > half)
                    return false;
                if (speed == 0)
                    continue;
                exit = Math.Min(exit, (gap + side * half) / speed);
                if ((gap - side * half) / speed <= distance)
                    continue;
                distance = (gap - side * half) / speed;
                normal = new Vector3(i == 0 ? -side : 0, i == 1 ? -side : 0, i == 2 ? -side : 0);
            }
            return distance >= 0 && distance <= Math.Min(exit, reach);
        }
    }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
        public Rigidbody attachedRigidbody => GetComponent<Rigidbody>();
        public Bounds bounds => this is BoxCollider box
            ? new Bounds { center = transform.position + box.center, size = box.size }
            : new Bounds { center = transform.position, size = transform.localScale };
        public Vector3 ClosestPoint(Vector3 position) => Boxes.Nearest(bounds, position);
    }

    public class BoxCollider : Collider { public Vector3 center { get; set; } public Vector3 size { get; set; } }
    public class SphereCollider : Collider { public Vector3 center { get; set; } public float radius { get; set; } }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
        public int direction { get; set; } = 1;
    }

    public class CharacterController : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
        public float skinWidth { get; set; } = 0.08f;

        public CollisionFlags Move(Vector3 motion)
        {
            Vector3 to = transform.position + motion;
            transform.position = new Vector3(to.x, to.y, Math.Max(to.z, Scene.WallZ));
            return CollisionFlags.None;
        }
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
        public float distance { get; set; }
        public Vector3 normal { get; set; }
        public Vector3 point { get; set; }
    }

    public class Rigidbody : Component, IStepped
    {
        private Vector3? target;
        public Vector3 position { get => transform.Place; set => transform.Place = value; }
        public bool isKinematic { get; set; }
        public RigidbodyInterpolation interpolation { get; set; }
        public Vector3 GetPointVelocity(Vector3 worldPoint) => Vector3.zero;
        public void MovePosition(Vector3 position) => target = position;
        public void MoveRotation(Quaternion rot) => transform.rotation = rot;
        void IStepped.Step() { position = target ?? position; target = null; }

        public bool SweepTest(Vector3 direction, out RaycastHit hitInfo, float maxDistance,
            QueryTriggerInteraction query)
        {
            hitInfo = Physics.Sweep(GetComponent<Collider>().bounds, direction, maxDistance).FirstOrDefault();
            return hitInfo.collider != null;
        }
    }

    public class Physics
    {
        public const int DefaultRaycastLayers = ~4;
        public static void SyncTransforms() { }

        private static IEnumerable<Collider> Present =>
            Scene.Components.OfType<Collider>().Where(each => each.enabled && each.gameObject.activeSelf);

        public static RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance, int layerMask,
            QueryTriggerInteraction query) => Sweep(new Bounds { center = origin }, direction, maxDistance).ToArray();

        public static Collider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation,
            int layerMask) =>
            Present.Where(each => Boxes.Overlap(each.bounds, new Bounds { center = center, size = halfExtents * 2 }))
                .ToArray();

        /// <summary>There is a floor at Y = 0.</summary>
        public static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo,
            float maxDistance, int layerMask, QueryTriggerInteraction query)
        {
            hitInfo = default(RaycastHit);
            return origin.y - radius <= maxDistance;
        }

        internal static IEnumerable<RaycastHit> Sweep(Bounds mover, Vector3 direction, float reach) => Present
            .Select(each => Boxes.Sweep(mover, direction, reach, each.bounds, out float far, out Vector3 normal)
                ? new RaycastHit { collider = each, distance = far, normal = normal, point =
                    mover.center + direction * (far / direction.magnitude) }
                : default(RaycastHit))
            .Where(hit => hit.collider != null && !hit.collider.isTrigger).OrderBy(hit => hit.distance);
    }

    public struct PhysicsShape2D { public PhysicsShapeType2D shapeType { get; set; } public float radius { get; set; } }

    public class PhysicsShapeGroup2D
    {
        internal PhysicsShape2D Shape;
        internal Vector2[] Points;
        public Matrix4x4 localToWorldMatrix { get; set; }
        public PhysicsShape2D GetShape(int shapeIndex) => Shape;
        public void GetShapeVertices(int shapeIndex,
            List<Vector2> vertices) { vertices.Clear(); vertices.AddRange(Points); }
    }

    public class Collider2D : Behaviour
    {
        public bool isTrigger { get; set; }
        public bool usedByEffector { get; set; }
        public Vector2 offset { get; set; }
        public Rigidbody2D attachedRigidbody => GetComponent<Rigidbody2D>();
        public Bounds bounds => new Bounds { center = (Vector2)(transform.position + offset), size = Size };
        public Vector2 ClosestPoint(Vector2 position) => Boxes.Nearest(bounds, position);
        public uint GetShapeHash() => (uint)Size.GetHashCode();
        internal virtual Vector2 Size => default(Vector2);

        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
        {
            float x = Size.x / 2, y = Size.y / 2;
            bool isRound = this is CircleCollider2D;
            physicsShapeGroup.localToWorldMatrix = new Matrix4x4 { Shift = bounds.center };
            physicsShapeGroup.Shape = new PhysicsShape2D { shapeType =
                isRound ? PhysicsShapeType2D.Circle : PhysicsShapeType2D.Polygon, radius = isRound ? x : 0 };
            physicsShapeGroup.Points = isRound ? new Vector2[1] :
                new[] { new Vector2(-x, -y), new Vector2(x, -y), new Vector2(x, y), new Vector2(-x, y) };
            return 1;
        }
    }

    public sealed class BoxCollider2D :
        Collider2D { public Vector2 size { get; set; } internal override Vector2 Size => size; }
    public sealed class CapsuleCollider2D :
        Collider2D { public Vector2 size { get; set; } internal override Vector2 Size => size; }

    public sealed class CircleCollider2D : Collider2D
    {
        public float radius { get; set; }
        internal override Vector2 Size => new Vector2(2 * radius, 2 * radius);
    }

    public class PlatformEffector2D : Behaviour { public bool useOneWay { get; set; } = true; }
    public struct ContactFilter2D { public void SetLayerMask(LayerMask layerMask) { } }

    public struct RaycastHit2D
    {
        public Collider2D collider { get; internal set; }
        public float distance { get; set; }
        public Vector2 normal { get; set; }
    }

    public sealed class Rigidbody2D : Component, IStepped
    {
        private Vector2? target;
        public Vector2 position { get => transform.Place; set => transform.Place =
            new Vector3(value.x, value.y, transform.Place.z); }
        public RigidbodyType2D bodyType { get; set; }
        public RigidbodyInterpolation2D interpolation { get; set; }
        public Vector2 GetPointVelocity(Vector2 point) => default(Vector2);
        public void MovePosition(Vector2 position) => target = position;
        public void MoveRotation(float angle) => transform.rotation = Quaternion.Euler(0, 0, angle);
        void IStepped.Step() { position = target ?? position; target = null; }

        public int Cast(Vector2 direction, ContactFilter2D contactFilter, RaycastHit2D[] results, float distance)
        {
            int count = 0;
            foreach (Collider2D each in Physics2D.Present)
            {
                if (Boxes.Sweep(GetComponent<Collider2D>().bounds, direction, distance, each.bounds, out float far,
                    out Vector3 normal))
                    results[count++] = new RaycastHit2D { collider = each, distance = far, normal = normal };
            }
            return count;
        }
    }

    public class Physics2D
    {
        internal static IEnumerable<Collider2D> Present =>
            Scene.Components.OfType<Collider2D>().Where(each => each.enabled && each.gameObject.activeSelf);

        public static void SyncTransforms() { }
        public static int GetLayerCollisionMask(int layer) => ~0;

        public static Collider2D[] OverlapAreaAll(Vector2 pointA, Vector2 pointB, int layerMask)
        {
            var area = new Bounds { center = ((Vector3)pointA + pointB) * 0.5f, size = (Vector3)pointB - pointA };
            return Present.Where(each => Boxes.Overlap(each.bounds, area)).ToArray();
        }
    }
}
