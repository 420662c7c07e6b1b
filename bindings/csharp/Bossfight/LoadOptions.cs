using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>How an encounter is loaded.</summary>
    public sealed class LoadOptions
    {
        /// <summary>Each is "PATH=VALUE", such as "attacks.slam.startup=30".</summary>
        public IList<string> Overrides { get; } = new List<string>();

        /// <summary>For a reload: each of its words keeps its NameId.</summary>
        public Encounter Previous { get; set; }

        /// <summary>The folder that includes cannot leave; null is that of the loaded file.</summary>
        public string Root { get; set; }

        /// <summary>The `read` of a bf_reader. Only Unity's editor has one, so a game is never called back.</summary>
        internal IntPtr Read { get; set; }
    }
}
