namespace Bossfight
{
    public partial struct Shape
    {
        /// <summary>Tests the shape against a sphere, exactly as the fight does.</summary>
        public bool Touches(Vec3 point, float radius)
        {
            Library.Require();
            return Native.bf_shape_touches(ref this, point, radius).OrThrow() != 0;
        }

        /// <summary>The corners of the box around the shape and its whole travel.</summary>
        public void GetBounds(out Vec3 low, out Vec3 high)
        {
            Library.Require();
            Native.bf_shape_bounds(ref this, out low, out high).OrThrow();
        }
    }
}
