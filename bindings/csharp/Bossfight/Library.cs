using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>The native library itself.</summary>
    public static class Library
    {
        private const int Major = Native.BF_VERSION_MAJOR;
        private const int Minor = Native.BF_VERSION_MINOR;
        private const int Patch = Native.BF_VERSION_PATCH;

        private static bool found;

        /// <summary>The version that this binding was written for.</summary>
        public static Version BindingVersion => new Version(Major, Minor, Patch);

        /// <summary>The version of the library that is running.</summary>
        public static Version NativeVersion
        {
            get
            {
                try
                {
                    int number = Native.bf_version();
                    return new Version(number / 10000, number / 100 % 100, number % 100);
                }
                catch (Exception e) when (e is TypeLoadException || e is BadImageFormatException)
                {
                    throw new NativeLibraryException(
                        "The native library (libbossfight.so, bossfight.dll or libbossfight.dylib) is missing, or is " +
                        "for another processor. Put the one for this platform beside the game's other plug-ins.", e);
                }
            }
        }

        /// <summary>
        /// Throws NativeLibraryException if the native library is missing or has the wrong version.
        /// </summary>
        public static void Require()
        {
            if (found)
                return;
            Version version = NativeVersion;
            found = version.Major == Major && version.Minor >= Minor;
            if (!found)
                throw new NativeLibraryException(
                    $"The native bossfight library is version {version}, but this binding needs {Major}.{Minor} " +
                    $"or a later {Major}.x. Restart the editor if it has an old one loaded.", null);
        }

        /// <summary>The YAML of each bundled kit, by its name, such as "std/duel".</summary>
        public static IReadOnlyDictionary<string, string> Kits()
        {
            Require();
            var kits = new SortedDictionary<string, string>(StringComparer.Ordinal);
            for (string name; (name = Calls.ToText(Native.bf_kit_name(kits.Count))) != null;)
                kits.Add(name, Calls.ToText(Native.bf_kit_text(Calls.ToUtf8(name, nameof(name)))));
            return kits;
        }

        /// <summary>The file format, as a JSON Schema.</summary>
        public static string Schema()
        {
            Require();
            return Calls.ReadText(Native.bf_schema);
        }
    }
}
