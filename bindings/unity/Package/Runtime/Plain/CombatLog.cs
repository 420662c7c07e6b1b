using System;
using System.Collections.Generic;
using System.Text;

namespace Bossfight
{
    /// <summary>The latest hits, damage, deaths and rejections, as the authority reported them.</summary>
    internal sealed class CombatLog
    {
        private const int Kept = 8;

        private readonly List<FightEvent> recent = new List<FightEvent>(Kept);
        private readonly Dictionary<ActorId, FightEvent> latest = new Dictionary<ActorId, FightEvent>(16);
        private string text;

        public void Add(FightEvent e)
        {
            if (IsResult(e.Type))
            {
                if (recent.Count == Kept)
                    recent.RemoveAt(0);
                recent.Add(e);
                latest[e.Subject] = e;
            }
            if (e.Type == FightEventType.Despawn)
                latest.Remove(e.Actor);
            if (IsResult(e.Type) || e.Type == FightEventType.Spawn || e.Type == FightEventType.Despawn)
                text = null;
        }

        public void Clear()
        {
            recent.Clear();
            latest.Clear();
            text = null;
        }

        /// <summary>
        /// Each player's latest result, then the recent ones of all. It is written anew only after a change.
        /// </summary>
        public string ToText(Encounter encounter, Observation seen)
        {
            if (text != null)
                return text;
            var lines = new StringBuilder();
            foreach (ActorInfo actor in seen.Actors)
            {
                if (actor.Role != ActorRole.Player)
                    continue;
                string result = latest.TryGetValue(actor.Id, out FightEvent e) ? Describe(e, encounter) : "nothing yet";
                lines.Append(Label(actor.Id, encounter, seen)).Append(": ").Append(result).Append('\n');
            }
            foreach (FightEvent e in recent)
                lines.Append('\n').Append(e.Tick).Append(' ').Append(Label(e.Subject, encounter, seen))
                    .Append(": ").Append(Describe(e, encounter));
            return text = lines.ToString();
        }

        private static bool IsResult(FightEventType type) =>
            type == FightEventType.Hit || type == FightEventType.Damage ||
            type == FightEventType.Death || type == FightEventType.Rejected;

        private static string Label(ActorId who, Encounter encounter, Observation seen) =>
            $"{(seen.TryGetActor(who, out ActorInfo actor) ? encounter.Text(actor.Name) : "gone")} #{who}";

        private static string Describe(FightEvent e, Encounter encounter)
        {
            switch (e.Type)
            {
                case FightEventType.Hit:
                    return $"{e.Outcome} ({encounter.Text(e.Attack)})";
                case FightEventType.Damage:
                    return FormattableString.Invariant($"lost {e.Amount:0.##} HP, {e.Hp:0.##} left");
                case FightEventType.Death:
                    return e.Name == NameId.None ? "died" : "killed by " + encounter.Text(e.Name);
                default:
                    return $"{encounter.Text(e.Name)} rejected ({e.Reason})";
            }
        }
    }
}
