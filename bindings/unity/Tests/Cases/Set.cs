using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Bossfight.Importing;
using UnityEditor;
using UnityEngine;

namespace Bossfight.Tests
{
    /// <summary>What a user does in the editor.</summary>
    internal static class Set
    {
        /// <summary>The sample's copy, as the package has it.</summary>
        public static string Oni => File.ReadAllText(Given.Scratch("package/Samples~/Oni/oni.yaml"));

        public static void Write(string path, string text)
        {
            Project.Folder = Given.Scratch("project");
            Directory.CreateDirectory(Path.GetDirectoryName(FileUtil.GetPhysicalPath(path)));
            File.WriteAllText(FileUtil.GetPhysicalPath(path), text);
        }

        public static EncounterAsset Import(string text, string path = "Assets/fight.yaml")
        {
            Write(path, text);
            return (EncounterAsset)Project.Import(new EncounterImporter(), path);
        }

        /// <summary>A reimport keeps the object, and changes what is in it.</summary>
        public static void Edit(EncounterAsset asset, string text)
        {
            int lines = Scene.Console.Count;
            EncounterAsset fresh = Import(text);
            Scene.Console.RemoveRange(lines, Scene.Console.Count - lines);
            const BindingFlags Saved = BindingFlags.NonPublic | BindingFlags.Instance;
            foreach (FieldInfo field in typeof(EncounterAsset).GetFields(Saved))
                field.SetValue(asset, field.GetValue(fresh));
        }

        /// <summary>A new scene with one runner.</summary>
        public static FightRunner Runner(string text, Action<FightRunner> inspect = null)
        {
            Scene.Clear();
            return Add<FightRunner>(new GameObject("fight"), runner =>
            {
                runner.encounter = Import(text);
                inspect?.Invoke(runner);
            });
        }

        public static FightActor Actor(string kind, Vector3 position, bool ownController)
        {
            var thing = new GameObject(kind);
            thing.transform.position = position;
            thing.AddComponent<CharacterController>();
            return Actor(kind, thing, ownController);
        }

        /// <summary>An object with a 2D box, whose pivot is the box's centre.</summary>
        public static GameObject Box2D(float x, float y, float width, float height)
        {
            var thing = new GameObject("box");
            thing.transform.position = new Vector3(x, y, 0);
            thing.AddComponent<BoxCollider2D>().size = new Vector2(width, height);
            return thing;
        }

        public static GameObject Box3D(Vector3 center, Vector3 size)
        {
            var thing = new GameObject("box");
            thing.transform.position = center;
            thing.AddComponent<BoxCollider>().size = size;
            return thing;
        }

        public static FightActor Actor(string kind, GameObject thing, bool ownController)
        {
            return Add<FightActor>(thing, actor =>
            {
                actor.kind = kind;
                actor.ownController = ownController;
            });
        }

        public static int Count<T>() => Scene.Components.OfType<T>().Count();

        public static void CheckConsole(params string[] lines) => Check.Same(lines, Scene.Console);

        public static string Rounded(this Vector3 v) =>
            new Vec3(MathF.Round(v.x, 2) + 0f, MathF.Round(v.y, 2) + 0f, MathF.Round(v.z, 2) + 0f).ToString();

        public static T Add<T>(GameObject to, Action<T> inspect) where T : Behaviour
        {
            T component = to.AddComponent<T>();
            component.enabled = false;
            inspect(component);
            component.enabled = true;
            return component;
        }
    }
}
