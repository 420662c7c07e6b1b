using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Bossfight
{
    /// <summary>
    /// Makes one of the game's own bullets or swords hit the actors of a fight. Its collider is swept against the
    /// fight's hurtboxes on every physics step, whatever its layer. It hits each target once, and again after it or
    /// its collider has been disabled.
    /// </summary>
    [AddComponentMenu("Bossfight/Fight Weapon")]
    public sealed class FightWeapon : MonoBehaviour
    {
        private const int MostSteps = 32;

        [Tooltip("The HP that it takes. Below 0, the attack's own.")]
        public float damage = 1;
        [Tooltip("An attack or projectile of the file, for its damage type, tags and effects. Empty is a plain hit.")]
        public string attack = "";
        [Tooltip("Whom it counts for. Left empty, it is the actor above this object, or else the fight's player.")]
        public FightActor wielder;
        [Tooltip("Destroys this object on its first hit, as suits a bullet.")]
        public bool destroyOnHit;
        [Tooltip("It has reached a target. Whether that hurts is the fight's to say.")]
        public UnityEvent onLanded = new UnityEvent();

        private readonly List<ActorId> struck = new List<ActorId>();
        [NonSerialized] private Collider solid;
        [NonSerialized] private Collider2D flat;
        [NonSerialized] private Vector3? lastPlace;

        private void OnEnable() => Forget();

        private void Start()
        {
            wielder = wielder != null ? wielder : GetComponentInParent<FightActor>();
            if (!TryGetComponent(out solid) && !TryGetComponent(out flat))
                Debug.LogError("This Fight Weapon needs a collider on its object.", this);
        }

        private void Forget()
        {
            struck.Clear();
            lastPlace = null;
        }

        private void FixedUpdate()
        {
            FightRunner runner =
                wielder != null ? wielder.fight as FightRunner : FightRunner.Nearest(transform.position);
            bool isOn = solid != null ? solid.enabled : flat != null && flat.enabled;
            if (!isOn || runner == null || runner.Fight?.Result != FightResult.Running ||
                !runner.Fight.TryGetActor(wielder != null ? wielder.Id : runner.Player, out ActorInfo attacker))
            {
                Forget();
                return;
            }
            Bounds bounds = solid != null ? solid.bounds : flat.bounds;
            Vector3 from = (lastPlace ?? bounds.center) - bounds.center;
            Vector3 to = Velocity(bounds.center) * Time.fixedDeltaTime;
            lastPlace = bounds.center;
            float thickness = Mathf.Max(Mathf.Min(bounds.size.x, bounds.size.y), 0.001f);
            int steps = Math.Min((int)MathF.Ceiling((to - from).magnitude / thickness), MostSteps);
            for (int step = 0; step <= steps && enabled; step++)
            {
                Vector3 shift = from + (to - from) * (step / (float)Math.Max(steps, 1));
                // A shield is met before what it covers.
                Strike(runner, attacker, AreaRole.Guard, shift);
                Strike(runner, attacker, AreaRole.Hurt, shift);
            }
        }

        // A rigid body would bounce off the target's collider before it was seen to touch.
        private Vector3 Velocity(Vector3 point)
        {
            if (solid != null)
                return solid.attachedRigidbody != null ? solid.attachedRigidbody.GetPointVelocity(point) : Vector3.zero;
            Rigidbody2D body = flat.attachedRigidbody;
            return body != null ? (Vector3)body.GetPointVelocity(point) : Vector3.zero;
        }

        private void Strike(FightRunner runner, ActorInfo attacker, AreaRole role, Vector3 shift)
        {
            Fight fight = runner.Fight;
            if (fight == null)
                return;
            foreach (AreaInfo area in runner.Observation.Areas)
            {
                if (!enabled || fight.IsDisposed || area.Role != role || struck.Contains(area.Actor) ||
                    !fight.TryGetActor(area.Actor, out ActorInfo target) || !target.Alive ||
                    target.Team == attacker.Team || !Touches(area.Shape, runner.Driver.Space, shift))
                    continue;
                struck.Add(area.Actor);
                fight.Hit(attacker.Id, area.Actor, attack, fight.Encounter.Text(area.Name), damage);
                if (destroyOnHit)
                {
                    enabled = false;
                    Destroy(gameObject);
                }
                onLanded.Invoke();
            }
        }

        // Finds the collider's point that is nearest to the hurtbox, by going from each to the other in turn.
        private bool Touches(Shape hurtbox, SceneSpace space, Vector3 shift)
        {
            hurtbox.GetBounds(out Vec3 low, out Vec3 high);
            Vec3 near = hurtbox.Center, own = near;
            for (int round = 0; round < 3; round++)
            {
                Vector3 target = space.ToScene(near).ToUnity() - shift;
                Vector3 point = solid != null ? solid.ClosestPoint(target) : (Vector3)flat.ClosestPoint(target);
                own = space.ToFight((point + shift).ToVec3());
                own.Y = space.IsFloorPlan ? hurtbox.Center.Y : own.Y;
                if (hurtbox.Touches(own, 0.01f / space.Axes.Scale))
                    return true;
                near = new Vec3(Math.Clamp(own.X, low.X, high.X), Math.Clamp(own.Y, low.Y, high.Y),
                    Math.Clamp(own.Z, low.Z, high.Z));
            }
            return false;
        }
    }
}
