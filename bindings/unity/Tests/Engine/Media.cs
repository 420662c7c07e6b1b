// What Unity draws, animates and plays. Members that start with a capital are only for the tests to read.
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Texture : Object { public int width { get; set; } public int height { get; set; } }

    public sealed class Texture2D : Texture
    {
        public Texture2D(int width, int height) { this.width = width; this.height = height; }
        public static Texture2D whiteTexture { get; } = new Texture2D(4, 4);
        public void SetPixel(int x, int y, Color color) { }
        public void Apply() { }
    }

    public sealed class Sprite : Object { public Texture2D texture { get; set; } public Rect textureRect { get; set; } }
    public sealed class Shader : Object { public static Shader Find(string name) => new Shader { name = name }; }

    public class Material : Object
    {
        public Material(Shader shader) => this.shader = shader;
        public Shader shader { get; set; }
        public Color color { get; set; }
        public Texture mainTexture { get; set; }
    }

    public class Renderer : Component
    {
        public Material sharedMaterial { get; set; } = new Material(Shader.Find("Standard"));
        public Material material => sharedMaterial;
        public int sortingOrder { get; set; }
    }

    public class MeshRenderer : Renderer { }
    public sealed class SpriteRenderer : Renderer { public bool flipX { get; set; } }
    public sealed class MeshFilter : Component { public Mesh sharedMesh { get; set; } }

    public sealed class Mesh : Object
    {
        private readonly List<Vector3> points = new List<Vector3>();
        private readonly List<Color> tints = new List<Color>();
        private readonly List<Vector2> places = new List<Vector2>();
        private readonly List<int> indices = new List<int>();

        public Rendering.IndexFormat indexFormat { get; set; }
        public Vector3[] vertices => points.ToArray();
        public Color[] colors => tints.ToArray();
        public Vector2[] uv => places.ToArray();
        public int[] triangles => indices.ToArray();
        public void MarkDynamic() { }
        public void Clear() { }
        public void SetVertices(List<Vector3> inVertices) => Copy(inVertices, points);
        public void SetColors(List<Color> inColors) => Copy(inColors, tints);
        public void SetUVs(int channel, List<Vector2> uvs) => Copy(uvs, places);
        public void SetTriangles(List<int> triangles, int submesh) => Copy(triangles, indices);

        // Unity copies to native memory, so this must make no garbage either.
        private static void Copy<T>(List<T> from, List<T> to)
        {
            to.Clear();
            foreach (T each in from)
                to.Add(each);
        }
    }

    public sealed class AudioClip : Object { }

    public sealed class AudioSource : Behaviour
    {
        public static void PlayClipAtPoint(AudioClip clip, Vector3 position) =>
            Debug.Log($"{clip.name} at {position.x}");
    }

    public class Motion : Object { }
    public sealed class AnimationClip : Motion { public float length { get; set; } }
    public class RuntimeAnimatorController : Object { }

    public class Animator : Behaviour
    {
        private static readonly List<string> Hashed = new List<string>();
        public string[] States = { };
        public string Playing;
        public float Share;
        public float speed { get; set; }
        public RuntimeAnimatorController runtimeAnimatorController { get; set; }
        public static int StringToHash(string name) { Hashed.Add(name); return Hashed.IndexOf(name) + 1; }
        public bool HasState(int layerIndex, int stateID) => States.Contains(Hashed[stateID - 1]);
        public void Play(int stateNameHash, int layer, float normalizedTime) { Playing =
            Hashed[stateNameHash - 1]; Share = normalizedTime; }
        public void CrossFadeInFixedTime(int stateHashName, float fixedTransitionDuration, int layer) =>
            Play(stateHashName, layer, 0);
    }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat { UInt16, UInt32 }
    public class RenderPipelineAsset : ScriptableObject { }
    public sealed class GraphicsSettings :
        Object { public static RenderPipelineAsset currentRenderPipeline { get; set; } }
}
