using System;
using System.Collections.Generic;
using System.Linq;

namespace Bossfight.Tests
{
    public static class NetworkTests
    {
        public static void AClientShowsWhatTheServerDecidedThoughPacketsAreLost()
        {
            var link = new Link { LoseEvery = 4 };
            var sent = new List<string>();
            var shown = new List<string>();
            for (int tick = 0; tick < 500; tick++)
            {
                if (tick == 60)
                    link.Client.Move(0, 1);
                link.Tick();
                sent.AddRange(link.Server.Events.Where(e => e.Tick >= 100).Select(e =>
                    Describe(e, link.Server.Events)));
                shown.AddRange(link.Client.Events.Where(e => e.Tick >= 100).Select(e =>
                    Describe(e, link.Client.Events)));
            }
            Check.Same(sent, shown);
            Check.Contains("Death oni_heavy_strike", string.Join("\n", shown));
            Check.Equal("Oni Defeat", $"{link.Client.Encounter.Title} {link.Client.Observation.Result}");
            Check.That(link.Client.Observation.TryGetActor(link.Player, out ActorInfo player) && !player.Alive,
                "the player is shown dead");
            Check.Same(new[] { FightEventType.Death, FightEventType.Damage, FightEventType.Hit },
                link.Client.Results(link.Player).Select(e => e.Type));
        }

        public static void ARejectionNamesItsPress()
        {
            var link = new Link();
            var answers = new List<string>();
            var on = new EventDispatcher();
            on.ActionStarted += e => answers.Add($"{e.Raw.Id} {e.Action}");
            on.ActionRejected += e => answers.Add($"{e.Raw.Id} {e.Action} {e.Reason}");
            for (int tick = 0; tick < 140; tick++)
            {
                if (tick == 60 || tick == 66)
                    Check.Equal(tick == 60 ? 1 : 2, link.Client.Press(link.Client.Encounter.Name("strike")));
                link.Tick();
                on.Dispatch(link.Client.Events);
            }
            Check.Same(new[] { "1 strike", "2 strike Busy" }, answers);
        }

        public static void BothEndsAllocateNothing()
        {
            Link link = null;
            Bot bot = null;
            Check.AllocatesNothing(() =>
            {
                link = new Link();
                while (link.Fight.Tick < 60)
                    link.Tick();
                bot = new Bot(link.Client.Encounter);
            }, () =>
            {
                for (; link.Fight.Tick < 300; link.Tick())
                    link.Client.Input(bot.Decide(link.Client));
            });
            Check.That(link.Fight.GetActor(link.Player).Position.Z > -10, "the bot has walked");
        }

        public static void BadPacketsAreOnlyCounted()
        {
            var link = new Link();
            Check.That(link.Client.Receive(new byte[] { 1, 2, 3 }) != ErrorCode.Ok, "the client refuses it");
            Check.That(link.Client.Receive(null) != ErrorCode.Ok, "the client refuses nothing at all");
            Check.Equal(ErrorCode.Value, link.Server.Receive(link.Seat, new byte[Server.MaxPacketSize + 1]));
            Check.Equal(1, link.Server.GetSeat(link.Seat).Refused);
            Check.Refused(ErrorCode.Value, () => link.Client.NextPacket(new byte[10]));
            Check.Equal(null, link.Client.Observation);
        }

        private static string Describe(FightEvent e, EventList list) =>
            $"{e.Tick} {e.Type} {list.Encounter.Text(e.Attack)} {e.Target}";
    }

    /// <summary>A server of Oni and one client, which has no file of its own, with only bytes between them.</summary>
    internal sealed class Link
    {
        public readonly Fight Fight = new Fight(Encounter.Load(Given.OniPath));
        public readonly Client Client = new Client();
        public readonly Server Server;
        public readonly SeatId Seat;
        public readonly ActorId Player;
        public int LoseEvery = int.MaxValue;

        private readonly byte[] packet = new byte[Server.MaxPacketSize];
        private int packets;

        public Link()
        {
            Server = new Server(Fight);
            Seat = Server.Admit();
            Player = Fight.FindActor("player");
            Server.Assign(Seat, Player);
        }

        public void Tick()
        {
            int size = Client.NextPacket(packet);
            if (size > 0 && ++packets % LoseEvery != 0)
                Server.Receive(Seat, new ReadOnlySpan<byte>(packet, 0, size));
            Server.Deliver();
            Fight.Step();
            Server.Publish();
            while ((size = Server.NextPacket(Seat, packet)) > 0)
            {
                if (++packets % LoseEvery != 0)
                    Client.Receive(new ReadOnlySpan<byte>(packet, 0, size));
            }
            Client.Step();
        }
    }
}
