using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>
    /// Where each actor was at the last two fixed steps. A frame is drawn between those, as Unity draws a Rigidbody.
    /// </summary>
    internal sealed class Trails
    {
        private Dictionary<ActorId, Trail> trails = new Dictionary<ActorId, Trail>();
        private Dictionary<ActorId, Trail> spare = new Dictionary<ActorId, Trail>();

        /// <summary>An actor's position this far through its last tick.</summary>
        public static Vec3 Position(ActorInfo actor, float along) =>
            actor.PreviousPosition + (actor.Position - actor.PreviousPosition) * along;

        public static float Facing(float from, float to, float along) => from + ((to - from + 900) % 360 - 180) * along;

        /// <summary>Call it after each tick. An actor that has teleported loses its trail.</summary>
        public void NoteTick(Observation seen)
        {
            foreach (ActorInfo actor in seen.Actors)
            {
                if (!trails.TryGetValue(actor.Id, out Trail trail))
                    continue;
                Vec3 gap = actor.PreviousPosition - trail.AfterTick;
                trail.AfterTick = actor.Position;
                if (gap.X == 0 && gap.Y == 0 && gap.Z == 0)
                    trails[actor.Id] = trail;
                else
                    trails.Remove(actor.Id);
            }
        }

        /// <summary>Call it after the ticks of each fixed step.</summary>
        public void NoteStep(Observation seen, float along)
        {
            spare.Clear();
            foreach (ActorInfo actor in seen.Actors)
            {
                bool isKnown = trails.TryGetValue(actor.Id, out Trail old);
                var trail = new Trail { To = Position(actor, along), AfterTick = actor.Position };
                trail.ToFacing = Facing(actor.PreviousFacing, actor.Facing, along);
                trail.From = isKnown ? old.To : trail.To;
                trail.FromFacing = isKnown ? old.ToFacing : trail.ToFacing;
                spare[actor.Id] = trail;
            }
            Dictionary<ActorId, Trail> stale = trails;
            trails = spare;
            spare = stale;
        }

        public void Clear() => trails.Clear();

        public void Read(ActorInfo actor, float share, out Vec3 position, out float facing)
        {
            bool isKnown = trails.TryGetValue(actor.Id, out Trail trail);
            position = isKnown ? trail.From + (trail.To - trail.From) * share : actor.Position;
            facing = isKnown ? Facing(trail.FromFacing, trail.ToFacing, share) : actor.Facing;
        }

        private struct Trail
        {
            public Vec3 From, To, AfterTick;
            public float FromFacing, ToFacing;
        }
    }
}
