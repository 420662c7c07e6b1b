using System;
using UnityEngine;

namespace Bossfight
{
    /// <summary>
    /// Shows a fight that a server runs, for one connection from its enabling or Restart. The game's transport only
    /// carries bytes: it calls Receive, and listens to Send.
    /// </summary>
    [AddComponentMenu("Bossfight/Fight Client"), DefaultExecutionOrder(100), DisallowMultipleComponent]
    public sealed class FightClient : FightSource
    {
        /// <summary>A packet for the server. Its bytes last until the handler returns.</summary>
        public event Action<ArraySegment<byte>> Send;

        /// <summary>The whole API; null while the component is disabled.</summary>
        public Client Client => ((ClientDriver)Driver)?.Client;

        /// <summary>
        /// Takes a packet from the server, on the main thread. Client.Info counts those that are refused.
        /// </summary>
        public void Receive(ReadOnlySpan<byte> packet) => Client?.Receive(packet);

        internal override Driver CreateDriver() =>
            new ClientDriver(packet => Send?.Invoke(packet), Bodies, SceneAxes(), Is2D());
    }
}
