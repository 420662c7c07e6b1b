#pragma warning disable 169, 649 // the library fills and reads the fields
using System;

namespace Bossfight
{
    /// <summary>One actor, as it is now.</summary>
    [Mirrors("bf_actor_info")]
    public readonly struct ActorInfo
    {
        /// <summary>Of the current pool; both 0 for a thing with no health.</summary>
        public readonly double Hp, MaxHp;
        public readonly ulong HostId;
        public readonly ActorId Id, Owner;
        /// <summary>Its key under actors.</summary>
        public readonly NameId Kind;
        /// <summary>For people; the kind if the file gives none.</summary>
        public readonly NameId Name;
        public readonly NameId Team;
        public readonly ActorRole Role;
        /// <summary>Of its feet.</summary>
        public readonly Vec3 Position;
        /// <summary>One tick earlier, for interpolation.</summary>
        public readonly Vec3 PreviousPosition;
        public readonly float Facing, PreviousFacing;
        public readonly Shape Body;
        private readonly int alive, grounded, solid;
        private readonly int vulnerable;
        /// <summary>From 1; both 0 without phases.</summary>
        public readonly int Phase, PhaseCount;
        public readonly NameId PhaseName;
        public readonly int Level;
        public readonly NameId State;
        /// <summary>The running attack, or 0.</summary>
        public readonly NameId Attack;
        public readonly AttackStage Stage;
        /// <summary>Through that stage, from 0 to 1.</summary>
        public readonly float Progress;
        /// <summary>The running defence, or 0.</summary>
        public readonly NameId Defence;
        private readonly int guarding;
        /// <summary>The lengths of the running attack's stages, in ticks.</summary>
        public readonly int Startup, Active, Recovery;
        /// <summary>The parts that are the host's.</summary>
        public readonly HostParts Host;
        public readonly int VerdictDelay;
        private readonly Words7 reserved;

        public bool Alive => alive != 0;
        public bool Grounded => grounded != 0;
        public bool Solid => solid != 0;

        /// <summary>A hit could hurt it now.</summary>
        public bool Vulnerable => vulnerable != 0;

        /// <summary>That defence has a window open, and is not in its recovery.</summary>
        public bool Guarding => guarding != 0;
    }

    /// <summary>What an actor is to the outcome of the fight.</summary>
    [Mirrors("bf_role")]
    public enum ActorRole
    {
        None,
        Player,
        Boss,
    }

    /// <summary>The part of an attack that is running.</summary>
    [Mirrors("bf_stage")]
    public enum AttackStage
    {
        None,
        Startup,
        Active,
        Recovery,
    }

    /// <summary>What the game takes over from the library, for one actor.</summary>
    [Mirrors("bf_host_part")]
    [Flags]
    public enum HostParts : uint
    {
        None = 0,
        /// <summary>The game moves it, and reports where it is.</summary>
        Position = 1,
        /// <summary>The game tests what it swings and what is swung at it.</summary>
        Contact = 2,
        /// <summary>The game decides each hit on it.</summary>
        Health = 4,
    }

    /// <summary>A status on an actor.</summary>
    [Mirrors("bf_status")]
    public readonly struct StatusInfo
    {
        public readonly double Amount;
        public readonly NameId Id;
        /// <summary>For people.</summary>
        public readonly NameId Name;
        public readonly ActorId Source;
        public readonly int Stacks;
        /// <summary>-1 if it has no end of its own.</summary>
        public readonly int TicksLeft;
        /// <summary>Who has it.</summary>
        public readonly ActorId Actor;
        private readonly Words2 reserved;
    }

    /// <summary>One of an actor's meters.</summary>
    [Mirrors("bf_meter")]
    public readonly struct MeterInfo
    {
        public readonly double Value, Min, Max;
        public readonly NameId Id;
        public readonly ActorId Actor;
        private readonly Words2 reserved;
    }

    /// <summary>An action that an actor can be told to press.</summary>
    [Mirrors("bf_action")]
    public readonly struct ActionInfo
    {
        public readonly NameId Id;
        private readonly int held;
        private readonly int wantsRelease;
        /// <summary>In ticks.</summary>
        public readonly int CooldownLeft;
        public readonly ActorId Actor;
        private readonly int defends;
        private readonly Words2 reserved;

        public bool Held => held != 0;

        /// <summary>Holding the button matters to it.</summary>
        public bool WantsRelease => wantsRelease != 0;

        /// <summary>It starts a defence.</summary>
        public bool Defends => defends != 0;
    }
}
