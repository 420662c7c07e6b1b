using System;

namespace Bossfight
{
    /// <summary>Turns a shape into lines, for gizmos.</summary>
    internal static class Outline
    {
        private const int Pieces = 24;
        private const float Radians = MathF.PI / 180;

        /// <summary>A shape that travels is drawn at both ends, with a line between.</summary>
        public static void Trace(Shape shape, Action<Vec3, Vec3> line)
        {
            new Pen(shape, line).Trace();
            if (shape.Travel.X == 0 && shape.Travel.Y == 0 && shape.Travel.Z == 0)
                return;
            line(shape.Center, shape.Center + shape.Travel);
            shape.Center += shape.Travel;
            new Pen(shape, line).Trace();
        }

        private static Vec3 Around(float degrees, float radius) =>
            new Vec3(MathF.Sin(degrees * Radians), 0, MathF.Cos(degrees * Radians)) * radius;

        /// <summary>Draws in the shape's own axes.</summary>
        private readonly struct Pen
        {
            private readonly Shape shape;
            private readonly Action<Vec3, Vec3> line;

            public Pen(Shape shape, Action<Vec3, Vec3> line)
            {
                this.shape = shape;
                this.line = line;
            }

            public void Trace()
            {
                switch (shape.Kind)
                {
                    case ShapeKind.Box: Box(); break;
                    case ShapeKind.Sphere: Capsule(0); break;
                    case ShapeKind.Capsule: Capsule(shape.Size.Z / 2 - shape.Radius); break;
                    case ShapeKind.Cylinder: Sector(0, 360); break;
                    case ShapeKind.Sector: Sector(shape.ArcFrom, shape.ArcTo); break;
                }
            }

            private void Box()
            {
                for (int corner = 0; corner < 8; corner++)
                {
                    for (int axis = 1; axis < 8; axis *= 2)
                    {
                        if ((corner & axis) == 0)
                            Line(Corner(corner), Corner(corner | axis));
                    }
                }
            }

            private Vec3 Corner(int bits) => new Vec3(
                shape.Size.X * ((bits & 1) - 0.5f),
                shape.Size.Y * ((bits >> 1 & 1) - 0.5f),
                shape.Size.Z * ((bits >> 2) - 0.5f));

            private void Capsule(float halfLength)
            {
                for (int i = 0; i < Pieces; i++)
                {
                    Vec3 a = Around(360f * i / Pieces, shape.Radius), b = Around(360f * (i + 1) / Pieces, shape.Radius);
                    Line(new Vec3(a.X, a.Z, 0), new Vec3(b.X, b.Z, 0));
                    a.Z += Math.Sign(a.Z) * halfLength;
                    b.Z += Math.Sign(b.Z) * halfLength;
                    Line(a, b);
                    Line(new Vec3(0, a.X, a.Z), new Vec3(0, b.X, b.Z));
                }
            }

            private void Sector(float from, float to)
            {
                var up = new Vec3(0, shape.Size.Y / 2, 0);
                for (int i = 0; i < Pieces; i++)
                {
                    float a = from + (to - from) * i / Pieces, b = from + (to - from) * (i + 1) / Pieces;
                    TopAndBottom(Around(a, shape.Radius), Around(b, shape.Radius), up);
                    if (shape.InnerRadius > 0)
                        TopAndBottom(Around(a, shape.InnerRadius), Around(b, shape.InnerRadius), up);
                    if (i % 6 == 0)
                        Line(Around(a, shape.Radius) - up, Around(a, shape.Radius) + up);
                }
                if (Math.Abs(to - from) >= 360)
                    return;
                TopAndBottom(Around(from, shape.InnerRadius), Around(from, shape.Radius), up);
                TopAndBottom(Around(to, shape.InnerRadius), Around(to, shape.Radius), up);
            }

            private void TopAndBottom(Vec3 a, Vec3 b, Vec3 up)
            {
                Line(a + up, b + up);
                Line(a - up, b - up);
            }

            private void Line(Vec3 a, Vec3 b) => line(Place(a), Place(b));

            private Vec3 Place(Vec3 own)
            {
                Vec3 turned = Around(shape.Facing, own.Z) + Around(shape.Facing + 90, own.X);
                return shape.Center +
                    (shape.Upright ? new Vec3(turned.X, turned.Z, own.Y) : new Vec3(turned.X, own.Y, turned.Z));
            }
        }
    }
}
