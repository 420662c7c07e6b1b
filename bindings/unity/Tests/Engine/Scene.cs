using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>No part of Unity: the loop that the tests run components in, and what they can see of it.</summary>
    public static class Scene
    {
        public static readonly List<Component> Components = new List<Component>();
        public static readonly List<string> Console = new List<string>();
        public static readonly List<KeyCode> Keys = new List<KeyCode>();
        public static readonly List<KeyValuePair<Color, Vector3>> LineEnds = new List<KeyValuePair<Color, Vector3>>();
        public static double Now;
        public static float Forward, FrameLength, WallZ;
        public static string Label;
        public static readonly List<KeyValuePair<Color, Rect>> Fills = new List<KeyValuePair<Color, Rect>>();
        public static readonly List<string> Clicks = new List<string>();
        public static int TransformWrites;
        public static bool IsPlaying, HasInputManager;

        internal static readonly List<Object> Doomed = new List<Object>();
        internal static readonly List<KeyValuePair<double, Object>> Timed = new List<KeyValuePair<double, Object>>();

        private static readonly HashSet<Component> Started = new HashSet<Component>();
        private static long fixedSteps;

        public static void Clear()
        {
            Doomed.AddRange(Components.Select(each => each.gameObject));
            Bury();
            Console.Clear();
            LineEnds.Clear();
            Timed.Clear();
            IsPlaying = HasInputManager = true;
            Rendering.GraphicsSettings.currentRenderPipeline = null;
            Now = Forward = 0;
            fixedSteps = 0;
            WallZ = float.MinValue;
        }

        /// <summary>Frames at that rate, with FixedUpdate at Unity's default of 50 Hz.</summary>
        public static void Run(double seconds, int framesASecond = 60)
        {
            double start = Now;
            FrameLength = 1f / framesASecond;
            for (int frame = 1; frame <= Math.Round(seconds * framesASecond); frame++)
            {
                double now = start + (double)frame / framesASecond;
                foreach (Component each in Components.Where(Started.Add).ToArray())
                    Tell(each, "Start");
                for (; (Now = fixedSteps / 50.0) <= now; fixedSteps++)
                {
                    TellAll("FixedUpdate");
                    foreach (IStepped body in Components.OfType<IStepped>())
                        body.Step();
                }
                Now = now;
                TellAll("Update");
                TellAll("LateUpdate");
                Fills.Clear();
                TellAll("OnGUI");
                Doomed.AddRange(Timed.Where(each => each.Key <= now).Select(each => each.Value));
                Keys.Clear();
                Bury();
            }
        }

        public static void TellAll(string message)
        {
            foreach (Behaviour each in Components.OfType<Behaviour>().Where(each => each.enabled)
                .OrderBy(each => each.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0).ToArray())
                Tell(each, message);
        }

        public static void Tell(object whom, string message)
        {
            try
            {
                whom.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(whom, null);
            }
            catch (TargetInvocationException e)
            {
                Debug.LogException(e.InnerException, null);
            }
        }

        internal static T Add<T>(GameObject to) where T : Component => (T)Attach(Activator.CreateInstance<T>(), to);

        internal static Component Copy(Component original)
        {
            var copy = (Component)Activator.CreateInstance(original.GetType());
            foreach (FieldInfo field in original.GetType().GetFields())
                field.SetValue(copy, field.GetValue(original));
            return Attach(copy, new GameObject("(Clone)"));
        }

        private static Component Attach(Component component, GameObject to)
        {
            component.gameObject = to;
            Components.Add(component);
            Tell(component, "Awake");
            if (component is Behaviour behaviour)
                behaviour.enabled = true;
            return component;
        }

        private static void Bury()
        {
            for (int i = 0; i < Doomed.Count; i++)
            {
                foreach (Component each in Components.Where(each => ReferenceEquals(each.gameObject, Doomed[i]))
                    .ToArray())
                {
                    if (each is Behaviour behaviour)
                        behaviour.enabled = false;
                    Tell(each, "OnDestroy");
                    Components.Remove(each);
                    each.IsDestroyed = true;
                }
                if (Doomed[i] != null)
                    Doomed[i].IsDestroyed = true;
            }
            Doomed.Clear();
        }
    }
}
