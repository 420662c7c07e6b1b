using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.Rendering;

namespace Bossfight
{
    /// <summary>Whether a fight is shown in 3D, or in the XY plane.</summary>
    public enum SceneKind
    {
        /// <summary>2D if one of its Fight Actors has a Collider2D, or else 3D.</summary>
        Automatic,

        Scene3D,

        /// <summary>A side view is as it is. From above, the file's forward is the scene's +Y.</summary>
        Scene2D,
    }

    /// <summary>
    /// A fight in the scene, whether it runs here (FightRunner) or on a server (FightClient). The arena's centre is
    /// where this object stands when the fight starts; its rotation and scale are not used.
    /// </summary>
    public abstract class FightSource : MonoBehaviour
    {
        [Tooltip("Automatic is 2D if one of the Fight Actors has a Collider2D.")]
        public SceneKind scene;
        [Tooltip("Unity's units in one of the file's.")]
        public float unitScale = 1;
        [Tooltip("Ticks in FixedUpdate instead of Update, as it does anyway if an Own Controller has a rigid body.")]
        public bool useFixedUpdate;
        [Tooltip("Made for each actor of their kind that no FightActor in the scene is free to play.")]
        public FightActor[] prefabs = Array.Empty<FightActor>();
        [Tooltip("Shows every other actor as a capsule.")]
        public bool capsules = true;

        public UnityEvent<int> onPhase = new UnityEvent<int>();
        public UnityEvent<string> onCue = new UnityEvent<string>();
        public UnityEvent onVictory = new UnityEvent();
        public UnityEvent onDefeat = new UnityEvent();

        [NonSerialized] private Material capsuleMaterial;

        internal FightSource()
        {
            Bodies = new ActorBodies(new CombatRouter(Report), AddStandIn);
            Events.PhaseChanged += e => onPhase.Invoke(e.Phase);
            Events.Cue += e => onCue.Invoke(e.Cue);
            Events.CueStarted += e => onCue.Invoke(e.Cue);
            Events.Ended += RaiseEnd;
            Events.Faulted += e => Debug.LogWarning($"{e.File}:{e.Line}: {e.Reason} {e.Limit}", this);
        }

        /// <summary>Every event of the fight. Handlers can be added at any time, and stay through a restart.</summary>
        public EventDispatcher Events => Bodies.Router.All;

        /// <summary>For the words of the Observation and for `meta`; null while there is no fight.</summary>
        public Encounter Encounter => Driver?.Encounter;

        /// <summary>Converts between the file's units and a 3D scene. ToScene and ToFight suit 2D too.</summary>
        public Axes Axes => Driver?.Axes ?? SceneAxes();

        /// <summary>
        /// Actors, areas, telegraphs and projectiles, in the file's units; null while there is no fight.
        /// </summary>
        public Observation Observation => Driver?.Observation;

        /// <summary>The actor that Move, Press and Release command: the first player, or a client's own.</summary>
        public ActorId Player => Driver?.Player ?? ActorId.None;

        internal ActorBodies Bodies { get; }

        /// <summary>Null while there is no fight.</summary>
        internal Driver Driver { get; private set; }

        private bool TicksInFixedUpdate => useFixedUpdate || Bodies.HasRigidBody;

        private SceneSpace Space => Driver?.Space ?? throw new InvalidOperationException("There is no fight.");

        /// <summary>Converts a position of an event or an observation.</summary>
        public Vector3 ToScene(Vec3 point) => Space.ToScene(point).ToUnity();

        /// <summary>Converts a position for a command.</summary>
        public Vec3 ToFight(Vector3 point) => Space.ToFight(point.ToVec3());

        /// <summary>Holds the stick until the next call. A length of 1 is full speed.</summary>
        public void Move(float x, float z) => Driver?.Move(Player, x, z);

        public void Press(string action) => Driver?.Press(Player, action, Time.timeAsDouble);

        public void Release(string action) => Driver?.Release(Player, action, Time.timeAsDouble);

