#pragma warning disable 169, 649 // the library fills and reads the fields
namespace Bossfight
{
    /// <summary>A server's view of one client.</summary>
    [Mirrors("bf_seat_info")]
    public readonly struct SeatInfo
    {
        public readonly long BytesSent, BytesReceived;
        /// <summary>Packets.</summary>
        public readonly long Refused;
        public readonly ActorId Actor;
        private readonly int watching;
        /// <summary>Ticks since its last good packet; when to give up on it is the host's choice.</summary>
        public readonly int Silence;
        /// <summary>Ticks from what its screen shows to when a press made there arrives.</summary>
        public readonly int Lag;
        public readonly int FreshStarts;
        private readonly Words7 reserved;

        /// <summary>The client has shown the fight, so this is the time to give it an actor.</summary>
        public bool Watching => watching != 0;
    }

    /// <summary>A client's view of its connection.</summary>
    [Mirrors("bf_client_info")]
    public readonly struct ClientInfo
    {
        public readonly long BytesSent, BytesReceived;
        /// <summary>Packets.</summary>
        public readonly long Refused;
        /// <summary>In all gaps.</summary>
        public readonly long MissedEvents;
        /// <summary>0 while it only watches.</summary>
        public readonly ActorId Player;
        /// <summary>Rises when it had to start afresh: drop whatever earlier events began.</summary>
        public readonly int Gaps;
        /// <summary>Steps since the last good packet.</summary>
        public readonly int Silence;
        /// <summary>As in SeatInfo.</summary>
        public readonly int Lag;
        /// <summary>Ticks that have come and are not yet shown.</summary>
        public readonly int Waiting;
        private readonly Words7 reserved;
    }
}
