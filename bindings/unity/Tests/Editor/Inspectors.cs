// What a custom inspector uses. Inspector is no part of Unity: it is the tests' hand and eye.
using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public static class Inspector
    {
        public static string Choice, Help, Pose;
        public static int? Slide;
    }

    public enum MessageType { None }
    public class CustomEditor : Attribute { public CustomEditor(Type inspectedType) { } }
    public class SceneView { public static void RepaintAll() { } }

    public class Editor : ScriptableObject
    {
        public Object target { get; set; }
        public virtual void OnInspectorGUI() { }
        public virtual bool RequiresConstantRepaint() => false;
        public bool DrawDefaultInspector() => false;
    }

    public sealed class EditorGUILayout
    {
        public static void HelpBox(string message, MessageType type) => Inspector.Help = message;
        public static int Popup(string label, int selectedIndex, string[] displayedOptions) =>
            Inspector.Choice != null ? Array.IndexOf(displayedOptions, Inspector.Choice) : selectedIndex;
        public static int IntSlider(string label, int value, int leftValue, int rightValue) =>
            Math.Clamp(Inspector.Slide ?? value, leftValue, rightValue);
    }

    public sealed class Handles
    {
        public static Color color { get => Gizmos.color; set => Gizmos.color = value; }
        public static void DrawLine(Vector3 p1, Vector3 p2) => Gizmos.DrawLine(p1, p2);
    }

    public class AnimationMode
    {
        public static bool InAnimationMode() => Inspector.Pose != null;
        public static void StartAnimationMode() => Inspector.Pose = "";
        public static void StopAnimationMode() => Inspector.Pose = null;
        public static void BeginSampling() { }
        public static void EndSampling() { }
        public static void SampleAnimationClip(GameObject gameObject, AnimationClip clip, float time) =>
            Inspector.Pose = $"{clip.name} {time:0.00}";
    }
}

namespace UnityEditor.Animations
{
    public sealed class AnimatorState : Object { public Motion motion { get; set; } }
    public struct ChildAnimatorState { public AnimatorState state { get; set; } }
    public sealed class AnimatorStateMachine : Object { public ChildAnimatorState[] states { get; set; } }
    public sealed class AnimatorControllerLayer { public AnimatorStateMachine stateMachine { get; set; } }
    public sealed class AnimatorController : RuntimeAnimatorController
    {
        public AnimatorControllerLayer[] layers { get; set; }
    }
}
