using System;

namespace Bossfight
{
    /// <summary>Raises a step's events as C# events, from managed code and with no allocation.</summary>
    public sealed partial class EventDispatcher
    {
        /// <summary>
        /// Raised for every event just before its typed event, even for a type that a later library adds.
        /// </summary>
        public event Action<FightEvent> Any;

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
            RaiseTyped(e, events);
        }
    }
}
