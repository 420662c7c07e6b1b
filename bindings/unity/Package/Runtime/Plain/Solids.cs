using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Bossfight
{
    /// <summary>
    /// Collects pieces of terrain as the entries of `arena.solids`, and joins boxes that lie side by side. Points are
    /// in the plane of the view, as X and Y. `traits` are an entry's other keys, each after a comma.
    /// </summary>
    internal sealed class Solids
    {
        /// <summary>Corners are rounded to this, in the file's units, so that neighbours meet exactly.</summary>
        public const float Grain = 1f / 1024;

        private readonly List<string> entries = new List<string>();
        private readonly List<Box> boxes = new List<Box>();

        public static float Snapped(float value, float grain = Grain) => MathF.Round(value / grain) * grain + 0f;

        public static string Number(float value) =>
            ((double)value).ToString("0.##########", CultureInfo.InvariantCulture);

        public static string Quoted(string text) =>
            $"\"{text.Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("\n", "\\n")}\"";

        /// <summary>Adds a convex polygon, or with two points a line.</summary>
        public void AddOutline(IEnumerable<Vec3> points, string traits)
        {
            List<Vec3> corners = Footprint.Hull(points.Select(p => new Vec3(Snapped(p.X), Snapped(p.Y), 0)).ToList());
            if (corners.Count < 2)
                return;
            float left = corners.Min(p => p.X), right = corners.Max(p => p.X);
            float near = corners.Min(p => p.Y), far = corners.Max(p => p.Y);
            if (corners.Count == 4 && corners.All(p => (p.X == left || p.X == right) && (p.Y == near || p.Y == far)))
            {
                AddBox(left, near, right, far, traits);
                return;
            }
            string listed = string.Join(", ", corners.Select(p => $"[{Number(p.X)}, {Number(p.Y)}]"));
            entries.Add($"{{{(corners.Count == 2 ? "line" : "polygon")}: [{listed}]{traits}}}");
        }

        /// <summary>From above, `bottom` and `top` give it a height.</summary>
        public void AddBox(float left, float near, float right, float far, string traits, float? bottom = null,
            float? top = null)
        {
            float[] low = { left, near }, high = { right, far };
            boxes.Add(new Box { Low = low, High = high, Bottom = bottom, Top = top, Traits = traits });
        }

        public IEnumerable<string> Finish() => entries.Concat(Joined(Joined(boxes, 0), 1).Select(box =>
            $"{{from: {Corner(box.Low, box.Bottom)}, to: {Corner(box.High, box.Top)}{box.Traits}}}"));

        private static string Corner(float[] point, float? height) =>
            $"[{Number(point[0])}, {(height.HasValue ? Number(height.Value) + ", " : "")}{Number(point[1])}]";

        private static List<Box> Joined(List<Box> loose, int axis)
        {
            var runs = new List<Box>();
            foreach (IEnumerable<Box> row in loose.GroupBy(box =>
                new { box.Traits, box.Bottom, box.Top, Low = box.Low[1 - axis], High = box.High[1 - axis] }))
            {
                Box run = null;
                foreach (Box box in row.OrderBy(each => each.Low[axis]))
                {
                    if (run != null && run.High[axis] >= box.Low[axis])
                        run.High[axis] = Math.Max(run.High[axis], box.High[axis]);
                    else
                        runs.Add(run = box);
                }
            }
            return runs;
        }

        private sealed class Box
        {
            public float[] Low, High;
            public float? Bottom, Top;
            public string Traits;
        }
    }
}
