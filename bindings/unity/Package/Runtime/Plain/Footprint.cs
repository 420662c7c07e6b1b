using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>Flat geometry, on the X and Y of each point.</summary>
    internal static class Footprint
    {
        private const int Segments = 32;

        // Fill runs on each frame, so it allocates nothing. It is for the main thread only.
        private static readonly List<Vec3> Traced = new List<Vec3>(), TracedHull = new List<Vec3>();
        private static readonly Action<Vec3, Vec3> TraceLine = (a, b) =>
        {
            Traced.Add(a);
            Traced.Add(b);
        };
        private static readonly Comparison<Vec3> LeftToRight =
            (a, b) => a.X != b.X ? a.X.CompareTo(b.X) : a.Y.CompareTo(b.Y);

        /// <summary>A point on a circle. The angle is in degrees, clockwise from +Y.</summary>
        public static Vec3 OnRim(Vec3 center, float radius, float degrees) =>
            center + new Vec3(MathF.Sin(degrees * MathF.PI / 180), MathF.Cos(degrees * MathF.PI / 180), 0) * radius;

        /// <summary>A point of the file's space, in the plane of the view.</summary>
        public static Vec3 InView(Vec3 point, bool isSideView) => new Vec3(point.X, isSideView ? point.Y : point.Z, 0);

        /// <summary>Adds the triangles that a shape and its travel cover in the plane of the view.</summary>
        public static void Fill(Shape shape, bool isSideView, List<Vec3> triangles)
        {
            bool travels = shape.Travel.X != 0 || shape.Travel.Y != 0 || shape.Travel.Z != 0;
            if (shape.Kind == ShapeKind.Sector && !travels && shape.Upright == isSideView)
            {
                FillArc(InView(shape.Center, isSideView), shape.InnerRadius, shape.Radius,
                    shape.Facing + shape.ArcFrom, shape.Facing + shape.ArcTo, triangles);
                return;
            }
            Traced.Clear();
            Outline.Trace(shape, TraceLine);
            for (int i = 0; i < Traced.Count; i++)
                Traced[i] = InView(Traced[i], isSideView);
            Hull(Traced, TracedHull);
            for (int i = 2; i < TracedHull.Count; i++)
                AddTriangle(triangles, TracedHull[0], TracedHull[i - 1], TracedHull[i]);
        }

        public static void FillArc(Vec3 center, float inner, float outer, float from, float to, List<Vec3> triangles)
        {
            for (int i = 0; i < Segments; i++)
            {
                float a = from + (to - from) * i / Segments, b = from + (to - from) * (i + 1) / Segments;
                AddTriangle(triangles, OnRim(center, inner, a), OnRim(center, outer, a), OnRim(center, outer, b));
                AddTriangle(triangles, OnRim(center, inner, a), OnRim(center, outer, b), OnRim(center, inner, b));
            }
        }

        /// <summary>The convex hull, by a sweep from left to right and one back. It sorts `points`.</summary>
        public static List<Vec3> Hull(List<Vec3> points)
        {
            var hull = new List<Vec3>();
            Hull(points, hull);
            return hull;
        }

        /// <summary>The part of a convex polygon or a line that lies in a box.</summary>
        public static List<Vec3> Clip(List<Vec3> outline, Vec3 low, Vec3 high) =>
            Cut(Cut(Cut(Cut(outline, p => p.X - low.X), p => high.X - p.X), p => p.Y - low.Y), p => high.Y - p.Y);

        private static void Hull(List<Vec3> points, List<Vec3> hull)
        {
            points.Sort(LeftToRight);
            hull.Clear();
            if (points.Count == 0 || LeftToRight(points[0], points[points.Count - 1]) == 0)
                return;
            for (int pass = 0; pass < 2; pass++, points.Reverse())
            {
                int first = hull.Count;
                foreach (Vec3 next in points)
                {
                    while (hull.Count >= first + 2 && !TurnsLeft(hull[hull.Count - 2], hull[hull.Count - 1], next))
                        hull.RemoveAt(hull.Count - 1);
                    hull.Add(next);
                }
                hull.RemoveAt(hull.Count - 1);
            }
        }

        private static List<Vec3> Cut(List<Vec3> outline, Func<Vec3, float> depth)
        {
            var kept = new List<Vec3>();
            for (int i = 0; i < outline.Count; i++)
            {
                Vec3 a = outline[i], b = outline[(i + 1) % outline.Count];
                if (depth(a) >= 0)
                    kept.Add(a);
                if (depth(a) * depth(b) < 0)
                    kept.Add(a + (b - a) * (depth(a) / (depth(a) - depth(b))));
            }
            return kept;
        }

        private static bool TurnsLeft(Vec3 a, Vec3 b, Vec3 c) => (b.X - a.X) * (c.Y - a.Y) > (b.Y - a.Y) * (c.X - a.X);

        private static void AddTriangle(List<Vec3> triangles, Vec3 a, Vec3 b, Vec3 c)
        {
            triangles.Add(a);
            triangles.Add(b);
            triangles.Add(c);
        }
    }
}
