#pragma warning disable 169, 649 // the library fills and reads the fields
namespace Bossfight
{
    /// <summary>One thing that happened. Its type says which fields are set.</summary>
    [Mirrors("bf_event")]
    public struct FightEvent
    {
        /// <summary>The timing when the target had not tried to defend.</summary>
        [Mirrors("BF_NO_DEFENCE")]
        public const int NoDefence = -1;

        /// <summary>Rises by 1 over the whole fight.</summary>
        public readonly long Seq;
        public readonly double Amount, Hp;
        /// <summary>See Fight.SetHostId.</summary>
        public readonly ulong HostActor, HostTarget;
        public readonly int Tick;
        public readonly FightEventType Type;
        public readonly ActorId Actor, Target;
        public readonly NameId Attack, Name, Detail;
        public readonly uint Id;
        public readonly HitOutcome Outcome;
        public readonly EventReason Reason;
        public readonly FightResult Result;
        /// <summary>The first tick on which the attack can hit.</summary>
        public readonly int ImpactTick;
        /// <summary>How many ticks before the hit the defence began; for Late, how many after.</summary>
        public readonly int Timing;
        /// <summary>From 1.</summary>
        public readonly int Phase;
        public readonly int Line;
        /// <summary>This event's part of the shapes or, for a cue, the values of its list.</summary>
        internal int First, Count;
        public readonly Vec3 Position;
        public readonly float Facing;
        private readonly Words3 reserved;
    }

    /// <summary>What happened. Beside each stand the fields that it sets; the actor acts, on the target.</summary>
    [Mirrors("bf_event_type")]
    public enum FightEventType
    {
        /// <summary>Actor, name (its kind), target (its owner), hp; also for those there from the start.</summary>
        Spawn,
        /// <summary>Actor, name (its kind), reason.</summary>
        Despawn,
        /// <summary>Actor, name: "intro", "idle", "staggered", "defeated" or the running move.</summary>
        State,
        /// <summary>Actor, phase, name, hp.</summary>
        Phase,
        /// <summary>Actor, name: a press has started its action.</summary>
        Action,
        /// <summary>Actor, name (the action, or a move that came due), reason.</summary>
        Rejected,
        /// <summary>Actor, attack, id, target, impact_tick.</summary>
        AttackStart,
        /// <summary>Actor, attack, id, reason.</summary>
        AttackEnd,
        /// <summary>Actor, name (the signal), id; of an attack also attack, impact_tick and shapes.</summary>
        TelegraphStart,
        /// <summary>The same, when hitstop, haste or tracking has moved the tick or the shapes.</summary>
        TelegraphUpdate,
        /// <summary>Actor, name, attack, id, reason.</summary>
        TelegraphEnd,
        /// <summary>Actor, attack, id, shapes (one: all that it will cover).</summary>
        HitboxStart,
        /// <summary>Actor, attack, id, reason.</summary>
        HitboxEnd,
        /// <summary>Actor, attack (the kind of projectile), amount (how many); also for one that it reflects.</summary>
        Fire,
        /// <summary>
        /// Actor, amount, reason: that many of its projectiles are gone; target, if that one struck it.
        /// </summary>
        Vanish,
        /// <summary>
        /// Actor, target, attack, outcome, reason, timing, detail (the hurtbox), position (target's).
        /// </summary>
        Hit,
        /// <summary>Actor, name (the action), attack, timing: a defence pressed just after that hit.</summary>
        Late,
        /// <summary>Actor (0 for the host), target, attack, amount (HP really lost), hp.</summary>
        Damage,
        /// <summary>Actor, target, amount, hp; regeneration is silent.</summary>
        Heal,
        /// <summary>
        /// Target; if a hit killed also actor, attack, name (for people), detail (the response), timing.
        /// </summary>
        Death,
        /// <summary>Actor (the source), target, name, id, amount.</summary>
        StatusStart,
        /// <summary>Actor, target, name, id, reason.</summary>
        StatusEnd,
        /// <summary>Actor, name, values, position (where the file puts it).</summary>
        Cue,
        /// <summary>The same with an id, for a cue that lasts.</summary>
        CueStart,
        /// <summary>Actor, name, id, reason.</summary>
        CueEnd,
        /// <summary>Actor, name, amount: a message sent to the host.</summary>
        Message,
        /// <summary>Actor, reason, detail (the file), line, name (the limit to raise, if one is full).</summary>
        Fault,
        /// <summary>Result, name (the file's word for this ending, or 0), target (who fell last, or 0).</summary>
        FightEnd,
        /// <summary>Actor, position and facing: the pose that it wants at the end of this tick.</summary>
        Move,
        /// <summary>The same, but with no way between; the library takes it to be there already.</summary>
        Teleport,
        /// <summary>
        /// Actor, target, attack, id, amount, detail (the hurtbox); a damage or heal (below 0) step has no id.
        /// </summary>
        Incoming,
    }

    /// <summary>What came of a contact.</summary>
    [Mirrors("bf_outcome")]
    public enum HitOutcome
    {
        None,
        Hit,
        Perfect,
        Standard,
        Blocked,
        Dodged,
        Ignored,
    }

    /// <summary>How the fight stands.</summary>
    [Mirrors("bf_result")]
    public enum FightResult
    {
        Running,
        Victory,
        Defeat,
    }

    /// <summary>Why something ended, was rejected or went wrong.</summary>
    [Mirrors("bf_reason")]
    public enum EventReason
    {
        None,
        Finished,
        Interrupted,
        Staggered,
        PhaseChange,
        Death,
        Left,
        Removed,
        Expired,
        TargetLost,
        FightOver,
        Reloaded,
        Busy,
        Cooldown,
        Dead,
        Stunned,
        NoResource,
        Condition,
        Invulnerable,
        Resisted,
        Outranked,
        Unblockable,
        /// <summary>The result is 0.</summary>
        DivisionByZero,
        /// <summary>What did not fit is not made.</summary>
        PoolFull,
        /// <summary>The chain of reactions is cut.</summary>
        MessageStorm,
        /// <summary>The timeline is cancelled.</summary>
        RunawayLoop,
        Repeated,
        NotRolled,
    }

    /// <summary>A number with a name.</summary>
    [Mirrors("bf_value")]
    public struct NamedValue
    {
        public NameId Name;
        public double Value;
    }

    /// <summary>News of one event, for a game that rolls back.</summary>
    [Mirrors("bf_notice")]
    public readonly struct Notice
    {
        /// <summary>What EventList.KeyOf gives, had the tick been run as one step.</summary>
        public readonly ulong Key;
        /// <summary>As it last happened. Ledger.Events has its shapes and values.</summary>
        public readonly FightEvent Event;
        public readonly NoticeKind Kind;

        internal Notice(Notice notice, FightEvent copy)
        {
            Key = notice.Key;
            Event = copy;
            Kind = notice.Kind;
        }
    }

    /// <summary>Each event is new once, and then either withdrawn or confirmed.</summary>
    [Mirrors("bf_notice_kind")]
    public enum NoticeKind
    {
        New,
        Withdrawn,
        Confirmed,
    }
}
