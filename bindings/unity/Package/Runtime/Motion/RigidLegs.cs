using UnityEngine;

namespace Bossfight
{
    /// <summary>Moves a rigid body by MovePosition, as far as a sweep shows that the scene lets it.</summary>
    internal abstract class RigidLegs : Legs
    {
        /// <summary>The gap that it keeps to a wall or a floor.</summary>
        private const float Skin = 0.02f;
        private const int MostSlides = 4;

        // From where physics has the body to where the fight does.
        private Vector3 pending;

        public override Vector3 Position => Physical + pending;

        protected abstract Vector3 Physical { get; }

        public override void FixedStep(float behind)
        {
            Vector3 now = pending - Stride * behind;
            if (now == Vector3.zero)
                return;
            pending -= now;
            MoveTo(Physical + now);
        }

        protected override void Teleport(Vector3 pivot)
        {
            pending = Vector3.zero;
            PutAt(pivot);
        }

        protected override Vector3 Move(Vector3 way)
        {
            Vector3 before = pending;
            pending = Allowed(pending + way);
            return pending - before;
        }

        protected override bool? HasFloor() =>
            pending.y < Skin * 3 && Sweep(Vector3.down, Skin * 3 - pending.y, out _, out _);

        protected abstract void PutAt(Vector3 pivot);
        protected abstract void MoveTo(Vector3 pivot);
        protected abstract bool Sweep(Vector3 direction, float reach, out float distance, out Vector3 normal);

        // Takes out of the way whatever part of it goes into a surface, and tries again.
        private Vector3 Allowed(Vector3 way)
        {
            for (int i = 0; i < MostSlides && way != Vector3.zero; i++)
            {
                Vector3 direction = way * (1 / way.magnitude);
                if (!Sweep(direction, way.magnitude + Skin, out float distance, out Vector3 normal))
                    return way;
                float room = Mathf.Max(-distance * Vector3.Dot(direction, normal) - Skin, 0);
                float excess = -Vector3.Dot(way, normal) - room;
                if (excess <= Skin / 16)
                    return way;
                way += normal * excess;
            }
            return Vector3.zero;
        }
    }

    internal sealed class RigidLegs3D : RigidLegs
    {
        private readonly Rigidbody body;

        public RigidLegs3D(Rigidbody body) => this.body = body;

        protected override Vector3 Physical => body.position;

        protected override void PutAt(Vector3 pivot) => body.transform.position = body.position = pivot;

        protected override void MoveTo(Vector3 pivot)
        {
            if (body.interpolation == RigidbodyInterpolation.None)
                body.interpolation = RigidbodyInterpolation.Interpolate;
            body.MovePosition(pivot);
        }

        protected override bool Sweep(Vector3 direction, float reach, out float distance, out Vector3 normal)
        {
            bool meets = body.SweepTest(direction, out RaycastHit hit, reach, QueryTriggerInteraction.Ignore);
            distance = hit.distance;
            normal = hit.normal;
            return meets;
        }
    }

    internal sealed class RigidLegs2D : RigidLegs
    {
        private readonly Rigidbody2D body;
        private readonly RaycastHit2D[] hits = new RaycastHit2D[16];

        public RigidLegs2D(Rigidbody2D body) => this.body = body;

        protected override Vector3 Physical => new Vector3(body.position.x, body.position.y, body.transform.position.z);

        protected override void PutAt(Vector3 pivot)
        {
            body.position = pivot;
            body.transform.position = pivot;
        }

        protected override void MoveTo(Vector3 pivot)
        {
            if (body.interpolation == RigidbodyInterpolation2D.None)
                body.interpolation = RigidbodyInterpolation2D.Interpolate;
            body.MovePosition(pivot);
        }

        protected override bool Sweep(Vector3 direction, float reach, out float distance, out Vector3 normal)
        {
            var filter = new ContactFilter2D();
            filter.SetLayerMask(Physics2D.GetLayerCollisionMask(body.gameObject.layer));
            int count = body.Cast(direction, filter, hits, reach);
            distance = float.PositiveInfinity;
            normal = Vector3.zero;
            for (int i = 0; i < count; i++)
            {
                bool passes = hits[i].collider.IsOneWay() && (hits[i].normal.y < 0.5f || hits[i].distance <= 0);
                if (passes || Vector3.Dot(hits[i].normal, direction) >= 0 || hits[i].distance >= distance)
                    continue;
                distance = hits[i].distance;
                normal = hits[i].normal;
            }
            return normal != Vector3.zero;
        }
    }
}
