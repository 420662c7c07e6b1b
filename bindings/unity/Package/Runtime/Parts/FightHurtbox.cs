using System;
using UnityEngine;
using UnityEngine.Events;

namespace Bossfight
{
    /// <summary>Ties an actor's HP to the game's own health.</summary>
    [AddComponentMenu("Bossfight/Fight Hurtbox"), RequireComponent(typeof(FightActor)), DisallowMultipleComponent]
    public sealed class FightHurtbox : MonoBehaviour
    {
        [Tooltip("The fight takes no HP itself. Your health takes On Damage, and calls Set Health with what is left.")]
        public bool gameKeepsHealth;
        [Tooltip("With the HP that a hit or a poison takes.")]
        public UnityEvent<float> onDamage = new UnityEvent<float>();
        [Tooltip("With the HP that the fight gives back.")]
        public UnityEvent<float> onHeal = new UnityEvent<float>();

        [NonSerialized] private FightActor actor;
        // What the game has said, until the fight has heard it.
        [NonSerialized] private float? health;
        [NonSerialized] private float? lastHealth;

        private Fight Fight
        {
            get
            {
                Fight fight = actor != null && actor.Id != ActorId.None ? (actor.fight as FightRunner)?.Fight : null;
                return fight?.Result == FightResult.Running ? fight : null;
            }
        }

        /// <summary>
        /// Tells the fight the game's own health. A fight that starts later begins with it, unless it is 0.
        /// </summary>
        public void SetHealth(float hp) => health = lastHealth = hp;

        /// <summary>
        /// Lands a hit of the player's on this actor. For a ray, or a bullet that finds its own target.
        /// </summary>
        public void TakeHit(float damage) => Fight?.Hit(actor.fight.Player, actor.Id, "", "", damage);

        private void Awake()
        {
            actor = GetComponent<FightActor>();
            actor.Events.Spawned += e => Begin();
            actor.Events.Incoming += Take;
            actor.Events.Damaged += e => Raise(onDamage, e);
            actor.Events.Healed += e => Raise(onHeal, e);
        }

        private void Update()
        {
            if (health == null || Fight == null || !actor.Info.Alive)
                return;
            Fight.SetHp(actor.Id, Math.Clamp(health.Value, 0, actor.Info.MaxHp));
            health = null;
        }

        private void Begin()
        {
            health = lastHealth > 0 ? lastHealth : null;
            if (gameKeepsHealth)
                Fight?.SetHost(actor.Id, actor.Info.Host | HostParts.Health);
        }

        // A change with no actor is the game's own, from SetHealth, and must not come back to it.
        private void Raise(UnityEvent<float> listeners, HealthEvent e)
        {
            if (!gameKeepsHealth && e.Raw.Actor != ActorId.None)
                listeners.Invoke((float)e.Amount);
        }

        // What the game's handler takes off is what the hit took.
        private void Take(IncomingEvent e)
        {
            if (!gameKeepsHealth)
                return;
            double before = lastHealth > 0 ? lastHealth.Value : actor.Info.Hp;
            lastHealth = (float)before;
            (e.Amount < 0 ? onHeal : onDamage).Invoke((float)Math.Abs(e.Amount));
            double lost = before - lastHealth.Value;
            health = null;
            Fight?.Decide(e, lost <= 0 && e.Amount > 0 ? HitOutcome.Ignored : HitOutcome.Hit,
                e.Id != 0 ? Math.Max(lost, 0) : lost);
        }
    }
}
