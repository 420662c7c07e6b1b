using System;

namespace Bossfight
{
    public partial struct Vec3
    {
        public Vec3(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec3 operator *(Vec3 a, float factor) => new Vec3(a.X * factor, a.Y * factor, a.Z * factor);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }
}
