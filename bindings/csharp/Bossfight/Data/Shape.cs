#pragma warning disable 169, 649 // the library fills and reads the fields
namespace Bossfight
{
    /// <summary>A shape, placed in the world. It turns about the vertical axis, unless it is upright.</summary>
    [Mirrors("bf_shape")]
    public struct Shape
    {
        public ShapeKind Kind;
        public Vec3 Center;
        public float Facing;
        /// <summary>Full width, height and length, in the shape's own axes, for every kind.</summary>
        public Vec3 Size;
        /// <summary>0 for a box.</summary>
        public float Radius;
        /// <summary>A sector's hole.</summary>
        public float InnerRadius;
        /// <summary>A sector's edges, in degrees clockwise from its facing; a swing goes in this order.</summary>
        public float ArcFrom, ArcTo;
        /// <summary>The shape covers everything from center to center + travel.</summary>
        public Vec3 Travel;
        private int upright;
        private readonly Words2 reserved;

        /// <summary>In a side view: it turns in the X-Y plane, where facing 0 is up, and has no end in depth.</summary>
        public bool Upright { get => upright != 0; set => upright = value ? 1 : 0; }

        /// <summary>The test that the fight itself uses, against a sphere.</summary>
        public bool Touches(Vec3 point, float radius)
        {
            Library.Require();
            return Native.bf_shape_touches(ref this, point, radius).OrThrow() != 0;
        }
    }

    /// <summary>The form of a shape.</summary>
    [Mirrors("bf_shape_kind")]
    public enum ShapeKind
    {
        Box,
        Sphere,
        /// <summary>Lies along its facing.</summary>
        Capsule,
        /// <summary>Upright.</summary>
        Cylinder,
        /// <summary>A slice of an upright cylinder, perhaps hollow; a ring is a hollow one of 360 degrees.</summary>
        Sector,
    }
}
