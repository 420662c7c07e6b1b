using System;
using UnityEngine;

namespace Bossfight
{
    /// <summary>Shows each player's latest result and the recent ones, as the authority reported them.</summary>
    [AddComponentMenu("Bossfight/Combat Overlay")]
    public sealed class CombatOverlay : MonoBehaviour
    {
        [Tooltip("Left empty, it is the one in the scene.")]
        public FightSource fight;
        public Rect area = new Rect(10, 10, 480, 320);

        [NonSerialized] private GUIStyle style;

        private void Start()
        {
            if (fight == null)
                fight = FindAnyObjectByType<FightSource>();
        }

        private void OnGUI()
        {
            if (fight == null || fight.Observation == null)
                return;
            // Names come from a file, and must not be read as markup.
            style = style ?? new GUIStyle(GUI.skin.label) { richText = false };
            GUI.Label(area, fight.Bodies.Router.Log.ToText(fight.Encounter, fight.Observation), style);
        }
    }
}
