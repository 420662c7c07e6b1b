// Views of a FightEvent with the fields that its type sets, and words as strings. None allocates.
using System;

namespace Bossfight
{
    /// <summary>An actor appears, or is gone.</summary>
    public readonly struct PresenceEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal PresenceEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public string Kind => events.Encounter.Text(Raw.Name);
        public Vec3 Position => Raw.Position;
        public EventReason Reason => Raw.Reason;
    }

    /// <summary>An actor starts a move, or becomes "intro", "idle", "staggered" or "defeated".</summary>
    public readonly struct StateEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal StateEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public string State => events.Encounter.Text(Raw.Name);
    }

    /// <summary>An actor enters a phase, the first too.</summary>
    public readonly struct PhaseEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal PhaseEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        /// <summary>From 1.</summary>
        public int Phase => Raw.Phase;
        public string Name => events.Encounter.Text(Raw.Name);
        public double Hp => Raw.Hp;
    }

    /// <summary>A press has started its action, or is rejected.</summary>
    public readonly struct PressEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal PressEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public string Action => events.Encounter.Text(Raw.Name);
        public EventReason Reason => Raw.Reason;
    }

    /// <summary>An attack starts or ends.</summary>
    public readonly struct AttackEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal AttackEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public ActorId Target => Raw.Target;
        public string Attack => events.Encounter.Text(Raw.Attack);
        /// <summary>The same in its start and its end.</summary>
        public uint Id => Raw.Id;
        public int ImpactTick => Raw.ImpactTick;
        public EventReason Reason => Raw.Reason;
    }

    /// <summary>A signal shows, moves or stops showing.</summary>
    public readonly struct TelegraphEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal TelegraphEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public string Signal => events.Encounter.Text(Raw.Name);
        public string Attack => events.Encounter.Text(Raw.Attack);
        /// <summary>The same in its start and its end.</summary>
        public uint Id => Raw.Id;
        public int ImpactTick => Raw.ImpactTick;
        /// <summary>Read them before the next step.</summary>
        public ReadOnlySpan<Shape> Shapes => events.ShapesOf(Raw);
    }

    /// <summary>A hitbox opens or closes.</summary>
    public readonly struct HitboxEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal HitboxEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public string Attack => events.Encounter.Text(Raw.Attack);
        /// <summary>The same in its start and its end; for Fight.Contact.</summary>
        public uint Id => Raw.Id;
        public EventReason Reason => Raw.Reason;
        /// <summary>Read them before the next step.</summary>
        public ReadOnlySpan<Shape> Shapes => events.ShapesOf(Raw);
    }

    /// <summary>Some of an actor's projectiles are fired, or are gone.</summary>
    public readonly struct VolleyEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal VolleyEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public string Kind => events.Encounter.Text(Raw.Attack);
        public int Count => (int)Raw.Amount;
        public EventReason Reason => Raw.Reason;
    }

    /// <summary>A contact is resolved.</summary>
    public readonly struct HitEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal HitEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public ActorId Target => Raw.Target;
        public string Attack => events.Encounter.Text(Raw.Attack);
        public HitOutcome Outcome => Raw.Outcome;
        public EventReason Reason => Raw.Reason;
        /// <summary>How many ticks before the hit the defence began, or FightEvent.NoDefence.</summary>
        public int Timing => Raw.Timing;
        /// <summary>The hurtbox.</summary>
        public string Part => events.Encounter.Text(Raw.Detail);
        public Vec3 Position => Raw.Position;
    }

    /// <summary>A defence was pressed just after the hit that it was meant for.</summary>
    public readonly struct LateEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal LateEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public string Action => events.Encounter.Text(Raw.Name);
        public string Attack => events.Encounter.Text(Raw.Attack);
        /// <summary>How many ticks after.</summary>
        public int Timing => Raw.Timing;
    }

    /// <summary>HP is lost or given back.</summary>
    public readonly struct HealthEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal HealthEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public ActorId Target => Raw.Target;
        public string Attack => events.Encounter.Text(Raw.Attack);
        public double Amount => Raw.Amount;
        /// <summary>What is left.</summary>
        public double Hp => Raw.Hp;
    }

    /// <summary>The target dies. The rest is set if a hit killed it.</summary>
    public readonly struct DeathEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal DeathEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public ActorId Target => Raw.Target;
        public string Attack => events.Encounter.Text(Raw.Attack);
        /// <summary>For people.</summary>
        public string AttackName => events.Encounter.Text(Raw.Name);
        /// <summary>What would have answered the attack.</summary>
        public string Response => events.Encounter.Text(Raw.Detail);
    }

    /// <summary>A status starts or ends on the target.</summary>
    public readonly struct StatusEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal StatusEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public ActorId Target => Raw.Target;
        public string Status => events.Encounter.Text(Raw.Name);
        /// <summary>The same in its start and its end.</summary>
        public uint Id => Raw.Id;
        public EventReason Reason => Raw.Reason;
    }

    /// <summary>A cue for animation, sound or UI.</summary>
    public readonly struct CueEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal CueEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public string Cue => events.Encounter.Text(Raw.Name);
        /// <summary>The same in its start and its end.</summary>
        public uint Id => Raw.Id;
        public Vec3 Position => Raw.Position;
        /// <summary>Read them before the next step.</summary>
        public ReadOnlySpan<NamedValue> Values => events.ValuesOf(Raw);
    }

    /// <summary>The file sends the game a message.</summary>
    public readonly struct MessageEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal MessageEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public string Message => events.Encounter.Text(Raw.Name);
        public double Amount => Raw.Amount;
    }

    /// <summary>The pose that an actor whose position is the game's wants at the end of this tick.</summary>
    public readonly struct MoveEvent
    {
        public readonly FightEvent Raw;

        internal MoveEvent(FightEvent raw) => Raw = raw;

        public ActorId Actor => Raw.Actor;
        public Vec3 Position => Raw.Position;
        public float Facing => Raw.Facing;
    }

    /// <summary>A hit, damage or healing reaches an actor whose health is the game's; see Fight.Decide.</summary>
    public readonly struct IncomingEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal IncomingEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public ActorId Target => Raw.Target;
        public string Attack => events.Encounter.Text(Raw.Attack);
        /// <summary>0 for what is no hit, such as a poison's damage.</summary>
        public uint Id => Raw.Id;
        /// <summary>Below 0 for healing.</summary>
        public double Amount => Raw.Amount;
        /// <summary>The hurtbox.</summary>
        public string Part => events.Encounter.Text(Raw.Detail);
    }

    /// <summary>The file went wrong while it ran. The fight goes on.</summary>
    public readonly struct FaultEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal FaultEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public ActorId Actor => Raw.Actor;
        public EventReason Reason => Raw.Reason;
        public string File => events.Encounter.Text(Raw.Detail);
        public int Line => Raw.Line;
        /// <summary>The one to raise, if one is full.</summary>
        public string Limit => events.Encounter.Text(Raw.Name);
    }

    /// <summary>The fight is over.</summary>
    public readonly struct EndEvent
    {
        public readonly FightEvent Raw;
        private readonly EventList events;

        internal EndEvent(FightEvent raw, EventList events)
        {
            Raw = raw;
            this.events = events;
        }

        public FightResult Result => Raw.Result;
        /// <summary>The file's word for it, or "".</summary>
        public string Ending => events.Encounter.Text(Raw.Name);
    }
}
