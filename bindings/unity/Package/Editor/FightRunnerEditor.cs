using System;
using System.IO;
using UnityEditor;
using UnityEngine;

namespace Bossfight.Editing
{
    /// <summary>
    /// The Check, Prove and Save Room buttons. With a Fight Terrain, the fight is judged in its room.
    /// </summary>
    [CustomEditor(typeof(FightRunner))]
    internal sealed class FightRunnerEditor : Editor
    {
        private readonly Judge judge = new Judge();

        private FightRunner Runner => (FightRunner)target;

        public override bool RequiresConstantRepaint() => judge.IsProving;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            if (Runner.encounter == null)
                return;
            if (GUILayout.Button("Check"))
                judge.Check(Load);
            bool isProving = judge.IsProving;
            if (GUILayout.Button(isProving ? "Stop" : "Prove"))
            {
                if (isProving)
                    judge.Stop();
                else
                    judge.Prove(Load);
            }
            if (Runner.TryGetComponent(out FightTerrain terrain) && GUILayout.Button("Save Room File"))
                SaveRoom(terrain);
            EditorGUILayout.HelpBox(judge.Report.Length > 0 ? judge.Report : "Not checked yet.", MessageType.None);
        }

        private void OnDisable() => judge.Stop();

        private Encounter Load()
        {
            byte[] bytes = Runner.encounter.Bytes;
            var options = new LoadOptions();
            if (Runner.TryGetComponent(out FightTerrain terrain) && Runner.File != null)
            {
                foreach (string line in terrain.ReadRoom(Runner.File).Overrides())
                    options.Overrides.Add(line);
            }
            return Encounter.FromBytes(bytes, Runner.encounter.name, options);
        }

        private void SaveRoom(FightTerrain terrain)
        {
            string source = AssetDatabase.GetAssetPath(Runner.encounter);
            string path = Path.ChangeExtension(source, "room.yaml");
            if (source.Length == 0 || Runner.File == null)
            {
                Debug.LogError("A room can be saved only for a file that loads.", Runner);
                return;
            }
            string onDisk = FileUtil.GetPhysicalPath(path);
            if (File.Exists(onDisk) && !File.ReadAllText(onDisk).StartsWith(Level.Heading, StringComparison.Ordinal))
            {
                Debug.LogError($"{path} is not a saved room, so it is left as it is.", Runner);
                return;
            }
            File.WriteAllText(onDisk, terrain.ReadRoom(Runner.File).ToFile(Path.GetFileName(source)));
            AssetDatabase.ImportAsset(path);
        }
    }
}
