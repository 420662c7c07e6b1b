using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>One frame of one attack, played in a fight of its own, for the editor to draw on the actor.</summary>
    internal sealed class AttackPreview
    {
        private const int MostTicks = 3600;

        private AttackPreview(ActorInfo actor, List<KeyValuePair<AreaRole, Shape>> shapes)
        {
            Actor = actor;
            Shapes = shapes;
        }

        public ActorInfo Actor { get; }
        public int Length => Actor.Startup + Actor.Active + Actor.Recovery;

        private List<KeyValuePair<AreaRole, Shape>> Shapes { get; }

        /// <summary>Stops on the attack's last tick if it has fewer. Null if the actor cannot make it.</summary>
        public static AttackPreview Play(Encounter file, string kind, string attack, int frame)
        {
            using (var fight = new Fight(file, new FightOptions { ExtraSpawned = 1 }))
            {
                try
                {
                    return Play(fight, SetStage(fight, kind), file.Name(attack), frame);
                }
                catch (BossfightException)
                {
                    return null;
                }
            }
        }

        /// <summary>Gives each line as it would be if the actor stood at the origin with this facing.</summary>
        public void Trace(float facing, Action<AreaRole, Vec3, Vec3> line)
        {
            float turn = (facing - Actor.Facing) * MathF.PI / 180, sine = MathF.Sin(turn), cosine = MathF.Cos(turn);
            Func<Vec3, Vec3> own = point =>
            {
                Vec3 p = point - Actor.Position;
                return new Vec3(p.X * cosine + p.Z * sine, p.Y, p.Z * cosine - p.X * sine);
            };
            foreach (KeyValuePair<AreaRole, Shape> each in Shapes)
                Outline.Trace(each.Value, (a, b) => line(each.Key, own(a), own(b)));
        }

        // The fight needs no game, and nobody can lose it.
        private static ActorId SetStage(Fight fight, string kind)
        {
            ActorId who = fight.FindActor(kind);
            who = who != ActorId.None ? who : fight.Spawn(fight.Encounter.Name(kind), default(Vec3));
            foreach (ActorInfo actor in fight.Actors())
            {
                fight.SetHost(actor.Id, HostParts.None);
                fight.SetImmortal(actor.Id, true);
            }
            return who;
        }

        private static AttackPreview Play(Fight fight, ActorId who, NameId attack, int frame)
        {
            fight.Force(who, attack);
            for (int tick = 0; tick < MostTicks; tick++)
            {
                fight.Step();
                ActorInfo actor = fight.GetActor(who);
                int length = actor.Startup + actor.Active + actor.Recovery;
                if (actor.Attack == attack && MathF.Round(ClipTiming.TicksDone(actor)) > Math.Min(frame, length - 1))
                    return new AttackPreview(actor, ShapesOf(fight, who));
            }
            return null;
        }

        private static List<KeyValuePair<AreaRole, Shape>> ShapesOf(Fight fight, ActorId who)
        {
            var shapes = new List<KeyValuePair<AreaRole, Shape>>();
            foreach (AreaInfo area in fight.Areas())
            {
                if (area.Actor == who && !area.Lasting)
                    shapes.Add(KeyValuePair.Create(area.Role, area.Shape));
            }
            ReusedList<ProjectileInfo> shots = fight.Projectiles();
            ReusedList<Shape> bodies = fight.ProjectileShapes();
            for (int i = 0; i < shots.Count; i++)
            {
                Shape body = bodies[i];
                body.Travel = default(Vec3);
                if (shots[i].Owner == who)
                    shapes.Add(KeyValuePair.Create(AreaRole.Hit, body));
            }
            return shapes;
        }
    }
}
