using System;

namespace Bossfight
{
    /// <summary>
    /// For a game that rolls back: says which events are new, which did not happen, and which are final.
    /// </summary>
    public sealed unsafe class Ledger : NativeObject
    {
        private readonly ReusedList<Notice> notices = new ReusedList<Notice>();

        /// <summary>Creates a ledger with room for this many unconfirmed events, shapes and cue values.</summary>
        public Ledger(int? events = null, int? shapes = null, int? values = null) : base(Create(events, shapes, values))
        {
        }

        /// <summary>
        /// The event of each of the last notices, in their order. Ask this list for shapes and values.
        /// </summary>
        public EventList Events { get; } = new EventList();

        /// <summary>
        /// Call it after every step, or half of one, whether that is run for the first time or again.
        /// </summary>
        public void Record(FightView fight)
        {
            Native.bf_ledger_record(Handle, HandleOf(fight, nameof(fight))).OrThrow();
            Events.Encounter = fight.Encounter;
        }

        /// <summary>Says that the fight has gone back, and its next step runs this tick.</summary>
        public void Rewind(int tick) => Native.bf_ledger_rewind(Handle, tick).OrThrow();

        /// <summary>
        /// Confirms the ticks before this one. Returns the withdrawn, then the new, then the confirmed.
        /// </summary>
        public ReusedList<Notice> Settle(int finalTick)
        {
            Native.bf_ledger_settle(Handle, finalTick).OrThrow();
            RawNotices raw = Native.bf_ledger_notices(Handle);
            Events.Clear();
            notices.Fill(raw.Items, raw.Count);
            for (int i = 0; i < raw.Count; i++)
            {
                Events.Add(raw.Items[i].Event, raw.Shapes, raw.Values);
                notices.Items[i] = new Notice(raw.Items[i], Events[i]);
            }
            GC.KeepAlive(this);
            return notices;
        }

        /// <summary>Forgets everything, with no notices.</summary>
        public void Reset() => Native.bf_ledger_reset(Handle).OrThrow();

        private static NativeHandle Create(int? events, int? shapes, int? values)
        {
            Library.Require();
            RawLedgerOptions raw = Native.bf_ledger_defaults();
            raw.Events = events ?? raw.Events;
            raw.Shapes = shapes ?? raw.Shapes;
            raw.Values = values ?? raw.Values;
            return new NativeHandle(
                Native.bf_ledger_create(ref raw).OrThrow("The ledger's room is out of range."), Native.bf_ledger_free);
        }
    }
}
