using System;
using System.Collections.Generic;
using UnityEngine;

namespace Bossfight
{
    /// <summary>
    /// Draws the fight's projectiles, with one draw call for each kind. A kind with no look is a disc of its
    /// `meta.color`. In 3D each faces the main camera.
    /// </summary>
    [AddComponentMenu("Bossfight/Fight Bullets"), DisallowMultipleComponent]
    public sealed class FightBullets : MonoBehaviour
    {
        private const int DiscPixels = 32;

        [Tooltip("Left empty, it is the one on this object or in the scene.")]
        public FightSource fight;
        public Look[] looks = Array.Empty<Look>();
        [Tooltip("The height of a sprite or a disc, as a multiple of the projectile's own.")]
        public float size = 1.25f;
        [Tooltip("For a kind with no look and no colour.")]
        public Color color = new Color(1, 0.45f, 0.2f);
        public int sortingOrder = 101;

        private readonly Dictionary<NameId, Batch> batches = new Dictionary<NameId, Batch>();
        [NonSerialized] private Encounter batched;
        [NonSerialized] private Texture2D disc;

        private static Texture2D MakeDisc()
        {
            var made = new Texture2D(DiscPixels, DiscPixels);
            for (int i = 0; i < DiscPixels * DiscPixels; i++)
            {
                int x = i % DiscPixels, y = i / DiscPixels;
                float reach = new Vector3(x + 0.5f - DiscPixels / 2f, y + 0.5f - DiscPixels / 2f, 0).magnitude;
                float shade = reach < DiscPixels * 0.38f ? 1 : 0.35f;
                made.SetPixel(x, y, new Color(shade, shade, shade, Mathf.Clamp(DiscPixels / 2f - 0.5f - reach, 0, 1)));
            }
            made.Apply();
            return made;
        }

        private void Start() => fight = FightSource.For(this, fight);

        private void OnDisable()
        {
            DropBatches();
            Destroy(disc);
        }

        private void DropBatches()
        {
            foreach (Batch batch in batches.Values)
                batch.Sheet.Destroy();
            batches.Clear();
        }

        private void LateUpdate()
        {
            Encounter file = fight != null && fight.Observation != null ? fight.Encounter : null;
            if (file != batched)
                DropBatches();
            batched = file;
            if (file == null)
                return;
            SceneSpace space = fight.Driver.Space;
            Transform eye = !space.Is2D && Camera.main != null ? Camera.main.transform : null;
            Vector3 right = eye != null ? eye.right : Vector3.right, up = eye != null ? eye.up : Vector3.up;
            foreach (ProjectileInfo shot in fight.Observation.Projectiles)
                Add(shot, space, right, up);
            foreach (Batch batch in batches.Values)
                batch.Sheet.Show();
        }

        private void Add(ProjectileInfo shot, SceneSpace space, Vector3 right, Vector3 up)
        {
            if (!batches.TryGetValue(shot.Kind, out Batch batch))
                batches[shot.Kind] = batch = MakeBatch(batched.Text(shot.Kind));
            Vec3 step = shot.Position - shot.PreviousPosition;
            Vector3 flight = space.WayToScene(step).ToUnity();
            float x = Vector3.Dot(flight, right), y = Vector3.Dot(flight, up), speed = MathF.Sqrt(x * x + y * y);
            float half = shot.Radius * space.Axes.Scale * size;
            x = speed > 0 ? x / speed : 1;
            y = speed > 0 ? y / speed : 0;
            // One that flies left is mirrored, not upside down.
            batch.Sheet.Add(space.ToScene(shot.PreviousPosition + step * fight.Driver.Along).ToUnity(),
                (right * x + up * y) * (half * batch.Aspect), (up * x - right * y) * (x < 0 ? -half : half), batch.Tint,
                batch.InTexture);
        }

        private Batch MakeBatch(string kind)
        {
            Sprite sprite = Array.Find(looks, each => each.kind == kind).sprite;
            if (sprite == null)
            {
                disc = disc != null ? disc : MakeDisc();
                Color tint = Sheet.ColorOf(batched, "projectiles." + kind) ?? color;
                return new Batch { Sheet = new Sheet(kind, disc, sortingOrder), Tint = tint };
            }
            Rect pixels = sprite.textureRect;
            float width = sprite.texture.width, height = sprite.texture.height;
            return new Batch
            {
                Sheet = new Sheet(kind, sprite.texture, sortingOrder),
                InTexture =
                    new Rect(pixels.xMin / width, pixels.yMin / height, pixels.width / width, pixels.height / height),
                Aspect = pixels.width / pixels.height,
            };
        }

        [Serializable]
        public struct Look
        {
            [Tooltip("Its key under 'projectiles' in the file.")]
            public string kind;
            [Tooltip("Drawn flying right. In an atlas it must not be packed tightly.")]
            public Sprite sprite;
        }

        private sealed class Batch
        {
            public Sheet Sheet;
            public Color Tint = Color.white;
            public Rect InTexture = new Rect(0, 0, 1, 1);
            public float Aspect = 1;
        }
    }
}
