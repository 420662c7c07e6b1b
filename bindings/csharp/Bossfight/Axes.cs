namespace Bossfight
{
    public partial struct Axes
    {
        /// <summary>A scale of 1, with the origins together.</summary>
        public static Axes For(AxesKind kind)
        {
            Library.Require();
            return Native.bf_axes_defaults(kind);
        }

        /// <summary>The axes of a 2D game that counts from the arena's top left corner, with Y down.</summary>
        public static Axes FromCorner(Encounter encounter) =>
            Native.bf_axes_from_corner(NativeObject.HandleOf(encounter, nameof(encounter)));

        /// <summary>A position: turned, scaled and moved.</summary>
        public Vec3 Point(AxesWay way, Vec3 point)
        {
            Native.bf_axes_point(ref this, way, point, out Vec3 result).OrThrow();
            return result;
        }

        /// <summary>A direction, such as a stick's: only turned, so it keeps its length.</summary>
        public Vec3 Direction(AxesWay way, Vec3 direction)
        {
            Native.bf_axes_direction(ref this, way, direction, out Vec3 result).OrThrow();
            return result;
        }

        /// <summary>The size of a box that lies along the axes: scaled, and never negative.</summary>
        public Vec3 Size(AxesWay way, Vec3 size)
        {
            Native.bf_axes_size(ref this, way, size, out Vec3 result).OrThrow();
            return result;
        }

        /// <summary>A facing, in degrees.</summary>
        public float Facing(AxesWay way, float degrees)
        {
            Native.bf_axes_facing(ref this, way, degrees, out float result).OrThrow();
            return result;
        }

        /// <summary>A shape. axes.h says how each kind of axes takes one.</summary>
        public Shape Shape(AxesWay way, Shape area)
        {
            Native.bf_axes_shape(ref this, way, ref area, out Shape result).OrThrow();
            return result;
        }
    }
}
