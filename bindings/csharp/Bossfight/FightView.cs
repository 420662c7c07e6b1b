using System;

namespace Bossfight
{
    /// <summary>
    /// A read-only fight: a Fight, or the fight of a Replay. Each query reuses its list on the next call. Use it from
    /// one thread at a time.
    /// </summary>
    public unsafe class FightView : NativeObject
    {
        public const int MaxListedRolls = Native.BF_MAX_LISTED_ROLLS;

        private readonly Observation observation = new Observation();
        private readonly ReusedList<ActorInfo> actors = new ReusedList<ActorInfo>();
        private readonly ReusedList<AreaInfo> areas = new ReusedList<AreaInfo>();
        private readonly ReusedList<TelegraphInfo> telegraphs = new ReusedList<TelegraphInfo>();
        private readonly ReusedList<ProjectileInfo> projectiles = new ReusedList<ProjectileInfo>();
        private readonly ReusedList<Shape> shapes = new ReusedList<Shape>();
        private readonly ReusedList<StatusInfo> statuses = new ReusedList<StatusInfo>();
        private readonly ReusedList<MeterInfo> meters = new ReusedList<MeterInfo>();
        private readonly ReusedList<ActionInfo> actions = new ReusedList<ActionInfo>();
        private readonly ReusedList<RollInfo> rolls = new ReusedList<RollInfo>();
        private readonly ReusedList<CandidateInfo> candidates = new ReusedList<CandidateInfo>();
        private readonly ReusedList<Rectangle> rectangles = new ReusedList<Rectangle>();
        private readonly ReusedList<Timeline> timelines = new ReusedList<Timeline>();
        private NativeHandle observer;

        internal FightView(NativeHandle handle, Encounter encounter, FightView shares = null)
            : base(handle, shares?.Group) => Encounter = encounter;

        /// <summary>The encounter that it runs now.</summary>
        public Encounter Encounter { get; internal set; }

        /// <summary>The events of the last step, or half of one.</summary>
        public EventList Events { get; } = new EventList(16);

        /// <summary>The tick that the next step will run.</summary>
        public int Tick => Native.bf_fight_tick(Handle);

        public FightResult Result => Native.bf_fight_result(Handle);

        /// <summary>A hash of everything that affects the rest of the fight. It is the same on every machine.</summary>
        public ulong Hash => Native.bf_fight_hash(Handle);

        /// <summary>Like Hash, but without the random state, ids or the tick: for searches.</summary>
        public ulong Key => Native.bf_fight_key(Handle);

        /// <summary>The tags whose terrain is switched off, as bits of Encounter.TerrainTag.</summary>
        public ulong TerrainOff => Native.bf_fight_terrain_off(Handle);

        /// <summary>In bytes.</summary>
        public long StateSize => (long)Native.bf_fight_state_size(Handle);

        /// <summary>The oldest actor of this kind (its key under `actors`), or ActorId.None.</summary>
        public ActorId FindActor(string kind) => Native.bf_fight_actor(Handle, Calls.ToUtf8(kind, nameof(kind)));

        /// <summary>Returns the actor's state, and throws if the actor is gone.</summary>
        public ActorInfo GetActor(ActorId who)
        {
            Native.bf_actor_get(Handle, who, out ActorInfo info).OrThrow();
            return info;
        }

        public bool TryGetActor(ActorId who, out ActorInfo info) =>
            Native.bf_actor_get(Handle, who, out info) == ErrorCode.Ok;

        /// <summary>What an animator needs besides GetActor: velocity, hitstop and the running move.</summary>
        public AnimationInfo GetAnimation(ActorId who)
        {
            Native.bf_actor_animation(Handle, who, out AnimationInfo info).OrThrow();
            return info;
        }

        /// <summary>All that a player can see now, in the form that a Client gives too.</summary>
        public Observation Observe()
        {
            NativeHandle fight = Handle;
            observer = observer ?? new NativeHandle(Native.bf_observer_create(null), Native.bf_observer_free);
            RawObservation* seen = Native.bf_observer_look(observer, fight);
            if (seen == null)
                throw new BossfightException(ErrorCode.Memory);
            observation.Fill(seen);
            GC.KeepAlive(this);
            return observation;
        }

        /// <summary>Oldest first.</summary>
        public ReusedList<ActorInfo> Actors()
        {
            while (actors.NeedsRetry(Native.bf_fight_actors(Handle, actors.Items, actors.Capacity)))
                continue;
            return actors;
        }

        /// <summary>Every shape but those of projectiles.</summary>
        public ReusedList<AreaInfo> Areas()
        {
            while (areas.NeedsRetry(Native.bf_fight_areas(Handle, areas.Items, areas.Capacity)))
                continue;
            return areas;
        }

