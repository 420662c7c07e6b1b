using UnityEngine;

namespace Bossfight
{
    /// <summary>
    /// Moves an object for the fight. Each tick's move counts at once, so the fight knows what stopped it. The object
    /// itself is kept a little way back along that move, so that it covers the same distance in every frame.
    /// </summary>
    internal abstract class Legs
    {
        private bool hasWalked, isRising;

        /// <summary>The pivot, with every move of the fight's made.</summary>
        public abstract Vector3 Position { get; }

        /// <summary>Whether it stands on something, or null if it has no way to tell.</summary>
        public bool? IsGrounded => isRising && HasFloor() != null ? false : HasFloor();

        /// <summary>How far the last tick moved it.</summary>
        protected Vector3 Stride { get; private set; }

        public static Legs For(GameObject body)
        {
            if (body.TryGetComponent(out CharacterController walker))
                return new TransformLegs(body.transform, walker);
            if (body.TryGetComponent(out Rigidbody2D flat))
                return new RigidLegs2D(flat);
            if (body.TryGetComponent(out Rigidbody solid))
                return new RigidLegs3D(solid);
            return new TransformLegs(body.transform, null);
        }

        public void Put(Vector3 pivot)
        {
            Stride = Vector3.zero;
            Teleport(pivot);
        }

        public void Walk(Vector3 way)
        {
            Stride = Move(way);
            hasWalked = true;
            isRising = way.y > 0;
        }

        public void EndTick()
        {
            if (!hasWalked)
            {
                Stride = Vector3.zero;
                isRising = false;
            }
            hasWalked = false;
        }

        /// <summary>Once a frame. `behind` is the share of a tick by which to show it late.</summary>
        public virtual void Draw(float behind)
        {
        }

        /// <summary>The same, just before each physics step.</summary>
        public virtual void FixedStep(float behind)
        {
        }

        protected abstract void Teleport(Vector3 pivot);

        /// <summary>Returns how far it got.</summary>
        protected abstract Vector3 Move(Vector3 way);

        protected abstract bool? HasFloor();
    }
}
