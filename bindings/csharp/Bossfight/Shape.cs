namespace Bossfight
{
    public partial struct Shape
    {
        /// <summary>The test that the fight itself uses, against a sphere.</summary>
        public bool Touches(Vec3 point, float radius)
        {
            Library.Require();
            return Native.bf_shape_touches(ref this, point, radius).OrThrow() != 0;
        }
    }
}
