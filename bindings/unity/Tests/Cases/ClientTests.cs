using System;
using System.Collections.Generic;
using UnityEngine;

namespace Bossfight.Tests
{
    public static class ClientTests
    {
        public static void ResultsComeFromTheServerAloneAndReachTheirOwnActor()
        {
            FightRunner host = Set.Runner(Set.Oni, each => each.capsules = false);
            Server server = host.Server = new Server(host.Fight);
            SeatId seat = server.Admit();
            ActorId guest = host.Fight.Join();
            host.Fight.Place(guest, new Vec3(0, 0, 7));
            server.Assign(seat, guest);

            FightClient client = new GameObject("client").AddComponent<FightClient>();
            client.gameObject.AddComponent<CombatOverlay>().fight = client;
            client.Send += packet => server.Receive(seat, packet);
            FightActor own = Set.Actor("player", Vector3.zero, false);
            own.enabled = false;
            own.fight = client;
            own.enabled = true;
            var seen = new List<string>();
            own.onRejected.AddListener(action => seen.Add("rejected " + action));
            own.onHit.AddListener(seen.Add);
            own.onHealth.AddListener(hp => seen.Add($"{hp} HP"));
            own.onDeath.AddListener(() => seen.Add("death"));

            Carry(1, server, seat, client);
            Check.Equal($"{guest} (0, 1, 7)", $"{own.Id} {own.transform.position.Rounded()}");
            client.ActorOf(host.Player).Events.Died += e => seen.Add("the other player's");
            own.Press("strike");
            Carry(0.1, server, seat, client);
            own.Press("strike");
            Carry(1, server, seat, client);
            Check.Contains($"player #{guest}: strike rejected (Busy)", Scene.Label);

            // The server has the player killed, but none of its packets is carried.
            Scene.Run(1.8);
            Check.That(!host.Fight.GetActor(guest).Alive && own.Info.Alive && seen.Count == 1,
                "the client settles nothing");
            Carry(3, server, seat, client);
            Check.Same(new[] { "rejected strike", "oni_heavy_strike", "0 HP", "death" }, seen);
            Check.Contains($"player #{guest}: killed by Crushing Blow", Scene.Label);
            Check.Contains($"player #{host.Player}: nothing yet", Scene.Label);
            Set.CheckConsole();
        }

        private static void Carry(double seconds, Server server, SeatId seat, FightClient client)
        {
            var packet = new byte[Server.MaxPacketSize];
            for (int frame = 0; frame < seconds * 50; frame++)
            {
                Scene.Run(0.02, 50);
                for (int size; (size = server.NextPacket(seat, packet)) > 0;)
                    client.Receive(new ReadOnlySpan<byte>(packet, 0, size));
            }
        }
    }
}
