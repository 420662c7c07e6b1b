using System;
using System.Runtime.InteropServices;

namespace Bossfight
{
    /// <summary>
    /// The authority's end of a networked fight. Each tick: Receive, Deliver, step the fight, Publish, and send each
    /// seat's packets. The transport is the game's, and may lose, repeat and reorder them.
    /// </summary>
    public sealed unsafe class Server : NativeObject
    {
        /// <summary>No packet is longer than this, in either direction.</summary>
        public const int MaxPacketSize = Native.BF_MAX_PACKET_SIZE;

        private readonly Fight fight;

        /// <summary>Creates a server. A null argument keeps the default from network.h.</summary>
        public Server(
            Fight fight, int? seats = null, int? verdictDelay = null, int? interval = null, int? backlog = null)
            : base(Create(fight, seats, verdictDelay, interval, backlog), fight.Group) => this.fight = fight;

        /// <summary>The events of the last tick that was published, as clients get them.</summary>
        public EventList Events { get; } = new EventList();

        /// <summary>Makes a seat for a new connection, which watches until it is given an actor.</summary>
        public SeatId Admit()
        {
            Native.bf_server_admit(Handle, out SeatId seat).OrThrow();
            return seat;
        }

        /// <summary>Gives the seat the one actor that it commands, or none.</summary>
        public void Assign(SeatId seat, ActorId who) => Native.bf_server_assign(Handle, seat, who).OrThrow();

        /// <summary>Forgets the seat. Its actor stays until Fight.Leave.</summary>
        public void Dismiss(SeatId seat) => Native.bf_server_dismiss(Handle, seat).OrThrow();

        public SeatInfo GetSeat(SeatId seat)
        {
            Native.bf_seat_get(Handle, seat, out SeatInfo info).OrThrow();
            return info;
        }

        /// <summary>
        /// Receives a packet. A bad packet returns an error code and does not throw.
        /// </summary>
        public ErrorCode Receive(SeatId seat, ReadOnlySpan<byte> packet)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(packet))
                return Native.bf_server_receive(Handle, seat, bytes, (UIntPtr)packet.Length);
        }

        /// <summary>Gives the fight the requests that have come. Call it once before each step.</summary>
        public void Deliver() => Native.bf_server_deliver(Handle).OrThrow();

        /// <summary>Takes the fight's events and state. Call it after each step, or half of one.</summary>
        public void Publish()
        {
            Native.bf_server_publish(Handle).OrThrow();
            Events.Fill(Native.bf_server_events(Handle), fight.Encounter);
            GC.KeepAlive(this);
        }

        /// <summary>
        /// Writes the seat's next packet into MaxPacketSize bytes and returns its size. Call it until 0.
        /// </summary>
        public int NextPacket(SeatId seat, Span<byte> buffer)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(buffer))
                return Native.bf_server_packet(Handle, seat, bytes, buffer.Length).OrThrow();
        }

        private static NativeHandle Create(Fight fight, int? seats, int? verdictDelay, int? interval, int? backlog)
        {
            NativeHandle served = HandleOf(fight, nameof(fight));
            RawServerOptions raw = Native.bf_server_defaults();
            raw.Seats = seats ?? raw.Seats;
            raw.VerdictDelay = verdictDelay ?? raw.VerdictDelay;
            raw.Interval = interval ?? raw.Interval;
            raw.Backlog = backlog ?? raw.Backlog;
            IntPtr server =
                Native.bf_server_create(served, ref raw).OrThrow("One of the server's options is out of range.");
            return new NativeHandle(server, Native.bf_server_free, served, fight.EncounterHandle);
        }
    }
}
