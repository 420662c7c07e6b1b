using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Bossfight
{
    /// <summary>
    /// A compiled file. It never changes, so threads may share it. It can be disposed before the fights made from it,
    /// and Info, Name, Find and Text go on working then.
    /// </summary>
    public sealed unsafe class Encounter : NativeObject
    {
        private readonly List<string> texts = new List<string> { "" };
        private readonly Dictionary<string, NameId> names = new Dictionary<string, NameId>(StringComparer.Ordinal);

        internal Encounter(NativeHandle handle, IReadOnlyList<Diagnostic> warnings = null) : base(handle)
        {
            Warnings = warnings ?? Array.Empty<Diagnostic>();
            Native.bf_encounter_get(handle, out EncounterInfo info).OrThrow();
            Info = info;
            ReadWords();
        }

        private delegate IntPtr Loader(ref RawLoadOptions options, out RawDiagnostics diagnostics);

        public EncounterInfo Info { get; }
        public string Title => Text(Info.Title);
        public IReadOnlyList<Diagnostic> Warnings { get; }

        /// <summary>
        /// Loads YAML or a packed encounter from the disk, with its includes, or throws LoadException.
        /// </summary>
        public static Encounter Load(string path, LoadOptions options = null)
        {
            byte[] file = Calls.ToUtf8(path, nameof(path));
            return Load(options, (ref RawLoadOptions raw, out RawDiagnostics diagnostics) =>
                Native.bf_encounter_load_file(file, ref raw, out diagnostics));
        }

        /// <summary>Loads from bytes, which can include only bundled kits. The name appears in diagnostics.</summary>
        public static Encounter FromBytes(byte[] bytes, string name = "encounter", LoadOptions options = null)
        {
            byte[] file = Calls.ToUtf8(name, nameof(name));
            var size = (UIntPtr)(bytes ?? throw new ArgumentNullException(nameof(bytes))).Length;
            return Load(options, (ref RawLoadOptions raw, out RawDiagnostics diagnostics) =>
            {
                // An empty array pins as NULL, and the library would call that a misuse, not an empty file.
                fixed (byte* pinned = bytes.Length > 0 ? bytes : new byte[1])
                    return Native.bf_encounter_load_memory(pinned, size, file, ref raw, out diagnostics);
            });
        }

        /// <summary>Loads from YAML text.</summary>
        public static Encounter Parse(string yaml, string name = "encounter", LoadOptions options = null) =>
            FromBytes(Encoding.UTF8.GetBytes(yaml ?? throw new ArgumentNullException(nameof(yaml))), name, options);

        /// <summary>Returns a version of the encounter that needs no host, for bots.</summary>
        public Encounter StandAlone() =>
            Loaded(Native.bf_encounter_stand_alone(Handle, out RawDiagnostics raw), ref raw);

        /// <summary>Returns a copy that is set in the game's own tiles. They are as in LoadOptions.AddTiles.</summary>
        public Encounter WithTiles(byte[] cells, int columns, int rows, string letters = ".#=")
        {
            Calls.RequireGrid(cells, columns, rows);
            byte[] legend = Calls.ToUtf8(letters, nameof(letters));
            fixed (byte* first = cells)
            {
                return Loaded(
                    Native.bf_encounter_with_tiles(Handle, first, columns, rows, legend, out RawDiagnostics raw),
                    ref raw);
            }
        }

        /// <summary>Returns what `bossfight check` finds: broken promises, unused parts and the like.</summary>
        public IReadOnlyList<Diagnostic> Check()
        {
            IntPtr file = Handle.DangerousGetHandle();
            RawCheckOptions options = Native.bf_check_defaults();
            Native.bf_check(&file, 1, ref options, out RawDiagnostics findings).OrThrow();
            GC.KeepAlive(this);
            return Diagnostic.Take(file, ref findings);
        }

        /// <summary>Packs the encounter with its includes, kits and overrides resolved, for FromBytes.</summary>
        public byte[] Pack() => Calls.ReadBytes((bytes, capacity) => Native.bf_encounter_pack(Handle, bytes, capacity));

        /// <summary>Returns the id of a name that the file may lack, or NameId.None. For commands, use Name.</summary>
        public NameId Find(string word) => names.TryGetValue(word, out NameId name) ? name : NameId.None;

        /// <summary>Returns the id of a name, and throws if the file does not have it.</summary>
        public NameId Name(string word)
        {
            NameId name = Find(word);
            if (name == NameId.None)
                throw new BossfightException(ErrorCode.Name, $"The encounter has no '{word}'.");
            return name;
        }

        /// <summary>Returns the text of a name, or "" for an unknown id.</summary>
        public string Text(NameId name) => (uint)name < texts.Count ? texts[(int)name] : "";

        /// <summary>The frame data of every attack.</summary>
        public AttackInfo[] Attacks()
        {
            var attacks = new AttackInfo[Native.bf_encounter_attacks(Handle, Array.Empty<AttackInfo>(), 0).OrThrow()];
            Native.bf_encounter_attacks(Handle, attacks, attacks.Length).OrThrow();
            return attacks;
        }

        /// <summary>The pieces of terrain that reach into the box from `low` to `high`.</summary>
        public TerrainPiece[] Terrain(Vec3 low, Vec3 high)
        {
            var pieces = new TerrainPiece[Terrain(low, high, Array.Empty<TerrainPiece>())];
            Terrain(low, high, pieces);
            return pieces;
        }

        /// <summary>The same with no allocation. Returns how many there are, which may be more than fitted.</summary>
        public int Terrain(Vec3 low, Vec3 high, TerrainPiece[] pieces) =>
            Native.bf_encounter_terrain(Handle, low, high, pieces, pieces?.Length ?? 0).OrThrow();

        /// <summary>The bit of a piece's Tags that stands for this word, or 0 if no terrain has it.</summary>
        public ulong TerrainTag(NameId tag) => Native.bf_encounter_terrain_tag(Handle, tag);

        /// <summary>
        /// The text at a path such as "actors.knight.meta.color"; null for none, a list or a mapping.
        /// </summary>
        public string Lookup(string path) => Read(Native.bf_encounter_lookup(Handle, Calls.ToUtf8(path, nameof(path))));

        /// <summary>How many entries the list or mapping at a path has.</summary>
        public int Count(string path) => Native.bf_encounter_count(Handle, Calls.ToUtf8(path, nameof(path)));

        /// <summary>The keys of the mapping at a path, sorted.</summary>
        public IReadOnlyList<string> Keys(string path)
        {
            byte[] at = Calls.ToUtf8(path, nameof(path));
            var keys = new List<string>();
            for (string key; (key = Read(Native.bf_encounter_key(Handle, at, keys.Count))) != null;)
                keys.Add(key);
            return keys;
        }

        private static Encounter Load(LoadOptions options, Loader load)
        {
            Library.Require();
            options = options ?? new LoadOptions();
            byte[][] overrides = options.Overrides.Select(each => Calls.ToUtf8(each, nameof(options))).ToArray();
            byte[] root = options.Root == null ? null : Calls.ToUtf8(options.Root, nameof(options));
            RawLoadOptions raw = Native.bf_load_defaults();
            raw.Reader.Read = options.Read;
            raw.Previous = options.Previous?.Handle.DangerousGetHandle() ?? IntPtr.Zero;
            GCHandle[] pins = Array.ConvertAll(overrides, each => GCHandle.Alloc(each, GCHandleType.Pinned));
            try
            {
                fixed (IntPtr* pinnedOverrides = Array.ConvertAll(pins, pin => pin.AddrOfPinnedObject()))
                fixed (byte* pinnedRoot = root)
                {
                    raw.OverrideCount = pins.Length;
                    raw.Overrides = (IntPtr)pinnedOverrides;
                    raw.Root = (IntPtr)pinnedRoot;
                    return Loaded(load(ref raw, out RawDiagnostics diagnostics), ref diagnostics);
                }
            }
            finally
            {
                Array.ForEach(pins, pin => pin.Free());
                GC.KeepAlive(options);
            }
        }

        private static Encounter Loaded(IntPtr pointer, ref RawDiagnostics raw)
        {
            IReadOnlyList<Diagnostic> warnings = Diagnostic.Take(pointer, ref raw);
            return new Encounter(new NativeHandle(pointer, Native.bf_encounter_free), warnings);
        }

        // Reads every name now, so that later conversions never allocate or lock.
        private void ReadWords()
        {
            NameId empty = Native.bf_encounter_name(Handle, new byte[1]);
            for (var name = (NameId)1; ; name++)
            {
                string text = Read(Native.bf_encounter_text(Handle, name));
                if (text.Length == 0 && name != empty)
                    return;
                texts.Add(text);
                names[text] = name;
            }
        }

        private string Read(IntPtr ownText)
        {
            string text = Calls.ToText(ownText);
            GC.KeepAlive(this);
            return text;
        }
    }
}
