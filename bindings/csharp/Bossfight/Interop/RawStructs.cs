// The structs that hold pointers, which the public types keep out of sight.
#pragma warning disable 169, 649 // the library fills and reads the fields
using System;

namespace Bossfight
{
    [Mirrors("bf_allocator")]
    internal unsafe struct RawAllocator
    {
        public IntPtr Allocate;
        public IntPtr Release;
        public IntPtr User;
    }

    [Mirrors("bf_reader")]
    internal unsafe struct RawReader
    {
        public IntPtr Read;
        public IntPtr User;
    }

    [Mirrors("bf_diagnostic")]
    internal unsafe struct RawDiagnostic
    {
        public Severity Severity;
        public ProblemKind Problem;
        public int Line, Column;
        public IntPtr File;
        public IntPtr Message;
        public IntPtr SourceLine;
        private readonly Words4 reserved;
    }

    [Mirrors("bf_diagnostics")]
    internal unsafe struct RawDiagnostics
    {
        public int Count;
        public int ErrorCount;
        public RawDiagnostic* Items;
        public IntPtr Storage;
    }

    [Mirrors("bf_load_options")]
    internal unsafe struct RawLoadOptions
    {
        public uint Size;
        public int OverrideCount;
        public IntPtr Overrides;
        public RawReader Reader;
        public RawAllocator Allocator;
        public IntPtr Previous;
        public IntPtr Root;
        private readonly Longs8 reserved;
    }

    [Mirrors("bf_fight_options")]
    internal unsafe struct RawFightOptions
    {
        public uint Size;
        public int Phase;
        public ulong Seed;
        public int Difficulty;
        public int Players;
        public int ExtraSpawned;
        public int ParamCount;
        public NamedValue* Params;
        public RawAllocator Allocator;
        public IntPtr Shares;
        private readonly Longs8 reserved;
    }

    [Mirrors("bf_events")]
    internal unsafe struct RawEvents
    {
        public int Count;
        public FightEvent* Items;
        public Shape* Shapes;
        public NamedValue* Values;
    }

    [Mirrors("bf_observation")]
    internal unsafe struct RawObservation
    {
        public int Tick;
        public FightResult Result;
        public int ActorCount, AreaCount, TelegraphCount, ProjectileCount, StatusCount, MeterCount, ActionCount;
        public ActorInfo* Actors;
        public AreaInfo* Areas;
        public TelegraphInfo* Telegraphs;
        public ProjectileInfo* Projectiles;
        public StatusInfo* Statuses;
        public MeterInfo* Meters;
        public ActionInfo* Actions;
        private readonly Words8 reserved;
    }

    [Mirrors("bf_bot_options")]
    internal unsafe struct RawBotOptions
    {
        public uint Size;
        public BotKind Kind;
        public ulong Seed;
        public float Skill;
        public RawAllocator Allocator;
        private readonly Longs4 reserved;
    }

    [Mirrors("bf_clock_options")]
    internal unsafe struct RawClockOptions
    {
        public uint Size;
        public int TickRate;
        public int MaxTicks;
        public int Inputs;
        public RawAllocator Allocator;
        private readonly Longs4 reserved;
    }

    [Mirrors("bf_ledger_options")]
    internal unsafe struct RawLedgerOptions
    {
        public uint Size;
        public int Events;
        public int Shapes;
        public int Values;
        public RawAllocator Allocator;
        private readonly Longs4 reserved;
    }

    [Mirrors("bf_notices")]
    internal unsafe struct RawNotices
    {
        public int Count;
        public Notice* Items;
        public Shape* Shapes;
        public NamedValue* Values;
    }

    [Mirrors("bf_server_options")]
    internal unsafe struct RawServerOptions
    {
        public uint Size;
        public int Seats;
        public int VerdictDelay;
        public int Interval;
        public int Backlog;
        public RawAllocator Allocator;
        private readonly Longs4 reserved;
    }

    [Mirrors("bf_client_options")]
    internal unsafe struct RawClientOptions
    {
        public uint Size;
        public int Cushion;
        public int Predict;
        public IntPtr Encounter;
        public RawAllocator Allocator;
        private readonly Longs4 reserved;
    }
}
