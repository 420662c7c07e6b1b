using System;

namespace Bossfight
{
    /// <summary>
    /// Shows a fight that a server runs. Nothing is settled here: results come only as the server's events.
    /// </summary>
    public sealed class ClientDriver : Driver
    {
        private readonly byte[] packet = new byte[Server.MaxPacketSize];
        private readonly Action<ArraySegment<byte>> send;
        private int tickRate = 60;

        /// <summary>The action takes each packet for the server, whose bytes last only until it returns.</summary>
        public ClientDriver(Action<ArraySegment<byte>> send, Cast cast, Axes axes) : base(cast, axes)
        {
            this.send = send;
            View = new ClientView();
            Clock = new FightClock(tickRate);
        }

        public ClientView View { get; }

        public override Encounter Encounter => View.Encounter;
        public override ActorId Player => View.Info.Player;

        public override void Move(ActorId who, float x, float z)
        {
            if (Commands(who))
                View.Move(x, z);
        }

        public override void Press(ActorId who, string action, double time)
        {
            if (Commands(who))
                View.Press(Encounter.Name(action));
        }

        public override void Release(ActorId who, string action, double time)
        {
            if (Commands(who))
                View.Release(Encounter.Name(action));
        }

        protected override void Tick()
        {
            View.Step();
            Observation = View.Observation;
            if (Encounter != null && Encounter.Info.TickRate != tickRate)
            {
                tickRate = Encounter.Info.TickRate;
                Clock.Dispose();
                Clock = new FightClock(tickRate);
            }
            Present(View.Events);
            if (IsDisposed)
                return;
            int size = View.NextPacket(packet);
            if (size > 0)
                send(new ArraySegment<byte>(packet, 0, size));
            IActorBody own = IsDisposed ? null : Cast.BodyOf(Player);
            if (own != null && own.MovesItself)
                View.Pose(Axes.Point(AxesWay.ToFight, own.Feet), own.Facing);
        }

        protected override bool Follows(IActorBody body) => body.MovesItself && body.Id == Player;

        protected override void DisposeFight() => View.Dispose();

        private bool Commands(ActorId who) => who != ActorId.None && who == Player && Observation != null;
    }
}
