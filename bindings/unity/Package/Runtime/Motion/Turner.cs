using UnityEngine;

namespace Bossfight
{
    /// <summary>How a Fight Actor's object shows which way it looks.</summary>
    public enum Turning
    {
        /// <summary>Flip in 2D, and for a sprite in a side view. Otherwise Rotate.</summary>
        Automatic,

        /// <summary>Mirrors the sprite, or with none the object. The art looks along +X.</summary>
        Flip,

        /// <summary>In 3D about Y, with the art along +Z. In 2D about Z, with the art along +X.</summary>
        Rotate,
    }

    /// <summary>Reads and sets an object's facing, in the file's degrees.</summary>
    internal readonly struct Turner
    {
        private const float Right = 90, Left = 270;

        private readonly Transform at;
        private readonly SpriteRenderer sprite;
        private readonly bool flips, is2D;
        private readonly float reversal;

        public Turner(Transform at, SpriteRenderer sprite, Turning turning, bool isReversed, SceneSpace space)
        {
            this.at = at;
            this.sprite = sprite;
            is2D = space.Is2D;
            flips = turning == Turning.Flip ||
                (turning == Turning.Automatic && (is2D || (space.IsSideView && sprite != null)));
            reversal = isReversed ? 180 : 0;
        }

        public float Facing
        {
            get
            {
                if (flips)
                    return (IsMirrored ? Left : Right) + reversal;
                return (is2D ? Right - at.eulerAngles.z : at.eulerAngles.y) + reversal;
            }
        }

        // Games mirror by flipX, by a negative scale, or by half a turn about Y.
        private bool IsMirrored => sprite != null
            ? sprite.flipX != sprite.transform.TransformVector(Vector3.right).x < 0
            : at.TransformVector(Vector3.right).x < 0;

        public void Turn(float facing)
        {
            facing -= reversal;
            if (!flips)
            {
                Rotate(is2D ? Right - facing : facing);
                return;
            }
            float across = Mathf.Sin(facing * Mathf.Deg2Rad);
            if (Mathf.Abs(across) < 0.01f || across < 0 == IsMirrored)
                return;
            if (sprite != null)
                sprite.flipX = !sprite.flipX;
            else
                at.localScale = new Vector3(-at.localScale.x, at.localScale.y, at.localScale.z);
        }

        // Writing the transform of a rigid body would stop its interpolation.
        private void Rotate(float degrees)
        {
            if (is2D && at.TryGetComponent(out Rigidbody2D flat) && flat.interpolation != RigidbodyInterpolation2D.None)
                flat.MoveRotation(degrees);
            else if (at.TryGetComponent(out Rigidbody solid) && solid.interpolation != RigidbodyInterpolation.None)
                solid.MoveRotation(Quaternion.Euler(0, degrees, 0));
            else
                at.rotation = is2D ? Quaternion.Euler(0, 0, degrees) : Quaternion.Euler(0, degrees, 0);
        }
    }
}
