using System;
using System.Runtime.InteropServices;

namespace Bossfight
{
    /// <summary>
    /// A player's end of a networked fight. It runs no simulation, and shows only what the server decided.
    /// Each tick: Receive, Step, draw, give input, and send NextPacket.
    /// </summary>
    public sealed unsafe class Client : NativeObject
    {
        public const int MaxResults = Native.BF_MAX_RESULTS;

        private readonly Observation observation = new Observation();
        private readonly ReusedList<FightEvent> results = new ReusedList<FightEvent>();
        private Encounter received;

        /// <param name="encounter">The game's own copy, for its names and `meta`; null takes the server's.</param>
        /// <param name="predict">False shows its own player where the server last had it.</param>
        /// <param name="cushion">Ticks that it keeps in hand beyond what recent jitter has needed.</param>
        public Client(Encounter encounter = null, bool predict = true, int? cushion = null)
            : base(Create(encounter?.Handle, predict, cushion)) => Encounter = encounter;

        /// <summary>
        /// The encounter whose names the view uses. If the game gave none, it is null until the server's arrives.
        /// </summary>
        public Encounter Encounter { get; private set; }

        /// <summary>The fight as the last step showed it, or null before the first.</summary>
        public Observation Observation { get; private set; }

        /// <summary>
        /// The events of the last step. Each comes once, in order, with the tick that shows its effect.
        /// </summary>
        public EventList Events { get; } = new EventList();

        public ClientInfo Info
        {
            get
            {
                Native.bf_client_get(Handle, out ClientInfo info).OrThrow();
                return info;
            }
        }

        /// <summary>
        /// Receives a packet. A bad packet returns an error code and does not throw.
        /// </summary>
        public ErrorCode Receive(ReadOnlySpan<byte> packet)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(packet))
                return Native.bf_client_receive(Handle, bytes, (UIntPtr)packet.Length);
        }

        /// <summary>Advances the view, once per tick. Returns how many server ticks it advanced.</summary>
        public int Step()
        {
            Events.Clear();
            int ticks = Native.bf_client_step(Handle).OrThrow();
            IntPtr file = Native.bf_client_encounter(Handle);
            if (Encounter == null && file != IntPtr.Zero)
                Encounter = received = new Encounter(new NativeHandle(file, null, Handle));
            RawObservation* seen = Native.bf_client_observation(Handle);
            if (seen != null)
                (Observation = observation).Fill(seen);
            Events.Fill(Native.bf_client_events(Handle), Encounter);
            GC.KeepAlive(this);
            return ticks;
        }

        /// <summary>Writes the packet for the server into Server.MaxPacketSize bytes. Returns its size, or 0.</summary>
        public int NextPacket(Span<byte> buffer)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(buffer))
                return Native.bf_client_packet(Handle, bytes, buffer.Length).OrThrow();
        }

        /// <summary>
        /// The latest hits, damage, healing, deaths and rejections that concern a player, newest first.
        /// </summary>
        public ReusedList<FightEvent> Results(ActorId who)
        {
            while (results.NeedsRetry(Native.bf_client_results(Handle, who, results.Items, results.Capacity)))
                continue;
            return results;
        }

        /// <summary>
        /// Returns the number of the press, which is the Id of the Action or Rejected that answers it.
        /// </summary>
        public int Press(NameId action) => Native.bf_client_press(Handle, action).OrThrow();

        public int PressAt(NameId action, Vec3 aim) => Native.bf_client_press_at(Handle, action, aim).OrThrow();
        public int PressOn(NameId action, ActorId whom) => Native.bf_client_press_on(Handle, action, whom).OrThrow();
        public void Release(NameId action) => Native.bf_client_release(Handle, action).OrThrow();
        public void Move(float x, float z) => Native.bf_client_move(Handle, x, z).OrThrow();
        public void Input(Controls controls) => Native.bf_client_input(Handle, controls).OrThrow();

        /// <summary>Reports where its player is, if the file gives that actor `reports_position`.</summary>
        public void Pose(Vec3 position, float facing) => Native.bf_client_pose(Handle, position, facing).OrThrow();

        internal override void DisposeParts() => received?.Dispose();

        private static NativeHandle Create(NativeHandle encounter, bool predict, int? cushion)
        {
            Library.Require();
            RawClientOptions raw = Native.bf_client_defaults();
            raw.Encounter = encounter?.DangerousGetHandle() ?? IntPtr.Zero;
            raw.Predict = predict ? 1 : 0;
            raw.Cushion = cushion ?? raw.Cushion;
            IntPtr created = Native.bf_client_create(ref raw).OrThrow("A client's cushion is 0 to 60 ticks.");
            var client = new NativeHandle(created, Native.bf_client_free);
            if (encounter != null)
                client.Need(encounter);
            return client;
        }
    }
}
