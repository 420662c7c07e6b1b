using UnityEngine;

namespace Bossfight
{
    /// <summary>Between Unity's types and the library's. The two have the same axes.</summary>
    public static class Conversions
    {
        public static Vector3 ToUnity(this Vec3 v) => new Vector3(v.X, v.Y, v.Z);

        public static Vec3 ToVec3(this Vector3 v) => new Vec3(v.x, v.y, v.z);

        /// <summary>
        /// A collider's shape in the world. A standing capsule becomes a cylinder; a mesh, or a box or capsule that is
        /// tilted, becomes its bounds.
        /// </summary>
        public static Shape ToShape(this Collider collider)
        {
            // From the transform where possible: bounds lag behind it until the next physics step.
            Transform at = collider.transform;
            var scale = new Vec3(Mathf.Abs(at.lossyScale.x), Mathf.Abs(at.lossyScale.y), Mathf.Abs(at.lossyScale.z));
            bool standing = at.up.y > 0.99f;
            if (collider is SphereCollider sphere)
            {
                float radius = sphere.radius * Mathf.Max(scale.X, Mathf.Max(scale.Y, scale.Z));
                return Round(ShapeKind.Sphere, at.TransformPoint(sphere.center), radius, 0);
            }
            float width = Mathf.Max(scale.X, scale.Z);
            if (collider is CharacterController walker)
                return Round(ShapeKind.Cylinder, at.TransformPoint(walker.center), walker.radius * width,
                    walker.height * scale.Y);
            if (standing && collider is CapsuleCollider capsule && capsule.direction == 1)
                return Round(ShapeKind.Cylinder, at.TransformPoint(capsule.center), capsule.radius * width,
                    capsule.height * scale.Y);
            if (standing && collider is BoxCollider box)
            {
                var size = new Vec3(box.size.x * scale.X, box.size.y * scale.Y, box.size.z * scale.Z);
                Vec3 center = at.TransformPoint(box.center).ToVec3();
                return new Shape { Center = center, Facing = at.eulerAngles.y, Size = size };
            }
            return new Shape { Center = collider.bounds.center.ToVec3(), Size = collider.bounds.size.ToVec3() };
        }

        /// <summary>
        /// A 2D collider's shape in the world. Any but a circle or an upright box becomes its bounds.
        /// </summary>
        public static Shape ToShape(this Collider2D collider)
        {
            Transform at = collider.transform;
            float across = Mathf.Abs(at.lossyScale.x), up = Mathf.Abs(at.lossyScale.y);
            Vector3 center = at.TransformPoint(collider.offset);
            if (collider is CircleCollider2D circle)
                return Round(ShapeKind.Sphere, center, circle.radius * Mathf.Max(across, up), 0);
            Vector2? own = (collider as BoxCollider2D)?.size ?? (collider as CapsuleCollider2D)?.size;
            bool isExact = own != null && at.up.y > 0.99f;
            Vector3 size = isExact ? new Vector3(own.Value.x * across, own.Value.y * up, 0) : collider.bounds.size;
            center = isExact ? center : collider.bounds.center;
            return new Shape { Center = center.ToVec3(), Size = new Vec3(size.x, size.y, Mathf.Max(size.x, size.y)) };
        }

        internal static bool IsOneWay(this Collider2D collider) =>
            collider.usedByEffector && collider.TryGetComponent(out PlatformEffector2D effector) && effector.useOneWay;

        private static Shape Round(ShapeKind kind, Vector3 center, float radius, float height) => new Shape
        {
            Kind = kind,
            Center = center.ToVec3(),
            Radius = radius,
            Size = new Vec3(2 * radius, Mathf.Max(height, 2 * radius), 2 * radius),
        };
    }
}
