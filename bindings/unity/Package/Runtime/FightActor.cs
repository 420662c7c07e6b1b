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

        private Collider body;
        private bool isStandIn;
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
        /// this tick. With no handler a CharacterController moves as far as it can, and anything else is put there.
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
        Vec3 IActorBody.Feet => (transform.position - Lift).ToVec3();
        float IActorBody.Facing => transform.eulerAngles.y;
        int IActorBody.HurtboxCount => hurtboxes.Length;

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

        // The offset from the feet to the pivot. The feet are at the bottom of the collider, if there is one.
        private Vector3 Lift
        {
            get
            {
                if (body == null)
                    return Vector3.zero;
                Shape shape = body.ToShape();
                return new Vector3(0, transform.position.y - shape.Center.Y + shape.Size.Y / 2, 0);
            }
        }

        private Driver Driver => fight != null ? fight.Driver : null;

        /// <summary>Holds the stick of an actor that the fight moves. A length of 1 is full speed.</summary>
        public void Move(float x, float z) => Driver?.Move(id, x, z);

        public void Press(string action) => Driver?.Press(id, action, Time.timeAsDouble);

        public void Release(string action) => Driver?.Release(id, action, Time.timeAsDouble);

        bool IActorBody.TryGetHurtbox(int index, out string part, out Shape shape)
        {
            Collider collider = hurtboxes[index].collider;
            bool usable = collider != null && collider.enabled;
            part = hurtboxes[index].part;
            shape = usable ? collider.ToShape() : default(Shape);
            return usable;
        }

        void IActorBody.Show(Vec3 feet, float facing) => Show(feet.ToUnity(), facing);

        void IActorBody.Walk(Vec3 feet, float facing)
        {
            if (MoveWanted != null)
            {
                MoveWanted(feet.ToUnity(), facing);
            }
            else if (body is CharacterController walker && walker.enabled)
            {
                walker.Move(feet.ToUnity() + Lift - transform.position);
                transform.rotation = Quaternion.Euler(0, facing, 0);
            }
            else
            {
                Show(feet.ToUnity(), facing);
            }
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
            transform.SetPositionAndRotation(feet + Lift, Quaternion.Euler(0, facing, 0));
            // Otherwise the controller's next Move would start from its old position.
            if (body is CharacterController)
                Physics.SyncTransforms();
        }

        private void OnEnable()
        {
            if (!isStandIn)
                Join();
        }

        private void OnDisable() => Leave();

        private void Join()
        {
            body = TryGetComponent(out CharacterController walker) ? walker : GetComponent<Collider>();
            if (fight == null)
                fight = FindAnyObjectByType<FightSource>();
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
        }
    }
}