        public ReusedList<TelegraphInfo> Telegraphs()
        {
            while (telegraphs.NeedsRetry(Native.bf_fight_telegraphs(Handle, telegraphs.Items, telegraphs.Capacity)))
                continue;
            return telegraphs;
        }

        public ReusedList<ProjectileInfo> Projectiles()
        {
            while (projectiles.NeedsRetry(Native.bf_fight_projectiles(Handle, projectiles.Items, projectiles.Capacity)))
                continue;
            return projectiles;
        }

        /// <summary>In the order of Projectiles, each facing along its flight.</summary>
        public ReusedList<Shape> ProjectileShapes()
        {
            while (shapes.NeedsRetry(Native.bf_fight_projectile_shapes(Handle, shapes.Items, shapes.Capacity)))
                continue;
            return shapes;
        }

        /// <summary>Warnings, bodies, open hitboxes and projectiles, from back to front. The axes must be 2D.</summary>
        public ReusedList<Rectangle> Rectangles(Axes axes)
        {
            while (rectangles.NeedsRetry(
                Native.bf_fight_rectangles(Handle, ref axes, rectangles.Items, rectangles.Capacity)))
                continue;
            return rectangles;
        }

        /// <summary>The timelines that an actor is running and the lines that they are on, oldest first.</summary>
        public ReusedList<Timeline> Timelines(ActorId who)
        {
            while (timelines.NeedsRetry(Native.bf_actor_timelines(Handle, who, timelines.Items, timelines.Capacity)))
                continue;
            return timelines;
        }

        /// <summary>Says why a `choose` or a `try` would pass over a move now, or EventReason.None.</summary>
        public EventReason Refusal(ActorId who, NameId move)
        {
            Native.bf_actor_refusal(Handle, who, move, out EventReason reason).OrThrow();
            return reason;
        }

        /// <summary>Oldest first.</summary>
        public ReusedList<StatusInfo> Statuses(ActorId who)
        {
            while (statuses.NeedsRetry(Native.bf_actor_statuses(Handle, who, statuses.Items, statuses.Capacity)))
                continue;
            return statuses;
        }

        public ReusedList<MeterInfo> Meters(ActorId who)
        {
            while (meters.NeedsRetry(Native.bf_actor_meters(Handle, who, meters.Items, meters.Capacity)))
                continue;
            return meters;
        }

        /// <summary>Highest priority first.</summary>
        public ReusedList<ActionInfo> Actions(ActorId who)
        {
            while (actions.NeedsRetry(Native.bf_actor_actions(Handle, who, actions.Items, actions.Capacity)))
                continue;
            return actions;
        }

        /// <summary>The options that the last step chose among. Empty unless Explain was called.</summary>
        public ReusedList<CandidateInfo> Candidates()
        {
            while (candidates.NeedsRetry(Native.bf_fight_candidates(Handle, candidates.Items, candidates.Capacity)))
                continue;
            return candidates;
        }

        /// <summary>From now on each step keeps its candidates. It changes nothing in the fight.</summary>
        public void Explain() => Native.bf_fight_explain(Handle).OrThrow();

        /// <summary>The last step's first MaxListedRolls.</summary>
        public ReusedList<RollInfo> Rolls()
        {
            rolls.Resize(MaxListedRolls);
            int count = Native.bf_fight_rolls(Handle, rolls.Items, MaxListedRolls).OrThrow();
            rolls.Resize(Math.Min(count, MaxListedRolls));
            return rolls;
        }

        /// <summary>
        /// A parameter, variable or meter of the actor or the fight; with a scope, of that attack or move.
        /// </summary>
        public double Value(ActorId who, NameId name, NameId scope = NameId.None)
        {
            Native.bf_actor_value(Handle, who, scope, name, out double value).OrThrow();
            return value;
        }

        /// <summary>One of the `pair_vars` that an actor keeps for another, such as threat.</summary>
        public double PairValue(ActorId who, ActorId other, NameId name)
        {
            Native.bf_actor_pair_value(Handle, who, other, name, out double value).OrThrow();
            return value;
        }

        /// <summary>The `description` of an attack, move, defence or status, with this actor's values in it.</summary>
        public string Describe(ActorId who, NameId what) =>
            Calls.ReadText((text, capacity) => Native.bf_actor_describe(Handle, who, what, text, capacity));

        /// <summary>
        /// A snapshot that opens on any machine. It holds the random state, so it is not for clients.
        /// </summary>
        public byte[] Save() => Calls.ReadBytes((bytes, capacity) => Native.bf_fight_save(Handle, bytes, capacity));

        internal override void DisposeParts() => observer?.Dispose();

        /// <summary>Checks the result of a call that invalidates the last events.</summary>
        internal void ReadEventsAfter(ErrorCode result)
        {
            result.OrThrow();
            Events.Fill(Native.bf_fight_events(Handle), Encounter);
            GC.KeepAlive(this);
        }
    }
}
