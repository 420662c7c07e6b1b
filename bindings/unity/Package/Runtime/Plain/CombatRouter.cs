using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>
    /// The one way from an authority's events to presentation: to listeners of the whole fight, to the actor that each
    /// happens to, and to the log. It decides nothing.
    /// </summary>
    internal sealed class CombatRouter
    {
        private readonly Dictionary<ActorId, EventDispatcher> presenters = new Dictionary<ActorId, EventDispatcher>();
        private readonly Action<Exception> report;

        /// <summary>A handler that throws is reported, and keeps no later event back.</summary>
        public CombatRouter(Action<Exception> report) => this.report = report;

        public EventDispatcher All { get; } = new EventDispatcher();
        public CombatLog Log { get; } = new CombatLog();

        /// <summary>
        /// Whom an event happens to: the target of a hit, damage, healing, death or status; else its actor.
        /// </summary>
        public static ActorId SubjectOf(FightEvent e)
        {
            switch (e.Type)
            {
                case FightEventType.Hit:
                case FightEventType.Damage:
                case FightEventType.Heal:
                case FightEventType.Death:
                case FightEventType.StatusStart:
                case FightEventType.StatusEnd:
                case FightEventType.Incoming:
                    return e.Target;
                default:
                    return e.Actor;
            }
        }

        public void Attach(ActorId who, EventDispatcher presenter) => presenters[who] = presenter;

        public void Detach(ActorId who) => presenters.Remove(who);

        public void Route(FightEvent e, EventList events)
        {
            Log.Add(e);
            if (presenters.TryGetValue(SubjectOf(e), out EventDispatcher presenter))
                Deliver(presenter, e, events);
            Deliver(All, e, events);
        }

        private void Deliver(EventDispatcher to, FightEvent e, EventList events)
        {
            try
            {
                to.Dispatch(e, events);
            }
            catch (Exception failure)
            {
                report(failure);
            }
        }
    }
}
