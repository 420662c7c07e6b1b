namespace Bossfight
{
    /// <summary>
    /// Converts between the file's space and a scene's. A 2D scene is in the XY plane, whatever the file's view.
    /// </summary>
    internal readonly struct SceneSpace
    {
        public SceneSpace(Axes axes, bool is2D, ViewKind view)
        {
            Axes = axes;
            Is2D = is2D;
            IsSideView = view == ViewKind.Side;
        }

        public Axes Axes { get; }
        public bool Is2D { get; }
        public bool IsSideView { get; }

        /// <summary>The file's floor is the screen, so the scene has no height.</summary>
        public bool IsFloorPlan => Is2D && !IsSideView;

        public Vec3 ToScene(Vec3 point) => Axes.Point(AxesWay.ToHost, Turned(point));

        public Vec3 WayToScene(Vec3 way) => Turned(way) * Axes.Scale;

        public Vec3 ToFight(Vec3 point)
        {
            Vec3 own = Axes.Point(AxesWay.ToFight, point);
            if (!Is2D)
                return own;
            return IsSideView ? new Vec3(own.X, own.Y, 0) : new Vec3(own.X, 0, own.Y);
        }

        /// <summary>A 2D shape is a box or a circle. From above it gets the height of the actor's body.</summary>
        public Shape ToFight(Shape area, Shape body)
        {
            Shape own = Axes.Shape(AxesWay.ToFight, area);
            own.Center = ToFight(area.Center);
            if (!IsFloorPlan)
                return own;
            own.Kind = own.Kind == ShapeKind.Sphere ? ShapeKind.Cylinder : own.Kind;
            own.Center.Y = body.Center.Y;
            own.Size = new Vec3(own.Size.X, body.Size.Y > 0 ? body.Size.Y : own.Size.Z, own.Size.Y);
            return own;
        }

        private Vec3 Turned(Vec3 own) => IsFloorPlan ? new Vec3(own.X, own.Z, 0) : own;
    }
}
