using System;
using System.IO;
using System.Runtime.InteropServices;
using UnityEditor;

namespace Bossfight.Importing
{
    /// <summary>
    /// Reads a file and its includes by their paths in the project, since a package may lie anywhere on the disk.
    /// </summary>
    internal sealed class ProjectReader
    {
        private readonly Action<string> asked;
        private GCHandle lastBytes;

        private ProjectReader(Action<string> asked) => this.asked = asked;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int ReadFunction(IntPtr user, IntPtr path, out IntPtr bytes, out UIntPtr size);

        /// <summary>The action gets each path that the load needs, whether there is such a file or not.</summary>
        public static Encounter Load(string path, Action<string> asked)
        {
            var reader = new ProjectReader(asked);
            ReadFunction read = reader.Read;
            try
            {
                var options = new LoadOptions { Root = ".", Read = Marshal.GetFunctionPointerForDelegate(read) };
                return Encounter.Load(path, options);
            }
            finally
            {
                reader.LetGo();
                GC.KeepAlive(read);
            }
        }

        private static bool IsAsset(string path) =>
            path.StartsWith("Assets/", StringComparison.Ordinal) ||
            path.StartsWith("Packages/", StringComparison.Ordinal);

        private int Read(IntPtr user, IntPtr path, out IntPtr bytes, out UIntPtr size)
        {
            LetGo();
            byte[] content = ContentOf(Marshal.PtrToStringUTF8(path));
            lastBytes = GCHandle.Alloc(content ?? Array.Empty<byte>(), GCHandleType.Pinned);
            bytes = lastBytes.AddrOfPinnedObject();
            size = (UIntPtr)(content?.Length ?? 0);
            return content != null ? 1 : 0;
        }

        private byte[] ContentOf(string path)
        {
            if (!IsAsset(path))
                return null;
            try
            {
                asked(path);
                return File.ReadAllBytes(FileUtil.GetPhysicalPath(path));
            }
            // An exception must not unwind through the library, which reports the line that wanted the file.
            catch (Exception)
            {
                return null;
            }
        }

        private void LetGo()
        {
            if (lastBytes.IsAllocated)
                lastBytes.Free();
        }
    }
}
