using System;

namespace Bossfight
{
    /// <summary>
    /// Shows a fight that a server runs. All results come from the server's events.
    /// </summary>
    internal sealed class ClientDriver : Driver
    {
        private readonly byte[] packet = new byte[Server.MaxPacketSize];
        private readonly Action<ArraySegment<byte>> send;
        private int tickRate = 60;

        /// <summary>The action takes each packet for the server, whose bytes last only until it returns.</summary>
        public ClientDriver(Action<ArraySegment<byte>> send, ActorBodies bodies, Axes axes, bool is2D)
            : base(bodies, axes, is2D)
        {
            this.send = send;
            Client = new Client();
            Clock = new Clock(tickRate);
        }

        public Client Client { get; }

        public override Encounter Encounter => Client.Encounter;
        public override ActorId Player => Client.Info.Player;

        public override void Move(ActorId who, float x, float z)
        {
            if (Commands(who))
                Client.Move(x, z);
        }

        public override void Press(ActorId who, string action, double time)
        {
            if (Commands(who))
                Client.Press(Encounter.Name(action));
        }

        public override void Release(ActorId who, string action, double time)
        {
            if (Commands(who))
                Client.Release(Encounter.Name(action));
        }

        protected override void Tick()
        {
            Client.Step();
            Observation = Client.Observation;
            if (Encounter != null && Encounter.Info.TickRate != tickRate)
            {
                tickRate = Encounter.Info.TickRate;
                Clock.Dispose();
                Clock = new Clock(tickRate);
            }
            Present(Client.Events);
            if (IsDisposed)
                return;
            int size = Client.NextPacket(packet);
            if (size > 0)
                send(new ArraySegment<byte>(packet, 0, size));
            IActorBody own = IsDisposed ? null : Bodies.BodyOf(Player);
            if (own != null && own.MovesItself)
                Client.Pose(Space.ToFight(own.Feet), own.Facing);
        }

        protected override bool Follows(IActorBody body) => body.MovesItself && body.Id == Player;

        protected override void DisposeFight() => Client.Dispose();

        private bool Commands(ActorId who) => who != ActorId.None && who == Player && Observation != null;
    }
}
