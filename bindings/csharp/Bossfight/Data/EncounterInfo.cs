#pragma warning disable 169, 649 // the library fills and reads the fields
namespace Bossfight
{
    /// <summary>What holds for a whole encounter.</summary>
    [Mirrors("bf_encounter_info")]
    public readonly struct EncounterInfo
    {
        public readonly NameId Title;
        /// <summary>Ticks a second.</summary>
        public readonly int TickRate;
        public readonly ViewKind View;
        /// <summary>Centred on the origin in X and Z, with its floor at Y = 0.</summary>
        public readonly Vec3 ArenaSize;
        /// <summary>How many players it is meant for.</summary>
        public readonly int Party;
        /// <summary>A hash of its content but meta and expect, the same on any machine.</summary>
        public readonly ulong Fingerprint;
        private readonly Words8 reserved;
    }

    /// <summary>The plane in which the fight is played.</summary>
    [Mirrors("bf_view")]
    public enum ViewKind
    {
        /// <summary>The fight is on the X-Z floor.</summary>
        Top,
        /// <summary>The fight is in the X-Y plane, and actors face 90 or 270.</summary>
        Side,
    }

    /// <summary>An attack's frame data.</summary>
    [Mirrors("bf_attack_info")]
    public readonly struct AttackInfo
    {
        public readonly NameId Id;
        /// <summary>For people; the id if the file gives none.</summary>
        public readonly NameId Name;
        /// <summary>"deflect", "block", "dodge", "jump", "reposition" or 0.</summary>
        public readonly NameId Response;
        /// <summary>Of its first telegraph, or 0.</summary>
        public readonly NameId Signal;
        /// <summary>Where it is defined.</summary>
        public readonly NameId File;
        public readonly int Line;
        private readonly int unblockable;
        public readonly int HitboxCount;
        /// <summary>In ticks.</summary>
        public readonly ValueRange Startup, Active, Recovery, Lead, Cooldown;
        public readonly ValueRange Damage;
        private readonly Words8 reserved;

        public bool Unblockable => unblockable != 0;
    }

    /// <summary>The least and the most that a value can be.</summary>
    [Mirrors("bf_span")]
    public readonly struct ValueRange
    {
        private readonly int known;
        public readonly double Least, Most;

        /// <summary>False if it depends on the running fight, or is not given.</summary>
        public bool Known => known != 0;
    }
}
