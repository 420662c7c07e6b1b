using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>
    /// Routes each event to the fight's listeners, to the actor that it happens to, and to the log. It changes nothing
    /// in the fight.
    /// </summary>
    internal sealed class CombatRouter
    {
        private readonly Dictionary<ActorId, EventDispatcher> presenters = new Dictionary<ActorId, EventDispatcher>();
        private readonly Action<Exception> report;

        /// <summary>A handler's exception goes to `report`, and does not block later events.</summary>
        public CombatRouter(Action<Exception> report) => this.report = report;

        public EventDispatcher All { get; } = new EventDispatcher();
        public CombatLog Log { get; } = new CombatLog();

        public void Attach(ActorId who, EventDispatcher presenter) => presenters[who] = presenter;

        public void Detach(ActorId who) => presenters.Remove(who);

        public void Route(FightEvent e, EventList events)
        {
            Log.Add(e);
            if (presenters.TryGetValue(e.Subject, out EventDispatcher presenter))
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
