using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Bossfight
{
    /// <summary>Plays a recorded fight. It needs no other file.</summary>
    public sealed unsafe class Replay : NativeObject
    {
        private const int Rules = Native.BF_RULES_VERSION;

        // A recording has one for each reload.
        private readonly Dictionary<long, Encounter> encounters = new Dictionary<long, Encounter>();

        /// <summary>Validates the bytes and opens the replay at its start, or throws LoadException.</summary>
        public Replay(ReadOnlySpan<byte> bytes, string name = "replay") : base(Load(bytes, name))
        {
            Fight = new FightView(new NativeHandle(Native.bf_replay_fight(Handle), null, Handle), null);
            Follow(ErrorCode.Ok);
        }

        /// <summary>
        /// The rules version of this release. It is a property because a later release may change it.
        /// </summary>
        public static int RulesVersion => Rules;

        /// <summary>The fight that it drives. It is disposed with the replay.</summary>
        public FightView Fight { get; }

        public ReplayInfo Info
        {
            get
            {
                Native.bf_replay_get(Handle, out ReplayInfo info).OrThrow();
                return info;
            }
        }

        /// <summary>Whether the bytes start as a replay does, damaged or not.</summary>
        public static bool Detect(ReadOnlySpan<byte> bytes)
        {
            Library.Require();
            fixed (byte* pinned = &MemoryMarshal.GetReference(bytes))
                return Native.bf_replay_detect(pinned, (UIntPtr)bytes.Length) != 0;
        }

        /// <summary>Plays one tick. False when there are no more.</summary>
        public bool Step()
        {
            ErrorCode result = Native.bf_replay_step(Handle);
            if (result != ErrorCode.End)
                Follow(result);
            return result != ErrorCode.End;
        }

        /// <summary>Goes to where this many steps have been played.</summary>
        public void Seek(int position) => Follow(Native.bf_replay_seek(Handle, position));

        /// <summary>The label that was kept for an actor, or null.</summary>
        public string Label(ActorId who)
        {
            string label = Calls.ToText(Native.bf_replay_label(Handle, who));
            GC.KeepAlive(this);
            return label;
        }

        internal override void DisposeParts()
        {
            Fight.Dispose();
            foreach (Encounter encounter in encounters.Values)
                encounter.Dispose();
        }

        private static NativeHandle Load(ReadOnlySpan<byte> bytes, string name)
        {
            Library.Require();
            fixed (byte* pinned = &MemoryMarshal.GetReference(bytes))
            {
                IntPtr replay = Native.bf_replay_load(
                    pinned, (UIntPtr)bytes.Length, Calls.ToUtf8(name, nameof(name)), null, out RawDiagnostics raw);
                Diagnostic.Take(replay, ref raw);
                return new NativeHandle(replay, Native.bf_replay_free);
            }
        }

        private void Follow(ErrorCode result)
        {
            IntPtr now = Native.bf_fight_encounter(Fight.Handle);
            if (!encounters.TryGetValue((long)now, out Encounter encounter))
                encounters[(long)now] = encounter = new Encounter(new NativeHandle(now, null, Handle));
            Fight.Encounter = encounter;
            Fight.ReadEventsAfter(result);
        }
    }
}
