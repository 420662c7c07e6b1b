using System;
using System.Collections.Generic;
using System.Linq;

namespace Bossfight
{
    /// <summary>
    /// A scene's terrain and starting places, as overrides of an encounter or as a file of their own.
    /// </summary>
    internal sealed class Level
    {
        public const string Heading = "# Saved from a Unity scene by Fight Terrain. Edits here are lost.";

        private readonly List<string> solids;
        private readonly string hasFloor;
        private readonly SortedDictionary<string, string> starts =
            new SortedDictionary<string, string>(StringComparer.Ordinal);

        /// <summary>The file's own solids and regions stay. With nothing found, the file stays as it is.</summary>
        public Level(Encounter file, Solids found, bool hasFloor)
        {
            this.hasFloor = hasFloor ? "true" : "false";
            solids = found.Finish().ToList();
            if (solids.Count == 0)
                return;
            if (file.Keys("arena.solids").Count > 0)
                solids.Add(TextOf(file, "arena.solids"));
            else
                solids.AddRange(Items(file, "arena.solids"));
        }

        public IEnumerable<string> Overrides()
        {
            if (solids.Count > 0)
            {
                yield return $"arena.floor={hasFloor}";
                yield return $"arena.solids=[{string.Join(", ", solids)}]";
            }
            foreach (KeyValuePair<string, string> start in starts)
                yield return $"actors.{start.Key}.at={start.Value}";
        }

        /// <summary>A player who has yet to walk in starts at the nearest place inside.</summary>
        public void AddStart(Encounter file, string kind, Vec3 at)
        {
            Vec3 size = file.Info.ArenaSize;
            float[] inside =
            {
                Math.Clamp(at.X, -0.45f * size.X, 0.45f * size.X), Math.Clamp(at.Y, 0, 0.9f * size.Y),
                Math.Clamp(at.Z, -0.45f * size.Z, 0.45f * size.Z),
            };
            if (file.Keys("actors").Contains(kind))
                starts[kind] =
                    $"[{string.Join(", ", inside.Select(each => Solids.Number(Solids.Snapped(each, 1f / 64))))}]";
        }

        /// <summary>A file for the same folder as the encounter, which it includes.</summary>
        public string ToFile(string encounterName)
        {
            string actors =
                string.Join(", ", starts.Select(each => $"{Solids.Quoted(each.Key)}: {{at: {each.Value}}}"));
            string arena = solids.Count == 0 ? "" :
                $"arena:\n  floor: {hasFloor}\n  solids:\n{string.Concat(solids.Select(each => $"    - {each}\n"))}";
            return $"{Heading}\nbossfight: 1\ninclude: [{Solids.Quoted(encounterName)}]\nactors: {{{actors}}}\n{arena}";
        }

        private static IEnumerable<string> Items(Encounter file, string path) =>
            Enumerable.Range(0, file.Count(path)).Select(index => TextOf(file, $"{path}.{index}"));

        private static string TextOf(Encounter file, string path)
        {
            if (file.Lookup(path) != null)
                return Solids.Quoted(file.Lookup(path));
            IReadOnlyList<string> keys = file.Keys(path);
            if (keys.Count == 0)
                return $"[{string.Join(", ", Items(file, path))}]";
            IEnumerable<string> entries = keys.Select(key => $"{Solids.Quoted(key)}: {TextOf(file, path + "." + key)}");
            return "{" + string.Join(", ", entries) + "}";
        }
    }
}
