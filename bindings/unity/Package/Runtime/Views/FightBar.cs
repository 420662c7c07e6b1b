using System;
using System.Collections.Generic;
using System.Globalization;
using UnityEngine;

namespace Bossfight
{
    /// <summary>
    /// Shows a boss's name, health and phases while its fight is on. It has a square for each phase, and a notch where
    /// a phase starts within the pool.
    /// </summary>
    [AddComponentMenu("Bossfight/Fight Bar")]
    public sealed class FightBar : MonoBehaviour
    {
        // The share of the bar by which the trail of lost health shrinks in a second.
        private const float TrailSpeed = 0.35f;

        [Tooltip("Left empty, it is the one on this object or in the scene.")]
        public FightSource fight;
        [Tooltip("Whose health it shows, such as player. Left empty, the first boss's.")]
        public string kind = "";
        [Tooltip("As shares of the screen, from its top left corner.")]
        public Rect area = new Rect(0.25f, 0.03f, 0.5f, 0.06f);
        public Color fillColor = new Color(0.85f, 0.15f, 0.2f);
        public Color trailColor = new Color(1, 0.85f, 0.5f);
        public Color backColor = new Color(0, 0, 0, 0.6f);

        private readonly List<float> notches = new List<float>();
        [NonSerialized] private Encounter describedIn;
        [NonSerialized] private ActorInfo described;
        [NonSerialized] private string title;
        [NonSerialized] private GUIStyle style;
        [NonSerialized] private ActorInfo shown;
        [NonSerialized] private float trail;

        private float Share => shown.MaxHp > 0 ? (float)(shown.Hp / shown.MaxHp) : 0;

        private static void Fill(float x, float y, float width, float height, Color color)
        {
            GUI.color = color;
            GUI.DrawTexture(new Rect(x, y, width, height), Texture2D.whiteTexture);
        }

        private void Start() => fight = FightSource.For(this, fight);

        private void LateUpdate()
        {
            shown = FindActor();
            trail = Mathf.Max(Share, trail - TrailSpeed * Time.deltaTime);
        }

        private ActorInfo FindActor()
        {
            if (fight == null || fight.Observation == null)
                return default(ActorInfo);
            // A fight that has just ended keeps its bar until the trail has run out.
            if (trail > Share && fight.Observation.TryGetActor(shown.Id, out ActorInfo same))
                return same;
            foreach (ActorInfo actor in fight.Observation.Actors)
            {
                bool fits = kind.Length > 0 ? fight.Encounter.Text(actor.Kind) == kind : actor.Role == ActorRole.Boss;
                if (fits && actor.Alive && fight.Observation.Result == FightResult.Running)
                    return actor;
            }
            return default(ActorInfo);
        }

        private void OnGUI()
        {
            if (shown.Id == ActorId.None || fight.Encounter == null)
                return;
            float x = area.xMin * Screen.width, y = area.yMin * Screen.height;
            float width = area.width * Screen.width, line = area.height * Screen.height * 0.65f, height = line / 2;
            // Names come from a file, and must not be read as markup.
            style = style ?? new GUIStyle(GUI.skin.label) { richText = false };
            style.fontSize = (int)(line * 0.7f);
            Describe();
            GUI.Label(new Rect(x, y, width, line), title, style);
            Fill(x, y + line, width, height, backColor);
            Fill(x, y + line, width * trail, height, trailColor);
            Fill(x, y + line, width * Share, height, fillColor);
            foreach (float notch in notches)
                Fill(x + width * notch - 1, y + line, notch > 0 ? 2 : 0, height, backColor);
            for (int i = 0; i < shown.PhaseCount && shown.PhaseCount > 1; i++)
                Fill(x + width - height * (1 + 1.5f * i), y + height / 2, height, height,
                    i <= shown.PhaseCount - shown.Phase ? fillColor : backColor);
            GUI.color = Color.white;
        }

        // Making text allocates, so it is done only when the actor or its phase changes.
        private void Describe()
        {
            if (describedIn == fight.Encounter && described.Kind == shown.Kind && described.Name == shown.Name &&
                described.Phase == shown.Phase && described.MaxHp == shown.MaxHp)
                return;
            describedIn = fight.Encounter;
            described = shown;
            string phase = describedIn.Text(shown.PhaseName);
            title = describedIn.Text(shown.Name) + (phase.Length > 0 ? ": " : "") + phase;
            notches.Clear();
            for (int i = shown.Phase; i < shown.PhaseCount && TryGetNotch(i, out float notch); i++)
                notches.Add(notch);
        }

        // False once a phase has a pool of its own. A limit that is no plain number gives 0.
        private bool TryGetNotch(int phase, out float share)
        {
            Encounter file = fight.Encounter;
            string path = $"actors.{file.Text(shown.Kind)}.phases.{phase}.";
            string limit = file.Lookup(path + "below") ?? file.Lookup(path + "at_most") ?? "";
            bool isPlain =
                float.TryParse(limit.TrimEnd('%'), NumberStyles.Float, CultureInfo.InvariantCulture, out share);
            share = isPlain ? share / (limit.EndsWith('%') ? 100 : (float)shown.MaxHp) : 0;
            return file.Lookup(path + "hp") == null;
        }
    }
}
