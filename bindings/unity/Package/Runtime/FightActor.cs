using System;
using UnityEngine;
using UnityEngine.Events;

namespace Bossfight
{
    /// <summary>Binds this object to one actor of a fight.</summary>
    [AddComponentMenu("Bossfight/Fight Actor"), DisallowMultipleComponent]
    public sealed class FightActor : MonoBehaviour, IActorBody
    {
        [Tooltip("Left empty, it is the one in the scene.")]
        public FightSource fight;
        [Tooltip("Its key under 'actors' in the file.")]
        public string kind = "player";
        [Tooltip("Your controller moves this object, and the fight follows. Otherwise the fight moves it.")]
        public bool ownController;
        [Tooltip("The actor starts where the scene has this object, as one with its own controller does.")]
        public bool startsHere;
        public Turning turning;
        [Tooltip("The object that turns or is flipped. Left empty, it is this one, or the first sprite under it.")]
        public Transform model;
        [Tooltip("The art looks left, or along -Z.")]
        public bool modelReversed;
        [Tooltip("Colliders that take the place of the file's hurtboxes.")]
        public Hurtbox[] hurtboxes = Array.Empty<Hurtbox>();

        [Tooltip("With the state: intro, idle, staggered, defeated or the move.")]
        public UnityEvent<string> onState = new UnityEvent<string>();
        [Tooltip("With the signal.")]
        public UnityEvent<string> onTelegraph = new UnityEvent<string>();
        [Tooltip("With the attack that landed on it.")]
        public UnityEvent<string> onHit = new UnityEvent<string>();
        [Tooltip("With the attack that it deflected, blocked or dodged.")]
        public UnityEvent<string> onDefended = new UnityEvent<string>();
        [Tooltip("With the HP that it has after damage, healing or a change of phase.")]
        public UnityEvent<float> onHealth = new UnityEvent<float>();
        [Tooltip("With the action that could not start.")]
        public UnityEvent<string> onRejected = new UnityEvent<string>();
        public UnityEvent onDeath = new UnityEvent();

        private bool isStandIn;
        [NonSerialized] private Legs legs;
        [NonSerialized] private SpriteRenderer sprite;
        [NonSerialized] private Vector3? home;
        [NonSerialized] private ActorId id;
        [NonSerialized] private ActorBodies bodies;

        public FightActor()
        {
            Events.StateChanged += e => onState.Invoke(e.State);
            Events.TelegraphStarted += e => onTelegraph.Invoke(e.Signal);
            Events.Hit += RaiseHit;
            Events.Damaged += e => onHealth.Invoke((float)e.Hp);
            Events.Healed += e => onHealth.Invoke((float)e.Hp);
            Events.PhaseChanged += e => onHealth.Invoke((float)e.Hp);
            Events.ActionRejected += e => onRejected.Invoke(e.Action);
            Events.Died += e => onDeath.Invoke();
        }

        /// <summary>
        /// With ownController: the file wants this actor's feet there in the scene, with that facing, by the end of
        /// this tick. With no handler a CharacterController or a rigid body moves as far as it can, and anything else
        /// is put there.
        /// </summary>
        public event Action<Vector3, float> MoveWanted;

        /// <summary>
        /// The events that happen to this actor: hits on it, its damage, its own attacks and telegraphs.
        /// </summary>
        public EventDispatcher Events { get; } = new EventDispatcher();

        /// <summary>None until the fight has such an actor, and again after it is gone.</summary>
        public ActorId Id => id;

        /// <summary>Its state after the last tick; all zeros while it plays no actor.</summary>
        public ActorInfo Info =>
            id != ActorId.None && fight.Observation.TryGetActor(id, out ActorInfo info) ? info : default(ActorInfo);

        string IActorBody.Kind => kind;
        bool IActorBody.MovesItself => ownController;
        bool IActorBody.IsRigid => ownController && Legs is RigidLegs;
        bool? IActorBody.IsGrounded => Legs.IsGrounded;
        Vec3 IActorBody.Feet => FeetIn(Space).ToVec3();
        float IActorBody.Facing => TurnerIn(Space).Facing;
        int IActorBody.HurtboxCount => hurtboxes.Length;

        Vec3? IActorBody.Start
        {
            get
            {
                home = ownController || home == null ? FeetIn(Space) : home;
                return ownController || startsHere ? home.Value.ToVec3() : (Vec3?)null;
            }
        }

        ActorId IActorBody.Id
        {
            get => id;
            set
            {
                id = value;
                if (value != ActorId.None || !isStandIn)
                    return;
                // Destroy waits for the end of the frame, and until then it must not be given another actor.
                Leave();
                Destroy(gameObject);
            }
        }

        private Legs Legs => legs = legs ?? Legs.For(gameObject);

        private Vector3 Pivot => ownController && Application.isPlaying ? Legs.Position : transform.position;

        private SceneSpace Space => Driver?.Space ?? default(SceneSpace);

