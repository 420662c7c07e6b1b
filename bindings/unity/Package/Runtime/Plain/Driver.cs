using System;

namespace Bossfight
{
    /// <summary>
    /// Keeps a scene in step with a fight, at any frame rate. It knows no engine, so tests can run it.
    /// </summary>
    internal abstract class Driver : IDisposable
    {
        protected Driver(ActorBodies bodies, Axes axes)
        {
            Bodies = bodies;
            Axes = axes;
        }

        public Axes Axes { get; }
        public bool IsDisposed { get; private set; }

        /// <summary>On a client, null until the server's has come.</summary>
        public abstract Encounter Encounter { get; }

        /// <summary>The fight after the last tick; on a client, null before the first.</summary>
        public Observation Observation { get; protected set; }

        /// <summary>The actor that this machine's player commands, or None.</summary>
        public abstract ActorId Player { get; }

        protected ActorBodies Bodies { get; }
        protected Clock Clock { get; set; }

        /// <summary>Runs the ticks that are due at this time, in seconds.</summary>
        public void Update(double now)
        {
            BindBodies();
            Clock.Update(now);
            // A handler may stop or restart the fight.
            while (!IsDisposed && Clock.Next())
                Tick();
        }

        /// <summary>Puts each body that the fight moves between its last two poses.</summary>
        public void Draw()
        {
            if (Observation == null)
                return;
            float along = Clock.Fraction;
            foreach (ActorInfo actor in Observation.Actors)
            {
                IActorBody body = Bodies.BodyOf(actor.Id);
                if (body == null || Follows(body))
                    continue;
                Vec3 position = actor.PreviousPosition + (actor.Position - actor.PreviousPosition) * along;
                float turn = (actor.Facing - actor.PreviousFacing + 540) % 360 - 180;
                body.Show(Axes.Point(AxesWay.ToHost, position), actor.PreviousFacing + turn * along);
            }
        }

        // Input for an actor that is not there, or not yet, is dropped.
        public abstract void Move(ActorId who, float x, float z);
        public abstract void Press(ActorId who, string action, double time);
        public abstract void Release(ActorId who, string action, double time);

        public void Dispose()
        {
            if (IsDisposed)
                return;
            IsDisposed = true;
            Bodies.KeepOnly(null);
            Bodies.Router.Log.Clear();
            Clock.Dispose();
            DisposeFight();
            GC.SuppressFinalize(this);
        }

        protected abstract void Tick();
        protected abstract void DisposeFight();

        /// <summary>Whether the fight takes its pose from the body.</summary>
        protected abstract bool Follows(IActorBody body);

        protected virtual void Bound(IActorBody body, ActorInfo actor)
        {
        }

        /// <summary>An actor has its body by its first event, and keeps it for its last.</summary>
        protected void Present(EventList events)
        {
            BindBodies();
            for (int i = 0; i < events.Count && !IsDisposed; i++)
                Bodies.Router.Route(events[i], events);
            if (!IsDisposed)
                Bodies.KeepOnly(Observation);
        }

        private void BindBodies()
        {
            if (Observation == null)
                return;
            // Among several players, the scene's own body is for the local one.
            if (Observation.TryGetActor(Player, out ActorInfo player))
                Bind(player);
            foreach (ActorInfo actor in Observation.Actors)
                Bind(actor);
        }

        private void Bind(ActorInfo actor)
        {
            IActorBody body = Bodies.Bind(actor, Encounter.Text(actor.Kind));
            if (body != null)
                Bound(body, actor);
        }
    }
}
