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
    }
}
