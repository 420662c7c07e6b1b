using System.Collections.Generic;
using System.Linq;

namespace Bossfight
{
    /// <summary>How a fight starts. What is left null keeps the library's default.</summary>
    public sealed class FightOptions
    {
        /// <summary>The same seed and commands give the same fight.</summary>
        public ulong? Seed { get; set; }

        /// <summary>The phase in which bosses start, from 1.</summary>
        public int? Phase { get; set; }

        /// <summary>From 1; 0 keeps the file's.</summary>
        public int Difficulty { get; set; }

        /// <summary>Room for this many at once; 0 keeps the file's.</summary>
        public int Players { get; set; }

        /// <summary>Room for this many from Fight.Spawn at once, on top of the file's `limits.spawned`.</summary>
        public int ExtraSpawned { get; set; }

        /// <summary>New values for numbers under the file's top-level `params`.</summary>
        public IDictionary<string, double> Params { get; } = new Dictionary<string, double>();

        /// <summary>
        /// A fight of the same encounter, Players and ExtraSpawned whose working space this one uses too, which saves
        /// most of a fight's memory. All that share one belong to one thread at a time.
        /// </summary>
        public Fight Shares { get; set; }

        internal NamedValue[] NamedParams(Encounter encounter) =>
            Params.Select(each => new NamedValue { Name = encounter.Name(each.Key), Value = each.Value }).ToArray();

        internal unsafe RawFightOptions ToRaw(NamedValue* pinnedParams)
        {
            RawFightOptions raw = Native.bf_fight_defaults();
            raw.Seed = Seed ?? raw.Seed;
            raw.Phase = Phase ?? raw.Phase;
            raw.Difficulty = Difficulty;
            raw.Players = Players;
            raw.ExtraSpawned = ExtraSpawned;
            raw.ParamCount = Params.Count;
            raw.Params = pinnedParams;
            return raw;
        }
    }
}
