using System;
using System.Collections.Generic;
using System.Linq;

namespace Bossfight
{
    /// <summary>
    /// Measures a 3D scene with rays, as columns of boxes on a grid, so that any kind of collider will do. All is in
    /// the file's space.
    /// </summary>
    internal sealed class Survey
    {
        private const int MostCells = 128, MostRays = 32;
        // Rays start this many cells above the arena, because one that starts inside a collider does not see it.
        private const int Headroom = 200;
        private const float HeightGrain = 1f / 256;

        private static readonly int[][] Ways = { new[] { 0, 1 }, new[] { 1, 0 }, new[] { 0, -1 }, new[] { -1, 0 } };

        private readonly Ray cast;
        private readonly Vec3 size;
        private readonly bool isSideView;
        private readonly float cell;
        private readonly int reachX, reachZ;
        private List<Span>[,] columns;

        public Survey(EncounterInfo file, float cellSize, Ray cast)
        {
            this.cast = cast;
            isSideView = file.View == ViewKind.Side;
            size = new Vec3(file.ArenaSize.X, file.ArenaSize.Y, isSideView ? 0 : file.ArenaSize.Z);
            cell = Math.Max(cellSize, Math.Max(size.X, size.Z) / MostCells);
            cell = MathF.Ceiling(cell / Solids.Grain) * Solids.Grain;
            reachX = (int)MathF.Ceiling(size.X / 2 / cell);
            reachZ = (int)MathF.Ceiling(size.Z / 2 / cell);
        }

        /// <summary>Finds the first scenery that faces a ray, and gives its tags as traits for Solids.</summary>
        public delegate bool Ray(Vec3 from, Vec3 to, out Vec3 point, out string traits);

        public void AddTo(Solids solids)
        {
            columns = new List<Span>[2 * reachX, Math.Max(2 * reachZ, 1)];
            ForEachCell((x, z) => columns[x, z] = ColumnAt(Middle(x, z, 0)));
            var withWalls = (List<Span>[,])columns.Clone();
            ForEachCell((x, z) => FindThinWalls(x, z, withWalls));
            columns = withWalls;
            ForEachCell((x, z) => AddCell(x, z, solids));
        }

        private static Vec3 AtHeight(Vec3 point, float height) => new Vec3(point.X, height, point.Z);

        private void ForEachCell(Action<int, int> visit)
        {
            for (int x = 0; x < columns.GetLength(0); x++)
            {
                for (int z = 0; z < columns.GetLength(1); z++)
                    visit(x, z);
            }
        }

        private Vec3 Middle(int x, int z, float height) =>
            new Vec3((x - reachX + 0.5f) * cell, height, isSideView ? 0 : (z - reachZ + 0.5f) * cell);

        private List<Span> Column(int x, int z) =>
            (uint)x < columns.GetLength(0) && (uint)z < columns.GetLength(1) ? columns[x, z] : null;

        // From the lowest up.
        private List<Span> ColumnAt(Vec3 foot)
        {
            var spans = new List<Span>();
            float height = size.Y + Headroom * cell;
            for (int ray = 0; ray < MostRays; ray++)
            {
                if (!cast(AtHeight(foot, height), AtHeight(foot, -cell), out Vec3 surface, out string traits))
                    break;
                height = surface.Y - cell / 64;
                float top = Math.Max(Solids.Snapped(surface.Y, HeightGrain), 0);
                if (spans.Count == 0 || FindUnderside(spans[0], AtHeight(foot, surface.Y + cell / 64), top))
                    spans.Insert(0, new Span { Bottom = -cell, Top = top, Traits = traits });
            }
            // The lowest may be a bridge over a pit.
            if (spans.Count > 0)
                FindUnderside(spans[0], AtHeight(foot, -cell), 0);
            return spans.Where(span => span.Bottom < size.Y).ToList();
        }

        // False if there is no room under the span, which then reaches down through the floor.
        private bool FindUnderside(Span span, Vec3 from, float floor)
        {
            if (!cast(from, AtHeight(from, span.Top - cell / 64), out Vec3 ceiling, out _) ||
                ceiling.Y - floor < cell)
                return false;
            // In a stack of boxes, the ray starts unseen in one and meets the next, which has no room under it.
            if (cast(AtHeight(from, ceiling.Y - cell / 64), from, out _, out _))
                return false;
            span.Bottom = Solids.Snapped(ceiling.Y, HeightGrain);
            return true;
        }

        private float FloorOf(int x, int z) =>
            Column(x, z).Count > 0 && Column(x, z)[0].Bottom < 0 ? Column(x, z)[0].Top : float.NegativeInfinity;

        // A wall that is thinner than a cell can stand between two columns. It then takes the nearer cell.
        private void FindThinWalls(int x, int z, List<Span>[,] withWalls)
        {
            foreach (int[] way in Ways.Take(2).Where(each => Column(x + each[0], z + each[1]) != null))
            {
                float height = Math.Max(FloorOf(x, z), FloorOf(x + way[0], z + way[1])) + cell;
                if (height < 0 || height > size.Y)
                    continue;
                Vec3 from = Middle(x, z, height), to = Middle(x + way[0], z + way[1], height);
                if (!cast(from, to, out Vec3 wall, out _))
                    continue;
                int far = wall.X - from.X + wall.Z - from.Z < cell / 2 ? 0 : 1;
                withWalls[x + far * way[0], z + far * way[1]] = ColumnAt(wall + (to - from) * (1f / 64));
            }
        }

        private void AddCell(int x, int z, Solids solids)
        {
            float left = (x - reachX) * cell, near = (z - reachZ) * cell;
            foreach (Span span in columns[x, z])
            {
                float top = Math.Min(span.Top, size.Y);
                if (isSideView)
                    solids.AddBox(left, span.Bottom, left + cell, top, span.Traits);
                else
                    solids.AddBox(left, near, left + cell, near + cell, span.Traits, span.Bottom, top);
                // An actor climbs no step, however low. So slopes and stairs get a ramp up to each higher neighbour.
                for (int way = 0; way < Ways.Length; way++)
                {
                    foreach (Span next in Column(x + Ways[way][0], z + Ways[way][1]) ?? Enumerable.Empty<Span>())
                    {
                        if (next.Top > span.Top && next.Top - span.Top <= cell * 1.05f)
                            AddRamp(new Vec3(left, span.Top, near), way, next.Top, solids);
                    }
                }
            }
        }

        private void AddRamp(Vec3 corner, int way, float high, Solids solids)
        {
            float low = corner.Y;
            if (isSideView)
            {
                float foot = corner.X + (1 - Ways[way][0]) * cell / 2, head = foot + Ways[way][0] * cell;
                Vec3[] wedge = { new Vec3(foot, low, 0), new Vec3(head, low, 0), new Vec3(head, high, 0) };
                solids.AddOutline(wedge, "");
                return;
            }
            solids.AddBox(corner.X, corner.Z, corner.X + cell, corner.Z + cell,
                $", height: {Solids.Number(high)}, low: {Solids.Number(low)}, ramp: {90 * way}");
        }

        private sealed class Span
        {
            public float Bottom, Top;
            public string Traits;
        }
    }
}
