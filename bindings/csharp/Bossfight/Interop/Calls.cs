using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Bossfight
{
    /// <summary>The C API's conventions for errors, text and bytes.</summary>
    internal static class Calls
    {
        public delegate int Writer(byte[] bytes, int capacity);

        public static void OrThrow(this ErrorCode code)
        {
            if (code != ErrorCode.Ok)
                throw new BossfightException(code);
        }

        public static int OrThrow(this int count) =>
            count >= 0 ? count : throw new BossfightException((ErrorCode)count);

        public static IntPtr OrThrow(this IntPtr created, string message) =>
            created != IntPtr.Zero ? created : throw new BossfightException(ErrorCode.Value, message);

        public static void RequireGrid(byte[] cells, int columns, int rows)
        {
            if (cells == null || cells.Length != (long)columns * rows)
                throw new ArgumentException("There must be one cell for each column of each row.", nameof(cells));
        }

        public static byte[] ToUtf8(string text, string parameter)
        {
            if (text == null)
                throw new ArgumentNullException(parameter);
            if (text.Contains('\0'))
                throw new ArgumentException("The text has a NUL character in it.", parameter);
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        public static string ToText(IntPtr text) => text == IntPtr.Zero ? null : Marshal.PtrToStringUTF8(text);

        public static byte[] ReadBytes(Writer write)
        {
            var bytes = new byte[write(null, 0).OrThrow()];
            write(bytes, bytes.Length).OrThrow();
            return bytes;
        }

        public static string ReadText(Writer write)
        {
            var bytes = new byte[write(null, 0).OrThrow() + 1];
            return Encoding.UTF8.GetString(bytes, 0, write(bytes, bytes.Length).OrThrow());
        }
    }
}
