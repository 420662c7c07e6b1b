using System;
using System.Linq;

namespace Bossfight.Tests
{
    public static class TerrainTests
    {
        private const string Room = @"
bossfight: 1
arena: {view: side, tiles: {size: 16, legend: {D: {tags: [door]}}}}
projectiles:
  dart: {radius: 2, speed: 60, damage: 1}
actors:
  player: {role: player, hp: 1, at: [-40, 16], body: {size: [8, 12]}}
  troll:
    role: boss
    hp: 1
    at: [40, 16]
    facing: 270
    speed: 60
    body: {size: [8, 12]}
    intro: [{fire: dart}, {walk: [24, 16]}]
";

        private static readonly Vec3 Far = new Vec3(1000, 1000, 1000);

        private static Fight Start(params float[][] polygons)
        {
            var options = new LoadOptions();
            options.AddTiles(new byte[] { 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 1, 1, 1, 1, 1, 1 }, 6, 3, ".#D");
            if (polygons.Length > 0)
                options.AddPolygons(polygons);
            var fight = new Fight(Encounter.Parse(Room, options: options));
            for (int tick = 0; tick < 3; tick++)
                fight.Step();
            return fight;
        }

        public static void TheGamesTilesAndPolygonsAreTheFights()
        {
            Fight fight = Start(new float[] { 0, 40, 8, 40, 4, 44 });
            TerrainPiece[] pieces = fight.Encounter.Terrain(Far * -1, Far);
            Check.Equal(8, pieces.Length);
            Check.Equal(1, pieces.Count(piece => piece.CornerCount == 3));
            NameId door = fight.Encounter.Name("door");
            Check.Equal(16, pieces.Single(piece => piece.Tags == fight.Encounter.TerrainTag(door)).Bottom);
            Check.Equal(0UL, fight.TerrainOff);
            fight.SetTerrain(door, present: false);
            fight.Step();
            Check.Equal(fight.Encounter.TerrainTag(door), fight.TerrainOff);
            Check.Equal(fight.TerrainOff, fight.Observe().TerrainOff);
        }

        public static void A2DGameGivesItsTilesAndGetsRectanglesInItsOwnPixels()
        {
            Encounter file = Encounter.Parse(Room.Replace("size: 16,", "size: 16, rows: host,"));
            Encounter level = file.WithTiles(new byte[] { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1 }, 6, 3);
            var fight = new Fight(level);
            Rectangle body = fight.Rectangles(Axes.FromCorner(level)).First(r => r.Actor == fight.FindActor("player"));
            Check.Equal("Body 4 20 8 12", $"{body.Role} {body.X} {body.Y} {body.Width} {body.Height}");
            Check.Refused(ErrorCode.Value, () => fight.Rectangles(Axes.For(AxesKind.Unity)));
            Check.Throws<LoadException>(() => file.WithTiles(new byte[] { 1 }, 1, 1, ".?"));
        }

        public static void LevelsOfTheWrongLengthAreRefused()
        {
            Check.Throws<ArgumentException>(() => new LoadOptions().AddTiles(new byte[5], 2, 3));
            Check.Throws<ArgumentException>(() => new LoadOptions().AddPolygons(new float[5]));
        }

        public static void TheGameBouncesAndStopsAProjectile()
        {
            Fight fight = Start();
            Check.Near(-60, fight.GetAnimation(fight.FindActor("troll")).Velocity.X);
            ProjectileInfo dart = fight.Projectiles()[0];
            Check.Near(-1, dart.Position.X - dart.PreviousPosition.X);
            fight.ProjectileShapes()[0].GetBounds(out Vec3 low, out Vec3 high);
            Check.Near(4, high.Y - low.Y, within: 0.5);
            fight.BounceProjectile(dart.Id, dart.Position, new Vec3(1, 0, 0));
            fight.Step();
            fight.Step();
            Check.Near(dart.Position.X + 2, fight.Projectiles()[0].Position.X);
            fight.StopProjectile(dart.Id, dart.Position);
            fight.Step();
            Check.Equal(0, fight.Projectiles().Count);
        }
    }
}
