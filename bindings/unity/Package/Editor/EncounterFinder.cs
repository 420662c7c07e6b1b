using System;
using System.IO;
using System.Text.RegularExpressions;
using UnityEditor;

namespace Bossfight.Importing
{
    /// <summary>
    /// Hands each YAML file that has a `bossfight:` key to the EncounterImporter, and leaves the rest alone.
    /// </summary>
    internal sealed class EncounterFinder : AssetPostprocessor
    {
        private static readonly Regex VersionKey =
            new Regex(@"(^|\{\s*)[""']?bossfight[""']?\s*:", RegexOptions.Multiline);

        private void OnPreprocessAsset()
        {
            bool isYaml = assetPath.EndsWith(".yaml", StringComparison.OrdinalIgnoreCase) ||
                assetPath.EndsWith(".yml", StringComparison.OrdinalIgnoreCase);
            if (!isYaml || AssetDatabase.GetImporterOverride(assetPath) != null)
                return;
            string file = FileUtil.GetPhysicalPath(assetPath);
            if (File.Exists(file) && VersionKey.IsMatch(File.ReadAllText(file)))
                AssetDatabase.SetImporterOverride<EncounterImporter>(assetPath);
        }
    }
}
