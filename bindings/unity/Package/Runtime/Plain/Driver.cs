using System;

namespace Bossfight
{
    /// <summary>
    /// Keeps a scene in step with a fight, at any frame rate. It knows no engine, so tests can run it.
    /// </summary>
    internal abstract class Driver : IDisposable
    {
        private readonly bool is2D;
        private double stepTime, stepLength;

        protected Driver(ActorBodies bodies, Axes axes, bool is2D)
        {
            this.is2D = is2D;
            Bodies = bodies;
            Axes = axes;
        }

        public Axes Axes { get; }
        public SceneSpace Space => new SceneSpace(Axes, is2D, Encounter?.Info.View ?? ViewKind.Top);

        /// <summary>Where this frame lies along the last tick. After fixed steps it can be below 0.</summary>
        public float Along { get; private set; } = 1;

        public bool IsDisposed { get; private set; }

        /// <summary>On a client, null until the server's has come.</summary>
        public abstract Encounter Encounter { get; }

        /// <summary>The fight after the last tick; on a client, null before the first.</summary>
        public Observation Observation { get; protected set; }

        /// <summary>The actor that this machine's player commands, or None.</summary>
        public abstract ActorId Player { get; }

        protected ActorBodies Bodies { get; }
        protected Clock Clock { get; set; }
        protected Trails Trails { get; } = new Trails();

        /// <summary>Runs the ticks that are due at this time, in seconds.</summary>
        public void Update(double now)
        {
            BindBodies();
            Clock.Update(now);
            // A handler may stop or restart the fight.
            while (!IsDisposed && Clock.Next())
                Tick();
        }

        /// <summary>The same just before a physics step of this length, for which it moves the rigid bodies.</summary>
        public void FixedUpdate(double now, double length)
        {
            Update(now);
            stepTime = now;
            stepLength = length;
            if (IsDisposed || Observation == null)
                return;
            Trails.NoteStep(Observation, Clock.Fraction);
            foreach (ActorInfo actor in Observation.Actors)
                Bodies.BodyOf(actor.Id)?.Lag(1 - Clock.Fraction, true);
        }

        /// <summary>Puts each body between its last two poses, after an Update.</summary>
        public void Draw() => Draw(Clock.Fraction, null);

        /// <summary>The same after FixedUpdate: between its poses at the last two fixed steps.</summary>
        public void DrawAt(double now)
        {
            float share = stepLength > 0 ? (float)Math.Clamp((now - stepTime) / stepLength, 0, 1) : 1;
            Draw(Clock.Fraction - (1 - share) * (float)stepLength * (Encounter?.Info.TickRate ?? 0), share);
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
            if (Observation != null)
                Trails.NoteTick(Observation);
            BindBodies();
            for (int i = 0; i < events.Count && !IsDisposed; i++)
                Bodies.Router.Route(events[i], events);
            if (!IsDisposed)
                Bodies.KeepOnly(Observation);
        }

        private void Draw(float along, float? shareOfStep)
        {
            Along = along;
            if (Observation == null)
                return;
            foreach (ActorInfo actor in Observation.Actors)
            {
                IActorBody body = Bodies.BodyOf(actor.Id);
                if (body == null || Follows(body))
                {
                    body?.Lag(1 - along, false);
                    continue;
                }
                Vec3 position = Trails.Position(actor, along);
                float facing = Trails.Facing(actor.PreviousFacing, actor.Facing, along);
                if (shareOfStep != null)
                    Trails.Read(actor, shareOfStep.Value, out position, out facing);
                body.Show(Space.ToScene(position), facing);
            }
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
