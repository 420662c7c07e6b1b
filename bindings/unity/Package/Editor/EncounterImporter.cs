using System;
using System.Collections.Generic;
using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Bossfight.Importing
{
    /// <summary>Makes an EncounterAsset of an encounter file, and puts its errors in the console.</summary>
    // Unity's own text importer has .yaml, so those are taken over one by one: see EncounterFinder.
    [ScriptedImporter(Release, new[] { "bossfight", "bfe" }, new[] { "yaml", "yml" })]
    internal sealed class EncounterImporter : ScriptedImporter
    {
        // Unity imports the files again only when this rises, and an asset holds its release's kits and warnings.
        private const int Release =
            Native.BF_VERSION_MAJOR * 10000 + Native.BF_VERSION_MINOR * 100 + Native.BF_VERSION_PATCH;

        public override void OnImportAsset(AssetImportContext ctx)
        {
            // A broken file is still an asset, so that the scene does not lose its reference to it.
            EncounterAsset asset = ScriptableObject.CreateInstance<EncounterAsset>();
            asset.name = Path.GetFileNameWithoutExtension(ctx.assetPath);
            ctx.AddObjectToAsset("encounter", asset);
            ctx.SetMainObject(asset);
            try
            {
                using (Encounter encounter = ProjectReader.Load(ctx.assetPath, path => DependOn(ctx, path)))
                {
                    asset.Fill(encounter.Pack(), string.Join("\n", encounter.Warnings));
                    Log(ctx, encounter.Warnings, asset);
                }
            }
            catch (LoadException e)
            {
                asset.Fill(Array.Empty<byte>(), e.Message);
                Log(ctx, e.Diagnostics, asset);
            }
            catch (BossfightException e)
            {
                asset.Fill(Array.Empty<byte>(), e.Message);
                ctx.LogImportError($"{ctx.assetPath}: {e.Message}", asset);
            }
        }

        private static void DependOn(AssetImportContext ctx, string path)
        {
            if (path != ctx.assetPath)
                ctx.DependsOnSourceAsset(path);
        }

        private static void Log(AssetImportContext ctx, IEnumerable<Diagnostic> diagnostics, EncounterAsset asset)
        {
            foreach (Diagnostic each in diagnostics)
            {
                if (each.Severity == Severity.Error)
                    ctx.LogImportError(each.ToString(), asset);
                else
                    ctx.LogImportWarning(each.ToString(), asset);
            }
        }
    }
}
