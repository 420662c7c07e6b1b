using System;
using System.Collections.Generic;
using UnityEngine;

namespace Bossfight
{
    /// <summary>
    /// Plays an Animator's states in time with the fight. It plays the first of these that the base layer has: the
    /// attack, "attack", the move, the actor's state, "jump" or "fall", "walk", and "idle". An attack's state is
    /// stretched to its frame data. Every state stops in hitstop and runs faster with haste.
    /// </summary>
    [AddComponentMenu("Bossfight/Fight Animator"), RequireComponent(typeof(FightActor)), DisallowMultipleComponent]
    [DefaultExecutionOrder(101)]
    public sealed class FightAnimator : MonoBehaviour
    {
        [Tooltip("Left empty, it is the first on this object or under it.")]
        public Animator animator;
        [Tooltip("Only for a state that has another name, or an attack whose clip has an active part.")]
        public Clip[] clips = Array.Empty<Clip>();
        [Tooltip("Seconds in which one state blends into the next. An attack starts at once.")]
        public float blend;

        private readonly Dictionary<string, int> hashes = new Dictionary<string, int>();
        [NonSerialized] private FightActor actor;
        [NonSerialized] private int playing;

        internal Animator Source => animator != null ? animator : GetComponentInChildren<Animator>();

        /// <summary>The entry for a name, or else one that leaves it as it is.</summary>
        internal Clip ClipFor(string what)
        {
            foreach (Clip clip in clips)
            {
                if (clip.name == what)
                    return string.IsNullOrEmpty(clip.state) ? new Clip { state = what, active = clip.active } : clip;
            }
            return new Clip { state = what };
        }

        private void Start()
        {
            actor = GetComponent<FightActor>();
            animator = Source;
            if (animator != null)
                return;
            Debug.LogError("This Fight Animator has no Animator.", this);
            enabled = false;
        }

        private void Update()
        {
            ActorInfo info = actor.Info;
            Driver driver = info.Id != ActorId.None ? actor.fight.Driver : null;
            animator.speed = 1;
            if (driver == null || driver.Observation.Result != FightResult.Running)
            {
                if (driver == null || !Loop(driver.Encounter.Text(info.State)))
                    Loop("idle");
                return;
            }
            // A client sees no haste, hitstop or inner move.
            AnimationInfo? now = (driver as FightDriver)?.Fight.GetAnimation(info.Id);
            animator.speed = now?.ClockRate ?? 1;
            float behind = (1 - driver.Along) * animator.speed;
            if (info.Attack != NameId.None &&
                (Stretch(driver.Encounter.Text(info.Attack), info, behind) || Stretch("attack", info, behind)))
                return;
            string state = driver.Encounter.Text(info.State);
            if (Loop(driver.Encounter.Text(now?.Move ?? NameId.None)) || (state != "idle" && Loop(state)))
                return;
            // In hitstop nothing moves, and the state only holds still.
            if (animator.speed > 0 && !Travel(info, driver.Space))
                Loop("idle");
        }

        private bool Travel(ActorInfo info, SceneSpace space)
        {
            Vec3 step = info.Position - info.PreviousPosition;
            if (!info.Grounded && !space.IsFloorPlan && Loop(step.Y > 0 ? "jump" : "fall"))
                return true;
            return Math.Abs(step.X) + Math.Abs(step.Z) > info.Body.Size.X / 1000 && Loop("walk");
        }

        private bool Stretch(string what, ActorInfo info, float behind)
        {
            Clip clip = ClipFor(what);
            if (!Has(clip.state, out int state))
                return false;
            animator.speed = 0;
            animator.Play(playing = state, 0, ClipTiming.ShareOf(info, behind, clip.active.x, clip.active.y));
            return true;
        }

        private bool Loop(string what)
        {
            if (!Has(ClipFor(what).state, out int state))
                return false;
            if (state != playing)
                animator.CrossFadeInFixedTime(playing = state, blend, 0);
            return true;
        }

        private bool Has(string state, out int hash)
        {
            if (!hashes.TryGetValue(state, out hash))
                hashes[state] = hash = Animator.StringToHash(state);
            return state.Length > 0 && animator.HasState(0, hash);
        }

        [Serializable]
        public struct Clip
        {
            [Tooltip("An attack, move or state of the file; or attack, jump, fall, walk or idle.")]
            public string name;
            [Tooltip("The Animator's state. Left empty, it has the same name.")]
            public string state;
            [Tooltip("Where the blow starts and ends in the clip, from 0 to 1. Left at 0, it is stretched evenly.")]
            public Vector2 active;
        }
    }
}
