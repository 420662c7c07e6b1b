// The parts of Unity that the package uses, with their signatures as in Unity 2022.3. What they do here is only as much
// as the tests need: no hierarchy, no tilt and no serialisation.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public enum PrimitiveType { Capsule = 1 }
    public enum KeyCode { J = 106, K = 107, R = 114 }
    public enum FindObjectsSortMode { None }

    public class Object
    {
        internal bool IsDestroyed;
        public string name { get; set; }
        public static void Destroy(Object obj) => Scene.Doomed.Add(obj);
        public static void Destroy(Object obj, float t) => Scene.Timed.Add(KeyValuePair.Create(Scene.Now + t, obj));
        public static T[] FindObjectsByType<T>(FindObjectsSortMode sortMode) where T : Object =>
            Scene.Components.OfType<T>().ToArray();
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object
        {
            var copy = new GameObject(original.name + "(Clone)");
            copy.transform.position = position;
            return (T)(Object)copy;
        }
        public static T FindAnyObjectByType<T>() where T : Object => Scene.Components.OfType<T>().FirstOrDefault();
        public static T Instantiate<T>(T original) where T : Object =>
            (T)(Object)Scene.Copy((Component)(Object)original);
        public static bool operator ==(Object x, Object y) => ReferenceEquals(Living(x), Living(y));
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();
        private static object Living(Object x) => ReferenceEquals(x, null) || x.IsDestroyed ? null : x;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public sealed class GameObject : Object
    {
        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }
        public Transform transform { get; }
        public T AddComponent<T>() where T : Component => Scene.Add<T>(this);
        public int layer { get; set; }
        public string tag { get; set; } = "Untagged";
        public bool activeSelf { get; private set; } = true;
        public void SetActive(bool value) => activeSelf = value;
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;

        public T GetComponent<T>()
        {
            foreach (Component each in Scene.Components)
            {
                if (ReferenceEquals(each.gameObject, this) && each is T)
                    return (T)(object)each;
            }
            return default(T);
        }

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var made = new GameObject(type.ToString());
            made.AddComponent<CapsuleCollider>();
            made.AddComponent<Renderer>();
            return made;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
        public T GetComponentInChildren<T>() => GetComponent<T>();
        public T GetComponentInParent<T>() => GetComponent<T>();
        public string tag => gameObject.tag;
        public bool CompareTag(string tag) => this.tag == tag;
    }

    public class Behaviour : Component
    {
        private bool isOn;
        public bool enabled
        {
            get => isOn;
            set { if (isOn != value) Scene.Tell(this, (isOn = value) ? "OnEnable" : "OnDisable"); }
        }
    }

    public class MonoBehaviour : Behaviour { }

    public class Transform : Component
    {
        internal Vector3 Place;
        public Vector3 position
        {
            get => Place;
            set { Place = value; Scene.TransformWrites++; }
        }
        public Vector3 right => Vector3.right;
        public Vector3 TransformVector(Vector3 vector) => TransformPoint(vector) - position;
        public Quaternion rotation { get; set; }
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);
        public Vector3 lossyScale => localScale;
        public Vector3 eulerAngles => rotation.Angles;
        public Vector3 up => new Vector3(0, 1, 0);
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
        {
            this.position = position; this.rotation = rotation;
        }

        public Vector3 TransformPoint(Vector3 position)
        {
            float x = position.x * localScale.x, z = position.z * localScale.z, yaw = eulerAngles.y * MathF.PI / 180;
            return this.position + new Vector3(
                x * MathF.Cos(yaw) + z * MathF.Sin(yaw), position.y * localScale.y,
                z * MathF.Cos(yaw) - x * MathF.Sin(yaw));
        }
    }

    public sealed class Camera : Behaviour
    {
        public static Camera main => (Camera)Scene.Components.Find(each => each is Camera);
    }

    public class Time
    {
        public static double timeAsDouble => Scene.Now;
        public static float fixedDeltaTime => 0.02f;
        public static float deltaTime => Scene.FrameLength;
    }

    public class Input
    {
        private static bool IsActive =>
            Scene.HasInputManager ? true : throw new InvalidOperationException("Input System");
        public static float GetAxisRaw(string axisName) => IsActive && axisName == "Vertical" ? Scene.Forward : 0;
        public static bool GetKeyDown(KeyCode key) => IsActive && Scene.Keys.Contains(key);
    }

    public class Debug
    {
        public static void Log(object message) => Scene.Console.Add($"{message}");
        public static void LogWarning(object message, Object context) => Log($"warning: {message}");
        public static void LogError(object message, Object context) => Log($"error: {message}");
        public static void LogException(Exception exception, Object context) => Log($"exception: {exception}");
    }

    public sealed class Gizmos
    {
        public static Color color { get; set; }
        public static void DrawLine(Vector3 from, Vector3 to) =>
            Scene.LineEnds.AddRange(new[] { KeyValuePair.Create(color, from), KeyValuePair.Create(color, to) });
        public static void DrawWireSphere(Vector3 center, float radius) => DrawLine(center, center);
    }

    public sealed class GUIStyle
    {
        public GUIStyle() { }
        public GUIStyle(GUIStyle other) { }
        public bool richText { get; set; } = true;
        public int fontSize { get; set; }
    }

    public sealed class GUISkin : ScriptableObject { public GUIStyle label { get; set; } = new GUIStyle(); }

    public class GUI
    {
        public static GUISkin skin { get; set; } = new GUISkin();
        public static Color color { get; set; }
        public static void DrawTexture(Rect position, Texture image) =>
            Scene.Fills.Add(KeyValuePair.Create(color, position));
        public static void Label(Rect position, string text, GUIStyle style) =>
            Scene.Label = style.richText ? "markup" : text;
    }

    public class GUILayout { public static bool Button(string text) => Scene.Clicks.Remove(text); }
    public sealed class Screen { public static int width => 1000; public static int height => 1000; }
    public class Application { public static bool isPlaying => Scene.IsPlaying; }

    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class DisallowMultipleComponent : Attribute { }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class TextAreaAttribute : Attribute { public TextAreaAttribute(int minLines, int maxLines) { } }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public class DefaultExecutionOrder :
        Attribute { public readonly int order; public DefaultExecutionOrder(int order) => this.order = order; }
    public sealed class RequireComponent : Attribute
    {
        public RequireComponent(Type requiredComponent) { }
        public RequireComponent(Type requiredComponent, Type requiredComponent2) { }
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public delegate void UnityAction<T0>(T0 arg0);

    public class UnityEvent
    {
        private UnityAction calls;
        public void AddListener(UnityAction call) => calls += call;
        public void Invoke() => calls?.Invoke();
    }

    public class UnityEvent<T0>
    {
        private UnityAction<T0> calls;
        public void AddListener(UnityAction<T0> call) => calls += call;
        public void Invoke(T0 arg0) => calls?.Invoke(arg0);
    }
}

namespace UnityEngine.InputSystem
{
    public enum Key { J = 24, K = 25, R = 32, LeftArrow = 61, RightArrow, UpArrow, DownArrow }

    public class KeyControl
    {
        internal Key Key;
        public bool isPressed => Key == Key.UpArrow && Scene.Forward > 0;
        public bool wasPressedThisFrame => Scene.Keys.Any(each => $"{each}" == $"{Key}");
    }

    public class Keyboard
    {
        public static Keyboard current { get; } = new Keyboard();
        public KeyControl this[Key key] => new KeyControl { Key = key };
    }
}
