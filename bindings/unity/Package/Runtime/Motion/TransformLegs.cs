using UnityEngine;

namespace Bossfight
{
    /// <summary>Moves a CharacterController as far as the scene lets it, or a bare transform all the way.</summary>
    internal sealed class TransformLegs : Legs
    {
        private const float FloorReach = 0.1f;

        private readonly Transform at;
        private readonly CharacterController walker;
        private Vector3 lag;

        public TransformLegs(Transform at, CharacterController walker)
        {
            this.at = at;
            this.walker = walker;
        }

        public override Vector3 Position => at.position + lag;

        private bool Collides => walker != null && walker.enabled;

        public override void Draw(float behind)
        {
            Vector3 wanted = Stride * behind;
            if (wanted != lag)
                Place(Position - wanted, wanted);
        }

        protected override void Teleport(Vector3 pivot) => Place(pivot, Vector3.zero);

        protected override Vector3 Move(Vector3 way)
        {
            Vector3 from = Position;
            Teleport(Collides ? from : from + way);
            if (Collides)
                walker.Move(way);
            return Position - from;
        }

        // A cast does not see the collider that it starts in.
        protected override bool? HasFloor()
        {
            if (!Collides)
                return null;
            Shape body = walker.ToShape();
            float radius = body.Radius * 0.9f, reach = body.Size.Y / 2 - radius + walker.skinWidth + FloorReach;
            return Physics.SphereCast(body.Center.ToUnity() + lag, radius, Vector3.down, out RaycastHit _, reach,
                Physics.DefaultRaycastLayers, QueryTriggerInteraction.Ignore);
        }

        private void Place(Vector3 shown, Vector3 behind)
        {
            at.position = shown;
            lag = behind;
            // Otherwise the controller's next Move would start from its old position.
            if (Collides)
                Physics.SyncTransforms();
        }
    }
}
