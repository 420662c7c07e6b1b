using System;

namespace Bossfight
{
    /// <summary>An expression, such as "oni.hp" or "distance(player) > 3", for the fights of one encounter.</summary>
    public sealed class Watch : NativeObject
    {
        /// <summary>Compiles it, which takes about as long as a load. A wrong one throws LoadException.</summary>
        public Watch(Encounter encounter, string expression)
            : base(Create(HandleOf(encounter, nameof(encounter)), Calls.ToUtf8(expression, nameof(expression))))
        {
        }

        /// <summary>Works it out now, with `who` as `self`. The default is the oldest boss.</summary>
        public Reading Read(FightView fight, ActorId who = ActorId.None)
        {
            Native.bf_watch_read(Handle, HandleOf(fight, nameof(fight)), who, out Reading reading).OrThrow();
            return reading;
        }

        private static NativeHandle Create(NativeHandle encounter, byte[] expression)
        {
            IntPtr watch = Native.bf_watch_create(encounter, expression, out RawDiagnostics diagnostics);
            Diagnostic.Take(watch, ref diagnostics);
            return new NativeHandle(watch, Native.bf_watch_free, encounter);
        }
    }
}
