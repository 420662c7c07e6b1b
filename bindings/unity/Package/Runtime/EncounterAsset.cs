using System;
using UnityEngine;

namespace Bossfight
{
    /// <summary>
    /// An encounter file as the importer packed it, with its includes. A build carries this, not the YAML.
    /// </summary>
    public sealed class EncounterAsset : ScriptableObject
    {
        [SerializeField, HideInInspector] private byte[] packed = Array.Empty<byte>();
        [SerializeField, HideInInspector] private int revision;
        [SerializeField, TextArea(1, 20)] private string problems = "";

        /// <summary>For Encounter.FromBytes. It throws, with the importer's errors, if the file did not load.</summary>
        public byte[] Bytes => packed.Length > 0
            ? packed
            : throw new InvalidOperationException($"The encounter '{name}' has errors:\n{problems}");

        /// <summary>Changes when the file does.</summary>
        internal int Revision => revision;

        /// <summary>
        /// Wraps an encounter that the game loaded itself, such as a mod's. The original can then be disposed.
        /// </summary>
        public static EncounterAsset From(Encounter encounter)
        {
            byte[] bytes = (encounter ?? throw new ArgumentNullException(nameof(encounter))).Pack();
            EncounterAsset asset = CreateInstance<EncounterAsset>();
            asset.name = encounter.Title;
            asset.Fill(bytes, "");
            return asset;
        }

        /// <summary>
        /// Takes packed bytes, or none for a file that does not load, and the text of its diagnostics.
        /// </summary>
        internal void Fill(byte[] bytes, string diagnostics)
        {
            packed = bytes;
            problems = diagnostics;
            revision = 0;
            foreach (byte each in bytes)
                revision = unchecked(revision * 31 + each);
        }
    }
}
