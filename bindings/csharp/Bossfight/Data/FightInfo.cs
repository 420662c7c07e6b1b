#pragma warning disable 169, 649 // the library fills and reads the fields
namespace Bossfight
{
    /// <summary>A shape in the fight.</summary>
    [Mirrors("bf_area")]
    public readonly struct AreaInfo
    {
        public readonly AreaRole Role;
        public readonly Shape Shape;
        /// <summary>Of a hitbox.</summary>
        public readonly uint Id;
        public readonly ActorId Actor;
        /// <summary>The one actor that it can hit, or 0.</summary>
        public readonly ActorId Only;
        /// <summary>The attack, or the hurtbox's name.</summary>
        public readonly NameId Name;
        private readonly int lasting;
        /// <summary>Of a coming one.</summary>
        public readonly int ImpactTick;
        /// <summary>From 0 to 1: toward impact for a coming one, through its active ticks for an open one.</summary>
        public readonly float Progress;
        private readonly Words2 reserved;

        /// <summary>One of the actor's own hitboxes, such as a body that hurts on touch.</summary>
        public bool Lasting => lasting != 0;
    }

    /// <summary>What an area is for.</summary>
    [Mirrors("bf_area_role")]
    public enum AreaRole
    {
        /// <summary>All that a hitbox will cover, from the start of its attack until it opens.</summary>
        Coming,
        /// <summary>What an open hitbox covers on this tick.</summary>
        Hit,
        Sensor,
        Hurt,
        Guard,
        /// <summary>One of the arena's own boxes.</summary>
        Solid,
    }

    /// <summary>A signal that is showing.</summary>
    [Mirrors("bf_telegraph")]
    public readonly struct TelegraphInfo
    {
        public readonly uint Id;
        public readonly ActorId Actor;
        public readonly NameId Signal;
        /// <summary>Or 0.</summary>
        public readonly NameId Attack;
        /// <summary>With an attack.</summary>
        public readonly int ImpactTick;
        private readonly Words3 reserved;
    }

    /// <summary>A projectile in flight.</summary>
    [Mirrors("bf_projectile")]
    public readonly struct ProjectileInfo
    {
        public readonly uint Id;
        public readonly NameId Kind;
        public readonly ActorId Owner;
        public readonly NameId Team;
        /// <summary>Of its centre.</summary>
        public readonly Vec3 Position;
        public readonly Vec3 PreviousPosition;
        public readonly float Radius;
        private readonly Words3 reserved;
    }

    /// <summary>One use of chance.</summary>
    [Mirrors("bf_roll")]
    public readonly struct RollInfo
    {
        /// <summary>How many results it can have; at least 2.</summary>
        public readonly long Ways;
        /// <summary>
        /// From 0: the option among those that took part, the place in the range, or 1 for a chance that held.
        /// </summary>
        public readonly long Result;
        public readonly ActorId Actor;
        /// <summary>In the file.</summary>
        public readonly int Line;
        private readonly Words2 reserved;
    }

    /// <summary>What became of one option of a choice.</summary>
    [Mirrors("bf_candidate")]
    public readonly struct CandidateInfo
    {
        /// <summary>Counts the step's choices from 0; the options of one stand together, in the file's order.</summary>
        public readonly int Choice;
        public readonly ActorId Actor;
        /// <summary>The first attack, move or defence that it calls, or 0.</summary>
        public readonly NameId Move;
        public readonly NameId File;
        public readonly int Line;
        public readonly EventReason Reason;
        /// <summary>That it had of being picked, from 0 to 1.</summary>
        public readonly float Chance;
        private readonly Words3 reserved;
    }

    /// <summary>Where a replay stands.</summary>
    [Mirrors("bf_replay_info")]
    public readonly struct ReplayInfo
    {
        /// <summary>In steps; the fight's own tick is the same unless it began later or was reset.</summary>
        public readonly int Length, Position;
        /// <summary>The rules version of the library that recorded it.</summary>
        public readonly int RulesVersion;
        /// <summary>The first tick played so far that did not end as it was recorded, or -1.</summary>
        public readonly int DivergedTick;
        /// <summary>How many of its records no player could have caused.</summary>
        public readonly int HostCommands;
        private readonly Words7 reserved;
    }
}
