using System;
using System.Collections.Generic;
using UnityEngine;

namespace Bossfight
{
    /// <summary>What sets off one of a Fight Effects' entries.</summary>
    public enum EffectTrigger
    {
        /// <summary>A cue of that name, at its point. The prefab of a lasting cue ends with it.</summary>
        Cue,

        /// <summary>An attack of that name starts to wind up.</summary>
        Attack,

        /// <summary>An actor of that kind is hurt.</summary>
        Hurt,
    }

    /// <summary>Plays sounds and prefabs for the fight's cues, attacks and hits.</summary>
    [AddComponentMenu("Bossfight/Fight Effects")]
    public sealed class FightEffects : MonoBehaviour
    {
        [Tooltip("Left empty, it is the one on this object or in the scene.")]
        public FightSource fight;
        public Effect[] effects = Array.Empty<Effect>();
        [Tooltip("Seconds until a prefab is destroyed, unless it destroys itself sooner.")]
        public float lifetime = 2;

        private readonly List<KeyValuePair<uint, GameObject>> lasting = new List<KeyValuePair<uint, GameObject>>();
        [NonSerialized] private Driver playing;

        private void Start()
        {
            fight = FightSource.For(this, fight);
            if (fight != null)
                fight.Events.Any += Hear;
        }

        private void OnDestroy()
        {
            if (fight != null)
                fight.Events.Any -= Hear;
            End(null);
        }

        // A fight that is stopped sends no ends.
        private void Update()
        {
            Driver now = fight != null ? fight.Driver : null;
            if (now != playing)
                End(null);
            playing = now;
        }

        private void Hear(FightEvent e)
        {
            Update();
            if (e.Type == FightEventType.CueEnd)
                End(e.Id);
            else if (e.Type == FightEventType.Cue || e.Type == FightEventType.CueStart)
                Play(EffectTrigger.Cue, e.Name, e);
            else if (e.Type == FightEventType.AttackStart)
                Play(EffectTrigger.Attack, e.Attack, e);
            else if (e.Type == FightEventType.Damage && fight.Observation.TryGetActor(e.Target, out ActorInfo target))
                Play(EffectTrigger.Hurt, target.Kind, e);
        }

        private void Play(EffectTrigger trigger, NameId what, FightEvent e)
        {
            foreach (Effect effect in effects)
            {
                if (!enabled || effect.trigger != trigger || effect.name != fight.Encounter.Text(what))
                    continue;
                Vector3 point = fight.ToScene(e.Position);
                if (effect.sound != null)
                    AudioSource.PlayClipAtPoint(effect.sound, point);
                if (effect.prefab == null)
                    continue;
                GameObject made = Instantiate(effect.prefab, point, Quaternion.identity);
                if (e.Type == FightEventType.CueStart)
                    lasting.Add(KeyValuePair.Create(e.Id, made));
                else
                    Destroy(made, lifetime);
            }
        }

        // With null, all of them.
        private void End(uint? id)
        {
            for (int i = lasting.Count - 1; i >= 0; i--)
            {
                if (id != null && lasting[i].Key != id)
                    continue;
                Destroy(lasting[i].Value);
                lasting.RemoveAt(i);
            }
        }

        [Serializable]
        public struct Effect
        {
            public EffectTrigger trigger;
            [Tooltip("The cue, the attack or the kind of actor.")]
            public string name;
            public AudioClip sound;
            public GameObject prefab;
        }
    }
}