        private Driver Driver => fight != null ? fight.Driver : null;

        /// <summary>Holds the stick of an actor that the fight moves. A length of 1 is full speed.</summary>
        public void Move(float x, float z) => Driver?.Move(id, x, z);

        public void Press(string action) => Driver?.Press(id, action, Time.timeAsDouble);

        public void Release(string action) => Driver?.Release(id, action, Time.timeAsDouble);

        /// <summary>Puts the object's feet there at once, whatever moves it.</summary>
        public void Teleport(Vector3 feet)
        {
            Encounter file = fight is FightRunner runner && Driver == null ? runner.File : null;
            Put(feet, file != null ? ((FightRunner)fight).SpaceFor(file) : Space);
        }

        internal Vector3 FeetIn(SceneSpace space) => Pivot - Lift(space);

        internal Turner TurnerIn(SceneSpace space)
        {
            Transform turned = model != null ? model : transform;
            if (sprite == null && (space.Is2D || space.IsSideView || turning == Turning.Flip))
                sprite = turned.GetComponentInChildren<SpriteRenderer>();
            return new Turner(turned, sprite, turning, modelReversed, space);
        }

        bool IActorBody.TryGetHurtbox(int index, out string part, out Shape shape)
        {
            Collider solid = hurtboxes[index].collider;
            Collider2D flat = hurtboxes[index].collider2D;
            part = hurtboxes[index].part;
            shape = default(Shape);
            if (solid != null && solid.enabled)
                shape = solid.ToShape();
            else if (flat != null && flat.enabled)
                shape = flat.ToShape();
            else
                return false;
            // The transform may be shown behind the fight's moves.
            shape.Center += (Pivot - transform.position).ToVec3();
            return true;
        }

        void IActorBody.Show(Vec3 feet, float facing) => Show(feet.ToUnity(), facing);

        void IActorBody.Walk(Vec3 way, float facing)
        {
            if (MoveWanted != null)
            {
                MoveWanted(FeetIn(Space) + way.ToUnity(), facing);
                return;
            }
            Legs.Walk(way.ToUnity());
            TurnerIn(Space).Turn(facing);
        }

        void IActorBody.EndTick() => Legs.EndTick();

        void IActorBody.Lag(float behind, bool isFixedStep)
        {
            if (isFixedStep)
                Legs.FixedStep(behind);
            else
                Legs.Draw(behind);
        }

        /// <summary>For an object that the fight made, and destroys when its actor is gone.</summary>
        internal void StandIn(FightSource source, string actorKind, Vector3 feet, float facing)
        {
            Leave();
            fight = source;
            kind = actorKind;
            isStandIn = true;
            Join();
            Show(feet, facing);
        }

        private void Show(Vector3 feet, float facing)
        {
            Put(feet, Space);
            TurnerIn(Space).Turn(facing);
        }

        // In 2D the object keeps its own Z, which sorts it.
        private void Put(Vector3 feet, SceneSpace space)
        {
            Vector3 pivot = feet + Lift(space);
            Legs.Put(new Vector3(pivot.x, pivot.y, space.Is2D ? transform.position.z : pivot.z));
        }

        // From the feet to the pivot. The feet are at the bottom of the collider, if there is one and it has a bottom.
        private Vector3 Lift(SceneSpace space)
        {
            Shape shape;
            if (space.IsFloorPlan)
                return Vector3.zero;
            if (TryGetComponent(out CharacterController walker))
                shape = walker.ToShape();
            else if (TryGetComponent(out Collider solid))
                shape = solid.ToShape();
            else if (TryGetComponent(out Collider2D flat))
                shape = flat.ToShape();
            else
                return Vector3.zero;
            return new Vector3(0, transform.position.y - shape.Center.Y + shape.Size.Y / 2, 0);
        }

        private void OnEnable()
        {
            if (!isStandIn)
                Join();
        }

        private void OnDisable() => Leave();

        private void Join()
        {
            legs = null;
            sprite = null;
            fight = FightSource.For(this, fight);
            if (fight == null)
            {
                Debug.LogError("This Fight Actor has no fight: add a Fight Runner or a Fight Client to the scene.",
                    this);
                return;
            }
            bodies = fight.Bodies;
            bodies.Add(this);
        }

        private void Leave()
        {
            bodies?.Remove(this);
            bodies = null;
        }

        private void RaiseHit(HitEvent e)
        {
            if (e.Outcome == HitOutcome.Hit)
                onHit.Invoke(e.Attack);
            else if (e.Outcome >= HitOutcome.Perfect && e.Outcome <= HitOutcome.Dodged)
                onDefended.Invoke(e.Attack);
        }

        [Serializable]
        public struct Hurtbox
        {
            [Tooltip("Its name in the file; left empty, the actor's first.")]
            public string part;
            public Collider collider;
            public Collider2D collider2D;
        }
    }
}
