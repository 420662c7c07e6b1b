// Unity's value types.
using System;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => default(Vector3);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 down => new Vector3(0, -1, 0);
        public float magnitude => MathF.Sqrt(Dot(this, this));
        public float this[int index] => index == 0 ? x : index == 1 ? y : z;
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).magnitude < 0.00001f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => other is Vector3 v && v.x == x && v.y == y && v.z == z;
        public override int GetHashCode() => HashCode.Combine(x, y, z);
    }

    public struct Quaternion
    {
        internal Vector3 Angles;
        public static Quaternion identity => default(Quaternion);
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { Angles = new Vector3(x, y, z) };
    }

    public struct Matrix4x4
    {
        internal Vector3 Shift;
        public Vector3 MultiplyPoint3x4(Vector3 point) => point + Shift;
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b) : this(r, g, b, 1) { }
        public Color(float r, float g, float b, float a) { this.r = r; this.g = g; this.b = b; this.a = a; }
        public static Color red => new Color(1, 0, 0);
        public static Color green => new Color(0, 1, 0);
        public static Color yellow => new Color(1, 0.92f, 0.016f);
        public static Color cyan => new Color(0, 1, 1);
        public static Color magenta => new Color(1, 0, 1);
        public static Color gray => new Color(0.5f, 0.5f, 0.5f);
        public static Color white => new Color(1, 1, 1);
    }

    public class ColorUtility
    {
        public static bool TryParseHtmlString(string htmlString, out Color color)
        {
            int bits = htmlString.Length == 7 ? Convert.ToInt32(htmlString.Substring(1), 16) : 0;
            color = new Color((bits >> 16) / 255f, (bits >> 8 & 255) / 255f, (bits & 255) / 255f);
            return htmlString.Length == 7;
        }
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) { xMin = x; yMin = y; this.width =
            width; this.height = height; }
        public float xMin { get; }
        public float yMin { get; }
        public float width { get; }
        public float height { get; }
        public float xMax => xMin + width;
        public float yMax => yMin + height;
    }

    public struct Bounds
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; }
        public override int GetHashCode() => HashCode.Combine(center, size);
    }

    public struct LayerMask
    {
        private int bits;
        public static implicit operator int(LayerMask mask) => mask.bits;
        public static implicit operator LayerMask(int intVal) => new LayerMask { bits = intVal };
    }

    public struct Mathf
    {
        public const float Deg2Rad = MathF.PI / 180;
        public static float Abs(float f) => Math.Abs(f);
        public static float Sin(float f) => MathF.Sin(f);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Clamp(float value, float min, float max) => Math.Min(Math.Max(value, min), max);
    }
}
