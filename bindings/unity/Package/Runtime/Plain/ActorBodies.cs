using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>
    /// Maps actors to bodies. It reads observations, not events, so it stays correct after a restore, a reload or a gap
    /// in the connection.
    /// </summary>
    internal sealed class ActorBodies
    {
        private readonly List<IActorBody> bodies = new List<IActorBody>();
        // An actor whose body was removed stays here with a null body, so that it gets no stand-in.
        private readonly Dictionary<ActorId, IActorBody> playing = new Dictionary<ActorId, IActorBody>();
        private readonly List<ActorId> gone = new List<ActorId>();
        private readonly Action<ActorInfo> addStandIn;

        /// <summary>The action is called once for an actor that no body is free for, and may Add one.</summary>
        public ActorBodies(CombatRouter router, Action<ActorInfo> addStandIn)
        {
            Router = router;
            this.addStandIn = addStandIn;
        }

        public CombatRouter Router { get; }

        /// <summary>Whether any body is moved by physics.</summary>
        public bool HasRigidBody => bodies.Exists(body => body.IsRigid);

        /// <summary>The body that plays an actor, or null.</summary>
        public IActorBody BodyOf(ActorId who) => playing.TryGetValue(who, out IActorBody body) ? body : null;

        /// <summary>Adds a body, which is bound to the oldest actor of its kind that has none.</summary>
        public void Add(IActorBody body)
        {
            if (!bodies.Contains(body))
                bodies.Add(body);
        }

        public void Remove(IActorBody body)
        {
            if (bodies.Remove(body) && body.Id != ActorId.None)
                Unbind(body.Id);
        }

        /// <summary>Returns the body only if this call bound it.</summary>
        internal IActorBody Bind(ActorInfo actor, string kind)
        {
            bool known = playing.TryGetValue(actor.Id, out IActorBody body);
            if (body != null)
                return null;
            playing[actor.Id] = null;
            if (!known && FreeBody(kind) == null)
                addStandIn(actor);
            body = FreeBody(kind);
            if (body == null)
                return null;
            playing[actor.Id] = body;
            body.Id = actor.Id;
            Router.Attach(actor.Id, body.Events);
            return body;
        }

        /// <summary>Unbinds the bodies of actors that are gone, or with null of all actors.</summary>
        internal void KeepOnly(Observation seen)
        {
            gone.Clear();
            foreach (KeyValuePair<ActorId, IActorBody> role in playing)
            {
                if (seen == null || !seen.TryGetActor(role.Key, out ActorInfo _))
                    gone.Add(role.Key);
            }
            foreach (ActorId who in gone)
            {
                Unbind(who);
                playing.Remove(who);
            }
        }

        private IActorBody FreeBody(string kind)
        {
            foreach (IActorBody body in bodies)
            {
                if (body.Id == ActorId.None && body.Kind == kind)
                    return body;
            }
            return null;
        }

        private void Unbind(ActorId who)
        {
            IActorBody body = playing[who];
            playing[who] = null;
            Router.Detach(who);
            if (body != null)
                body.Id = ActorId.None;
        }
    }
}
