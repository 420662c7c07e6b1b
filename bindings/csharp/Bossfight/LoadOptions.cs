using System;
using System.Collections.Generic;
using System.Linq;

namespace Bossfight
{
    /// <summary>How an encounter is loaded.</summary>
    public sealed unsafe class LoadOptions
    {
        /// <summary>Each is "PATH=VALUE", such as "attacks.slam.startup=30".</summary>
        public IList<string> Overrides { get; } = new List<string>();

        /// <summary>For a reload: each of its words keeps its NameId.</summary>
        public Encounter Previous { get; set; }

        /// <summary>The folder that includes cannot leave; null is that of the loaded file.</summary>
        public string Root { get; set; }

        /// <summary>The `read` of a bf_reader. Only Unity's editor has one, so a game is never called back.</summary>
        internal IntPtr Read { get; set; }

        /// <summary>
        /// Adds the game's own tiles as an override, row by row from the top or the farthest. `letters[cell]` is each
        /// one's character, as in a file.
        /// </summary>
        public void AddTiles(byte[] cells, int columns, int rows, string letters = ".#=")
        {
            Calls.RequireGrid(cells, columns, rows);
            Library.Require();
            byte[] legend = Calls.ToUtf8(letters, nameof(letters));
            Overrides.Add(Calls.ReadText((text, capacity) =>
            {
                fixed (byte* first = cells)
                    return Native.bf_override_tiles(first, columns, rows, legend, text, capacity);
            }));
        }

        /// <summary>Adds the game's own polygons in the plane of the view, as two numbers a corner.</summary>
        public void AddPolygons(params float[][] polygons)
        {
            if (polygons == null || polygons.Length == 0 || polygons.Any(p => p == null || p.Length % 2 != 0))
                throw new ArgumentException("Each polygon needs two numbers for each corner.", nameof(polygons));
            Library.Require();
            float[] points = polygons.SelectMany(p => p).Append(0).ToArray(); // never empty, so that it has an address
            int[] corners = polygons.Select(p => p.Length / 2).ToArray();
            Overrides.Add(Calls.ReadText((text, capacity) =>
                Native.bf_override_polygons(ref points[0], ref corners[0], corners.Length, text, capacity)));
        }
    }
}
