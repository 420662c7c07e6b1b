using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>
    /// Something that holds the library's memory. Disposing it twice is harmless, using it afterwards throws
    /// ObjectDisposedException, and one that is never disposed is freed when it is collected.
    /// </summary>
    public abstract class NativeObject : IDisposable
    {
        private readonly NativeHandle handle;

        internal NativeObject(NativeHandle handle, HashSet<NativeObject> group = null)
        {
            this.handle = handle;
            Group = group ?? new HashSet<NativeObject>();
            lock (Group)
                Group.Add(this);
        }

        public bool IsDisposed { get; private set; }

        /// <summary>
        /// The fights that share one working space, with their servers and recorders. Freeing one can write to the
        /// others, so they keep each other alive until none is in use.
        /// </summary>
        internal HashSet<NativeObject> Group { get; }

        internal NativeHandle Handle => IsDisposed ? throw new ObjectDisposedException(GetType().Name) : handle;

        public void Dispose()
        {
            IsDisposed = true;
            DisposeParts();
            handle.Dispose();
            lock (Group)
                Group.Remove(this);
            GC.SuppressFinalize(this);
        }

        internal static NativeHandle HandleOf(NativeObject argument, string parameter) =>
            (argument ?? throw new ArgumentNullException(parameter)).Handle;

        internal virtual void DisposeParts()
        {
        }
    }
}
