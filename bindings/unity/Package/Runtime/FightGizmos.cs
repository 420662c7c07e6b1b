using UnityEngine;

namespace Bossfight
{
    /// <summary>Draws the shapes that the fight itself tests.</summary>
    internal static class FightGizmos
    {
        public static void Draw(Driver driver)
        {
            Vec3 arena = driver.Encounter.Info.ArenaSize;
            Draw(driver, new Shape { Center = new Vec3(0, arena.Y / 2, 0), Size = arena }, Color.gray);
            foreach (AreaInfo area in driver.Observation.Areas)
                Draw(driver, area.Shape, ColorOf(area.Role));
            foreach (ProjectileInfo shot in driver.Observation.Projectiles)
            {
                Gizmos.color = Color.red;
                Gizmos.DrawWireSphere(driver.Space.ToScene(shot.Position).ToUnity(),
                    shot.Radius * driver.Axes.Scale);
            }
        }

        private static void Draw(Driver driver, Shape shape, Color color)
        {
            SceneSpace space = driver.Space;
            Gizmos.color = color;
            Outline.Trace(shape, (a, b) => Gizmos.DrawLine(space.ToScene(a).ToUnity(), space.ToScene(b).ToUnity()));
        }

        public static Color ColorOf(AreaRole role)
        {
            switch (role)
            {
                case AreaRole.Coming: return Color.yellow;
                case AreaRole.Hit: return Color.red;
                case AreaRole.Sensor: return Color.magenta;
                case AreaRole.Hurt: return Color.green;
                case AreaRole.Guard: return Color.cyan;
                default: return Color.gray;
            }
        }
    }
}
