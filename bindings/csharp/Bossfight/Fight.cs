using System;
using System.Runtime.InteropServices;

namespace Bossfight
{
    /// <summary>
    /// A running fight. Commands belong to the next step, and raise their events in it. One that is refused throws
    /// BossfightException and has changed nothing. The contracts are those of fight.h, host.h and snapshot.h.
    /// </summary>
    public sealed unsafe partial class Fight : FightView
    {
        public Fight(Encounter encounter, FightOptions options = null)
            : this(Create(encounter, options ?? new FightOptions()), encounter, encounter.Handle, options?.Shares)
        {
        }

        private Fight(IntPtr pointer, Encounter encounter, NativeHandle encounterHandle, Fight shares = null)
            : base(new NativeHandle(pointer, Native.bf_fight_free, encounterHandle), encounter, shares) =>
            EncounterHandle = encounterHandle;

        /// <summary>Stays valid after the Encounter is disposed.</summary>
        internal NativeHandle EncounterHandle { get; private set; }

        /// <summary>Runs one tick.</summary>
        public void Step() => ReadEventsAfter(Native.bf_fight_step(Handle));

        /// <summary>The first half of Step: commands, timelines and motion.</summary>
        public void Advance() => ReadEventsAfter(Native.bf_fight_advance(Handle));

        /// <summary>The second half. Poses, contacts and hits given since the first count on this tick.</summary>
        public void Resolve() => ReadEventsAfter(Native.bf_fight_resolve(Handle));

        /// <summary>Restarts the fight with the same options.</summary>
        public void Reset() => ReadEventsAfter(Native.bf_fight_reset(Handle, null));

        /// <summary>Restarts with other options, which must need the same capacity. Shares is ignored.</summary>
        public void Reset(FightOptions options)
        {
            if (options == null)
                throw new ArgumentNullException(nameof(options));
            fixed (NamedValue* values = options.NamedParams(Encounter))
            {
                RawFightOptions raw = options.ToRaw(values);
                ReadEventsAfter(Native.bf_fight_reset(Handle, &raw));
            }
        }

        /// <summary>Creates a second fight with the same options and state.</summary>
        public Fight Clone() => new Fight(
            Native.bf_fight_clone(Handle).OrThrow("The fight is in mid-tick, or memory ran out."),
            Encounter, EncounterHandle);

        /// <summary>
        /// Copies the state of a fight with the same encounter and capacity. This is the fast way to roll back.
        /// </summary>
        public void CopyFrom(FightView other) =>
            ReadEventsAfter(Native.bf_fight_copy(Handle, HandleOf(other, nameof(other))));

        /// <summary>Restores the state that Save returned.</summary>
        public void Restore(ReadOnlySpan<byte> snapshot)
        {
            if (snapshot.IsEmpty)
                throw new BossfightException(ErrorCode.Truncated);
            fixed (byte* bytes = &MemoryMarshal.GetReference(snapshot))
                ReadEventsAfter(Native.bf_fight_restore(Handle, bytes, (UIntPtr)snapshot.Length));
        }

        /// <summary>
        /// Moves to another version of its file, keeping ids, phase, health and positions. Load that with this fight's
        /// Encounter as Previous, or else look every NameId up again.
        /// </summary>
        public void Reload(Encounter encounter)
        {
            NativeHandle fresh = HandleOf(encounter, nameof(encounter));
            Native.bf_fight_reload(Handle, fresh).OrThrow();
            Handle.Need(fresh);
            Handle.StopNeeding(EncounterHandle);
            EncounterHandle = fresh;
            Encounter = encounter;
            ReadEventsAfter(ErrorCode.Ok);
        }

        private static IntPtr Create(Encounter encounter, FightOptions options)
        {
            NativeHandle file = HandleOf(encounter, nameof(encounter));
            fixed (NamedValue* values = options.NamedParams(encounter))
            {
                RawFightOptions raw = options.ToRaw(values);
                raw.Shares = options.Shares?.Handle.DangerousGetHandle() ?? IntPtr.Zero;
                Native.bf_fight_check_options(file, ref raw).OrThrow();
                IntPtr fight = Native.bf_fight_create(file, ref raw);
                GC.KeepAlive(options);
                return fight != IntPtr.Zero ? fight : throw new BossfightException(ErrorCode.Memory);
            }
        }
    }
}
