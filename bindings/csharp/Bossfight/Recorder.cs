using System;

namespace Bossfight
{
    /// <summary>Records a fight from now on, until it is disposed or its room is full.</summary>
    public sealed class Recorder : NativeObject
    {
        /// <summary>
        /// Allocates all its memory now: this many bytes, or with 0 about 16 MB, which holds some hours.
        /// </summary>
        public Recorder(Fight fight, int capacity = 0)
            : base(Create(HandleOf(fight, nameof(fight)), capacity), fight.Group)
        {
        }

        /// <summary>Recording has stopped for lack of room. What came before can still be saved.</summary>
        public bool IsFull => Native.bf_recorder_status(Handle) == ErrorCode.Full;

        /// <summary>Keeps a name for an actor, for whoever watches.</summary>
        public void SetLabel(ActorId who, string label) =>
            Native.bf_recorder_set_label(Handle, who, Calls.ToUtf8(label, nameof(label))).OrThrow();

        /// <summary>The replay up to the last whole tick.</summary>
        public byte[] Save() => Calls.ReadBytes((bytes, capacity) => Native.bf_recorder_save(Handle, bytes, capacity));

        private static NativeHandle Create(NativeHandle fight, int capacity)
        {
            if (capacity < 0)
                throw new ArgumentOutOfRangeException(nameof(capacity));
            IntPtr recorder = Native.bf_recorder_create(fight, (UIntPtr)capacity)
                .OrThrow("The capacity cannot hold the start, or the fight is in mid-tick or is being recorded.");
            return new NativeHandle(recorder, Native.bf_recorder_free, fight);
        }
    }
}
