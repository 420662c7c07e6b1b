using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Bossfight
{
    /// <summary>Coloured triangles in the world, as one mesh that is filled anew for each frame.</summary>
    internal sealed class Sheet
    {
        private readonly List<Vector3> points = new List<Vector3>();
        private readonly List<Color> colors = new List<Color>();
        private readonly List<Vector2> places = new List<Vector2>();
        private readonly List<int> indices = new List<int>();
        private readonly Mesh mesh = new Mesh { indexFormat = IndexFormat.UInt32 };
        private readonly Material material = NewMaterial();
        private readonly GameObject holder;

        public Sheet(string name, Texture texture, int sortingOrder)
        {
            holder = new GameObject(name);
            holder.AddComponent<MeshFilter>().sharedMesh = mesh;
            MeshRenderer renderer = holder.AddComponent<MeshRenderer>();
            renderer.sharedMaterial = material;
            renderer.sortingOrder = sortingOrder;
            material.mainTexture = texture;
            mesh.MarkDynamic();
        }

        /// <summary>A new project has this shader in every build, and each render pipeline draws it.</summary>
        public static Material NewMaterial() => new Material(Shader.Find("Sprites/Default"));

        /// <summary>The `meta.color` of a definition such as "signals.marker", or null.</summary>
        public static Color? ColorOf(Encounter file, string path)
        {
            string text = file.Lookup(path + ".meta.color") ?? "";
            return ColorUtility.TryParseHtmlString(text, out Color color) ? color : (Color?)null;
        }

        /// <summary>Adds a corner of a triangle.</summary>
        public void Add(Vector3 point, Color color, Vector2 inTexture = default(Vector2))
        {
            indices.Add(points.Count);
            points.Add(point);
            colors.Add(color);
            places.Add(inTexture);
        }

        /// <summary>Adds a rectangle from its centre and half of each side.</summary>
        public void Add(Vector3 center, Vector3 right, Vector3 up, Color color, Rect inTexture)
        {
            int first = points.Count;
            Add(center - right - up, color, new Vector2(inTexture.xMin, inTexture.yMin));
            Add(center - right + up, color, new Vector2(inTexture.xMin, inTexture.yMax));
            Add(center + right + up, color, new Vector2(inTexture.xMax, inTexture.yMax));
            indices.Add(first);
            indices.Add(first + 2);
            Add(center + right - up, color, new Vector2(inTexture.xMax, inTexture.yMin));
        }

        /// <summary>Shows what was added since the last call.</summary>
        public void Show()
        {
            mesh.Clear();
            mesh.SetVertices(points);
            mesh.SetColors(colors);
            mesh.SetUVs(0, places);
            mesh.SetTriangles(indices, 0);
            points.Clear();
            colors.Clear();
            places.Clear();
            indices.Clear();
        }

        public void Destroy()
        {
            Object.Destroy(holder);
            Object.Destroy(mesh);
            Object.Destroy(material);
        }
    }
}
