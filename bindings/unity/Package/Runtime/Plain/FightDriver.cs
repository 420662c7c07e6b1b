using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>Runs a fight on this machine.</summary>
    internal sealed class FightDriver : Driver
    {
        // Events are queued until the tick has finished, so that a handler can save, reload or restart.
        private readonly EventList events = new EventList();
        // Where the scene had each actor at the start, in the fight's space.
        private readonly Dictionary<ActorId, Vec3> starts = new Dictionary<ActorId, Vec3>();
        private Server server;

        /// <summary>Starts an encounter, and takes over one share in it.</summary>
        public FightDriver(SharedEncounter file, FightOptions options, ActorBodies bodies, Axes axes, bool is2D)
            : base(bodies, axes, is2D)
        {
            File = file;
            try
            {
                Fight = new Fight(file.Encounter, options);
            }
            catch (BossfightException)
            {
                file.Leave();
                throw;
            }
            Clock = new Clock(file.Encounter.Info.TickRate);
            Observation = Fight.Observe();
        }

        /// <summary>
        /// Raised in the middle of each tick, after poses are sent. Call Fight.Contact and PoseHitbox here.
        /// </summary>
        public event Action MidTick;

        public Fight Fight { get; }

        public SharedEncounter File { get; private set; }

        public Server Server
        {
            get => server != null && !server.IsDisposed ? server : null;
            set => server = value;
        }

        public override Encounter Encounter => Fight.Encounter;

        public override ActorId Player
        {
            get
            {
                foreach (ActorInfo actor in Observation.Actors)
                {
                    if (actor.Role == ActorRole.Player)
                        return actor.Id;
                }
                return ActorId.None;
            }
        }

        private bool IsRunning => Fight.Result == FightResult.Running;

        public override void Move(ActorId who, float x, float z)
        {
            if (IsRunning && IsThere(who))
                Fight.Move(who, x, z);
        }

        public override void Press(ActorId who, string action, double time)
        {
            if (IsThere(who))
                Clock.Press(who, ActionOf(who, action), time);
        }

        public override void Release(ActorId who, string action, double time)
        {
            if (IsThere(who))
                Clock.Release(who, ActionOf(who, action), time);
        }

        /// <summary>Moves to another version of the file. If that throws, the fight goes on as it was.</summary>
        public void Reload(Encounter fresh)
        {
            try
            {
                Fight.Reload(fresh);
            }
            catch
            {
                fresh.Dispose();
                throw;
            }
            File.Leave();
            File = new SharedEncounter(fresh, null);
            Server = null;
            Observation = Fight.Observe();
        }

        /// <summary>Restores a snapshot. Bodies that move themselves are placed at their actors' positions.</summary>
        public void Restore(byte[] snapshot)
        {
            Fight.Restore(snapshot);
            Clock.Reset();
            Trails.Clear();
            Bodies.Router.Log.Clear();
            Observation = Fight.Observe();
            Bodies.KeepOnly(Observation);
            foreach (ActorInfo actor in Observation.Actors)
                Bodies.BodyOf(actor.Id)?.Show(Space.ToScene(actor.Position), actor.Facing);
        }

        protected override void Tick()
        {
            Clock.Send(Fight);
            Server?.Deliver();
            events.Clear();
            Fight.Advance();
            try
            {
                TakeHalf();
                if (IsRunning)
                    MeetScene();
            }
            finally
            {
                // Finish the tick even if the game threw, because a fight left in mid-tick cannot continue.
                if (!IsDisposed)
                    FinishTick();
            }
        }

        protected override bool Follows(IActorBody body) => body.MovesItself;

        protected override void Bound(IActorBody body, ActorInfo actor)
        {
            if (!IsRunning)
                return;
            HandOverPosition(actor, body);
            // The scene says where it starts, but one that another actor spawns starts where the fight says.
            if (actor.Owner == ActorId.None && body.Start is Vec3 start && (body.MovesItself || Fight.Tick == 0))
                Fight.Place(actor.Id, starts[actor.Id] = Space.ToFight(start));
            else if (body.MovesItself)
                body.Show(Space.ToScene(actor.Position), actor.Facing);
        }

        protected override void DisposeFight()
        {
            Fight.Dispose();
            File.Leave();
        }

        private bool IsThere(ActorId who) => Fight.TryGetActor(who, out ActorInfo _);

        // Check the name now. The clock would report it only on its tick, far from the line that caused it.
        private NameId ActionOf(ActorId who, string action)
        {
            NameId name = Encounter.Find(action);
            foreach (ActionInfo each in Observation.Actions)
            {
                if (each.Actor == who && each.Id == name)
                    return name;
            }
            if (!Observation.TryGetActor(who, out ActorInfo actor))
                return Encounter.Name(action);
            throw new ArgumentException($"'{Encounter.Text(actor.Kind)}' has no action '{action}'.", nameof(action));
        }

        private void HandOverPosition(ActorInfo actor, IActorBody body)
        {
            HostParts parts = body.MovesItself ? actor.Host | HostParts.Position : actor.Host & ~HostParts.Position;
            if (parts != actor.Host)
                Fight.SetHost(actor.Id, parts);
        }

        private void TakeHalf()
        {
            events.AddRange(Fight.Events);
            Server?.Publish();
        }

        private void FinishTick()
        {
            Fight.Resolve();
            TakeHalf();
            FollowJumps();
            Observation = Fight.Observe();
            Present(events);
        }

        // A `reset` step runs at the end of the tick, after MeetScene, and sends actors to the file's `at`.
        private void FollowJumps()
        {
            bool hasReset = false, isWipe = false;
            foreach (FightEvent e in Fight.Events)
            {
                if (e.Type == FightEventType.Teleport)
                    Bodies.BodyOf(e.Actor)?.Show(Space.ToScene(e.Position), e.Facing);
                hasReset |= e.Type == FightEventType.Reset;
                isWipe |= e.Type == FightEventType.Reset && e.Amount != 0;
            }
            if (!hasReset || !IsRunning)
                return;
            foreach (KeyValuePair<ActorId, Vec3> start in starts)
            {
                if (!Fight.TryGetActor(start.Key, out ActorInfo actor) || (actor.Role == ActorRole.Player && !isWipe))
                    continue;
                Fight.Place(actor.Id, start.Value);
                Bodies.BodyOf(actor.Id)?.Show(Space.ToScene(start.Value), actor.Facing);
            }
        }

        private void MeetScene()
        {
            foreach (FightEvent e in events)
            {
                // A move is a way to go and not a place, since the game may have moved the body since its pose.
                if (e.Type == FightEventType.Move && Fight.TryGetActor(e.Actor, out ActorInfo mover))
                    Bodies.BodyOf(e.Actor)?.Walk(Space.WayToScene(e.Position - mover.Position), e.Facing);
                else if (e.Type == FightEventType.Teleport)
                    Bodies.BodyOf(e.Actor)?.Show(Space.ToScene(e.Position), e.Facing);
            }
            foreach (ActorInfo actor in Fight.Actors())
            {
                IActorBody body = Bodies.BodyOf(actor.Id);
                if (body != null)
                    ReportPose(actor, body);
            }
            MidTick?.Invoke();
        }

        private void ReportPose(ActorInfo actor, IActorBody body)
        {
            HandOverPosition(actor, body);
            Vec3 feet = Space.ToFight(body.Feet);
            if (body.MovesItself)
            {
                body.EndTick();
                Fight.Pose(actor.Id, feet, body.Facing);
                if (!Space.IsFloorPlan && body.IsGrounded is bool isGrounded && isGrounded != actor.Grounded)
                    Fight.SetFact(actor.Id, Encounter.Name("grounded"), isGrounded ? 1 : 0);
            }
            // A body that the fight moves is drawn up to one tick behind its actor.
            Vec3 behind = body.MovesItself ? default(Vec3) : actor.Position - feet;
            for (int i = 0; i < body.HurtboxCount; i++)
            {
                if (!body.TryGetHurtbox(i, out string part, out Shape shape))
                    continue;
                shape = Space.ToFight(shape, actor.Body);
                shape.Center += behind;
                Fight.PoseHurtbox(actor.Id, string.IsNullOrEmpty(part) ? NameId.None : Encounter.Name(part), shape);
            }
        }
    }
}
