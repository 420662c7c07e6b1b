using System;

namespace Bossfight
{
    /// <summary>Raises a step's events as C# events, from managed code and with no allocation.</summary>
    public sealed class EventDispatcher
    {
        /// <summary>Every event, even one of a type that a later library adds, just before its typed one.</summary>
        public event Action<FightEvent> Any;

        public event Action<PresenceEvent> Spawned;
        public event Action<PresenceEvent> Despawned;
        public event Action<StateEvent> StateChanged;
        public event Action<PhaseEvent> PhaseChanged;
        public event Action<PressEvent> ActionStarted;
        public event Action<PressEvent> ActionRejected;
        public event Action<AttackEvent> AttackStarted;
        public event Action<AttackEvent> AttackEnded;
        public event Action<TelegraphEvent> TelegraphStarted;
        public event Action<TelegraphEvent> TelegraphUpdated;
        public event Action<TelegraphEvent> TelegraphEnded;
        public event Action<HitboxEvent> HitboxStarted;
        public event Action<HitboxEvent> HitboxEnded;
        public event Action<VolleyEvent> Fired;
        public event Action<VolleyEvent> ProjectilesVanished;
        public event Action<HitEvent> Hit;
        public event Action<LateEvent> PressedLate;
        public event Action<HealthEvent> Damaged;
        public event Action<HealthEvent> Healed;
        public event Action<DeathEvent> Died;
        public event Action<StatusEvent> StatusStarted;
        public event Action<StatusEvent> StatusEnded;
        public event Action<CueEvent> Cue;
        public event Action<CueEvent> CueStarted;
        public event Action<CueEvent> CueEnded;
        public event Action<MessageEvent> Message;
        public event Action<MoveEvent> MoveWanted;
        public event Action<MoveEvent> TeleportWanted;
        public event Action<IncomingEvent> Incoming;
        public event Action<FaultEvent> Faulted;
        public event Action<EndEvent> Ended;

        /// <summary>A handler may give commands, but must not step or reset the owner of the list.</summary>
        public void Dispatch(EventList events)
        {
            foreach (FightEvent e in events ?? throw new ArgumentNullException(nameof(events)))
                Dispatch(e, events);
        }

        /// <summary>Raises one of a list's events.</summary>
        public void Dispatch(FightEvent e, EventList events)
        {
            Any?.Invoke(e);
            switch (e.Type)
            {
                case FightEventType.Spawn: Spawned?.Invoke(new PresenceEvent(e, events)); break;
                case FightEventType.Despawn: Despawned?.Invoke(new PresenceEvent(e, events)); break;
                case FightEventType.State: StateChanged?.Invoke(new StateEvent(e, events)); break;
                case FightEventType.Phase: PhaseChanged?.Invoke(new PhaseEvent(e, events)); break;
                case FightEventType.Action: ActionStarted?.Invoke(new PressEvent(e, events)); break;
                case FightEventType.Rejected: ActionRejected?.Invoke(new PressEvent(e, events)); break;
                case FightEventType.AttackStart: AttackStarted?.Invoke(new AttackEvent(e, events)); break;
                case FightEventType.AttackEnd: AttackEnded?.Invoke(new AttackEvent(e, events)); break;
                case FightEventType.TelegraphStart: TelegraphStarted?.Invoke(new TelegraphEvent(e, events)); break;
                case FightEventType.TelegraphUpdate: TelegraphUpdated?.Invoke(new TelegraphEvent(e, events)); break;
                case FightEventType.TelegraphEnd: TelegraphEnded?.Invoke(new TelegraphEvent(e, events)); break;
                case FightEventType.HitboxStart: HitboxStarted?.Invoke(new HitboxEvent(e, events)); break;
                case FightEventType.HitboxEnd: HitboxEnded?.Invoke(new HitboxEvent(e, events)); break;
                case FightEventType.Fire: Fired?.Invoke(new VolleyEvent(e, events)); break;
                case FightEventType.Vanish: ProjectilesVanished?.Invoke(new VolleyEvent(e, events)); break;
                case FightEventType.Hit: Hit?.Invoke(new HitEvent(e, events)); break;
                case FightEventType.Late: PressedLate?.Invoke(new LateEvent(e, events)); break;
                case FightEventType.Damage: Damaged?.Invoke(new HealthEvent(e, events)); break;
                case FightEventType.Heal: Healed?.Invoke(new HealthEvent(e, events)); break;
                case FightEventType.Death: Died?.Invoke(new DeathEvent(e, events)); break;
                case FightEventType.StatusStart: StatusStarted?.Invoke(new StatusEvent(e, events)); break;
                case FightEventType.StatusEnd: StatusEnded?.Invoke(new StatusEvent(e, events)); break;
                case FightEventType.Cue: Cue?.Invoke(new CueEvent(e, events)); break;
                case FightEventType.CueStart: CueStarted?.Invoke(new CueEvent(e, events)); break;
                case FightEventType.CueEnd: CueEnded?.Invoke(new CueEvent(e, events)); break;
                case FightEventType.Message: Message?.Invoke(new MessageEvent(e, events)); break;
                case FightEventType.Move: MoveWanted?.Invoke(new MoveEvent(e)); break;
                case FightEventType.Teleport: TeleportWanted?.Invoke(new MoveEvent(e)); break;
                case FightEventType.Incoming: Incoming?.Invoke(new IncomingEvent(e, events)); break;
                case FightEventType.Fault: Faulted?.Invoke(new FaultEvent(e, events)); break;
                case FightEventType.FightEnd: Ended?.Invoke(new EndEvent(e, events)); break;
            }
        }
    }
}