        /// <summary>The component that plays an actor, or null.</summary>
        public FightActor ActorOf(ActorId who) => Bodies.BodyOf(who) as FightActor;

        /// <summary>Restarts the fight. Errors go to the console.</summary>
        public void Restart()
        {
            Stop();
            try
            {
                Driver = CreateDriver();
            }
            catch (Exception e) when (e is BossfightException || e is InvalidOperationException)
            {
                Debug.LogError(e.Message, this);
            }
        }

        /// <summary>Ends the fight, until Restart.</summary>
        public void Stop()
        {
            Driver?.Dispose();
            Driver = null;
        }

        /// <summary>The fight that a component was given, or else the one on its object or in the scene.</summary>
        internal static FightSource For(Component part, FightSource given)
        {
            if (given != null)
                return given;
            return part.TryGetComponent(out FightSource own) ? own : FindAnyObjectByType<FightSource>();
        }

        internal abstract Driver CreateDriver();

        internal IEnumerable<FightActor> SceneActors() =>
            FindObjectsByType<FightActor>(FindObjectsSortMode.None).Where(each => For(each, each.fight) == this);

        internal bool Is2D() => scene == SceneKind.Scene2D ||
            (scene == SceneKind.Automatic && SceneActors().Any(each => each.TryGetComponent(out Collider2D _)));

        internal Axes SceneAxes()
        {
            Axes axes = Axes.For(AxesKind.Unity);
            axes.Scale = Mathf.Clamp(unitScale, 0.001f, 10000);
            axes.Origin = transform.position.ToVec3();
            return axes;
        }

        protected virtual void OnEnable() => Restart();

        protected virtual void OnDisable() => Stop();

        protected virtual void Update()
        {
            if (TicksInFixedUpdate)
            {
                Driver?.DrawAt(Time.timeAsDouble);
                return;
            }
            Driver?.Update(Time.timeAsDouble);
            Driver?.Draw();
        }

        protected virtual void FixedUpdate()
        {
            if (TicksInFixedUpdate)
                Driver?.FixedUpdate(Time.timeAsDouble, Time.fixedDeltaTime);
        }

        protected virtual void OnDrawGizmos()
        {
            if (Observation != null)
                FightGizmos.Draw(Driver);
        }

        protected virtual void OnDestroy() => Destroy(capsuleMaterial);

        private void RaiseEnd(EndEvent e)
        {
            if (e.Result == FightResult.Victory)
                onVictory.Invoke();
            else if (e.Result == FightResult.Defeat)
                onDefeat.Invoke();
        }

        private void Report(Exception failure) => Debug.LogException(failure, this);

        private void AddStandIn(ActorInfo actor)
        {
            string kind = Driver.Encounter.Text(actor.Kind);
            Vector3 feet = ToScene(actor.Position);
            FightActor prefab = Array.Find(prefabs, each => each != null && each.kind == kind);
            if (prefab != null)
                Instantiate(prefab).StandIn(this, kind, feet, actor.Facing);
            else if (capsules)
                MakeCapsule(kind, actor).AddComponent<FightActor>().StandIn(this, kind, feet, actor.Facing);
        }

        private GameObject MakeCapsule(string kind, ActorInfo actor)
        {
            Vec3 size = actor.Body.Size * Driver.Axes.Scale;
            size.Y = Space.IsFloorPlan ? size.Z : size.Y;
            GameObject capsule = GameObject.CreatePrimitive(PrimitiveType.Capsule);
            capsule.name = kind;
            capsule.transform.localScale = new Vector3(size.X, size.Y / 2, size.Z);
            capsule.GetComponent<Collider>().isTrigger = !actor.Solid;
            // A primitive's own material is for the built-in pipeline, and is pink in any other's player.
            if (GraphicsSettings.currentRenderPipeline != null)
            {
                capsuleMaterial = capsuleMaterial != null ? capsuleMaterial : Sheet.NewMaterial();
                capsule.GetComponent<Renderer>().sharedMaterial = capsuleMaterial;
            }
            return capsule;
        }
    }
}
