using System;
using System.Collections.Generic;
using UnityEngine;

namespace Bossfight
{
    /// <summary>
    /// Draws the fight's telegraphs: the ground that each attack will cover, and a ring that closes on the attacker.
    /// A signal's colour is its `meta.color` in the file.
    /// </summary>
    [AddComponentMenu("Bossfight/Fight Warnings"), DisallowMultipleComponent]
    public sealed class FightWarnings : MonoBehaviour
    {
        // So that a 3D floor does not hide the drawing.
        private const float Lift = 0.04f;
        // A ring is twice the body's size this long before the impact.
        private const float RingSeconds = 0.75f;

        [Tooltip("Left empty, it is the one on this object or in the scene.")]
        public FightSource fight;
        [Tooltip("For an attack whose signal has no colour.")]
        public Color warningColor = new Color(1, 0.6f, 0);
        [Tooltip("For a hitbox that is open.")]
        public Color hitColor = new Color(1, 0.15f, 0.1f);
        [Tooltip("How solid an area is at the moment of impact."), Range(0, 1)]
        public float opacity = 0.55f;
        public bool drawsRings = true;
        [Tooltip("Also draws the attacks of players.")]
        public bool drawsPlayers;
        public int sortingOrder = 100;

        private readonly List<Vec3> triangles = new List<Vec3>();
        private readonly Dictionary<NameId, Color?> colors = new Dictionary<NameId, Color?>();
        [NonSerialized] private Encounter colored;
        [NonSerialized] private TerrainPiece[] pieces = new TerrainPiece[16];
        [NonSerialized] private Sheet sheet;

        private void Start() => fight = FightSource.For(this, fight);

        private void OnDisable()
        {
            sheet?.Destroy();
            sheet = null;
        }

        private void LateUpdate()
        {
            sheet = sheet ?? new Sheet("Fight Warnings", null, sortingOrder);
            if (fight != null && fight.Observation != null)
            {
                foreach (AreaInfo area in fight.Observation.Areas)
                    AddArea(area);
                foreach (TelegraphInfo telegraph in fight.Observation.Telegraphs)
                    AddRing(telegraph);
            }
            sheet.Show();
        }

        private bool IsDrawn(ActorId who, out ActorInfo actor) =>
            fight.Observation.TryGetActor(who, out actor) && (drawsPlayers || actor.Role != ActorRole.Player);

        private Color ColorOf(TelegraphInfo telegraph)
        {
            if (colored != fight.Encounter)
                colors.Clear();
            colored = fight.Encounter;
            if (!colors.TryGetValue(telegraph.Signal, out Color? color))
                colors[telegraph.Signal] = color = Sheet.ColorOf(colored, "signals." + colored.Text(telegraph.Signal));
            return color ?? warningColor;
        }

        private void AddArea(AreaInfo area)
        {
            bool isOpen = area.Role == AreaRole.Hit;
            if ((!isOpen && area.Role != AreaRole.Coming) || area.Lasting || !IsDrawn(area.Actor, out ActorInfo _))
                return;
            Color color = isOpen ? hitColor : warningColor;
            foreach (TelegraphInfo telegraph in fight.Observation.Telegraphs)
            {
                if (!isOpen && telegraph.Actor == area.Actor && telegraph.Attack == area.Name)
                    color = ColorOf(telegraph);
            }
            color.a = opacity * (isOpen ? 1 : 0.25f + 0.75f * area.Progress);
            Footprint.Fill(area.Shape, fight.Driver.Space.IsSideView, triangles);
            Flush(area.Shape.Center, color);
        }

        private void AddRing(TelegraphInfo telegraph)
        {
            if (!drawsRings || !IsDrawn(telegraph.Actor, out ActorInfo actor))
                return;
            bool isSideView = fight.Driver.Space.IsSideView;
            float ticksLeft = telegraph.ImpactTick - fight.Observation.Tick - fight.Driver.Along;
            float left = Mathf.Clamp(ticksLeft / (RingSeconds * fight.Encounter.Info.TickRate), 0, 1);
            Vec3 size = actor.Body.Size;
            float body = 0.75f * Math.Max(Math.Max(size.X, size.Z), isSideView ? size.Y : 0);
            Vec3 center = Footprint.InView(actor.Body.Center, isSideView);
            Footprint.FillArc(center, body * (1 + left), body * (1.1f + left), 0, 360, triangles);
            Flush(actor.Body.Center, ColorOf(telegraph));
        }

        private void Flush(Vec3 center, Color color)
        {
            SceneSpace space = fight.Driver.Space;
            float height = space.IsSideView || space.Is2D ? 0 : FloorUnder(center) + Lift / space.Axes.Scale;
            foreach (Vec3 point in triangles)
                sheet.Add(space.ToScene(space.IsSideView ? point : new Vec3(point.X, height, point.Y)).ToUnity(),
                    color);
            triangles.Clear();
        }

        private float FloorUnder(Vec3 point)
        {
            float height = 0;
            int count;
            while ((count = fight.Encounter.Terrain(new Vec3(point.X, 0, point.Z), point, pieces)) > pieces.Length)
                pieces = new TerrainPiece[2 * count];
            foreach (TerrainPiece piece in new ReadOnlySpan<TerrainPiece>(pieces, 0, count))
            {
                float top = Math.Max(Math.Max(piece.A.Y, piece.B.Y), Math.Max(piece.C.Y, piece.D.Y));
                if (piece.Kind != TerrainKind.Region && top <= point.Y)
                    height = Math.Max(height, top);
            }
            return height;
        }
    }
}
