// The few parts of Unity's editor that the package uses, with their signatures as in Unity 2022.3.
using System;
using System.Collections.Generic;
using System.IO;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class AssetImporter : Object { }
    public class AssetPostprocessor { public string assetPath { get; set; } }

    public class FileUtil
    {
        public static string GetPhysicalPath(string path) =>
            Path.Combine(Project.Folder, path.Replace("Packages/", "Library/PackageCache/"));
    }

    public class AssetDatabase
    {
        public static void SetImporterOverride<T>(string path) where T : AssetImporter =>
            Project.Overrides[path] = typeof(T);
        public static string GetAssetPath(Object assetObject) => Project.LastImport;
        public static void ImportAsset(string path) => UnityEngine.Debug.Log($"import {path}");
        public static Type GetImporterOverride(string path) =>
            Project.Overrides.TryGetValue(path, out Type type) ? type : null;
    }

    /// <summary>No part of Unity: what the tests can see of an import.</summary>
    public static class Project
    {
        public static readonly Dictionary<string, Type> Overrides = new Dictionary<string, Type>();
        public static readonly List<string> Dependencies = new List<string>();
        public static string Folder, LastImport;

        public static Object Import(AssetImporters.ScriptedImporter importer, string path)
        {
            var context = new AssetImporters.AssetImportContext { assetPath = path };
            LastImport = path;
            Dependencies.Clear();
            importer.OnImportAsset(context);
            return context.Main;
        }
    }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string[] exts, string[] overrideExts) { }
    }

    public abstract class ScriptedImporter : AssetImporter
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public class AssetImportContext
    {
        internal Object Added, Main;
        public string assetPath { get; internal set; }
        public void DependsOnSourceAsset(string path) => Project.Dependencies.Add(path);
        public void AddObjectToAsset(string identifier, Object obj) => Added = obj;
        public void SetMainObject(Object obj) => Main = obj == Added ? obj : null;
        public void LogImportError(string msg, Object obj = null) => UnityEngine.Debug.LogError(msg, obj);
        public void LogImportWarning(string msg, Object obj = null) => UnityEngine.Debug.LogWarning(msg, obj);
    }
}
