using System;

namespace Bossfight
{
    /// <summary>Stretches a clip to an attack's frame data.</summary>
    internal static class ClipTiming
    {
        // It keeps a looping clip from wrapping round at the end.
        private const float Hair = 0.0005f;

        /// <summary>How many ticks of its attack an actor has done.</summary>
        public static float TicksDone(ActorInfo actor)
        {
            switch (actor.Stage)
            {
                case AttackStage.Startup: return actor.Progress * actor.Startup;
                case AttackStage.Active: return actor.Startup + actor.Progress * actor.Active;
                default: return actor.Startup + actor.Active + actor.Progress * actor.Recovery;
            }
        }

        /// <summary>
        /// The share of the clip to show, this many ticks before the end of the last one. The clip's active part lies
        /// between two shares; if it is empty, the clip is stretched evenly.
        /// </summary>
        public static float ShareOf(ActorInfo actor, float behind, float activeFrom, float activeTo)
        {
            float ticks = Math.Max(TicksDone(actor) - behind, 0), end = actor.Startup + actor.Active, share;
            if (activeTo <= activeFrom)
                share = ticks / Math.Max(end + actor.Recovery, 1);
            else if (ticks < actor.Startup)
                share = activeFrom * ticks / actor.Startup;
            else if (ticks < end)
                share = activeFrom + (activeTo - activeFrom) * (ticks - actor.Startup) / actor.Active;
            else
                share = activeTo + (1 - activeTo) * (ticks - end) / Math.Max(actor.Recovery, 1);
            return Math.Min(share, 1 - Hair);
        }
    }
}
