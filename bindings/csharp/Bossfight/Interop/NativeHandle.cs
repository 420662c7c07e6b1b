using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Bossfight
{
    /// <summary>
    /// A pointer from the library. It keeps alive whatever it points into, so that objects can be disposed or collected
    /// in any order.
    /// </summary>
    internal sealed class NativeHandle : SafeHandle
    {
        private readonly Action<IntPtr> free;
        private readonly List<NativeHandle> needs = new List<NativeHandle>();

        /// <summary>With a null `free`, the pointer is borrowed from one of the handles that it needs.</summary>
        public NativeHandle(IntPtr pointer, Action<IntPtr> free, params NativeHandle[] needs) : base(IntPtr.Zero, true)
        {
            SetHandle(pointer);
            this.free = free;
            foreach (NativeHandle other in needs)
                Need(other);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        public void Need(NativeHandle other)
        {
            bool added = false;
            other.DangerousAddRef(ref added);
            needs.Add(other);
        }

        public void StopNeeding(NativeHandle other)
        {
            needs.Remove(other);
            other.DangerousRelease();
        }

        protected override bool ReleaseHandle()
        {
            free?.Invoke(handle);
            foreach (NativeHandle other in needs)
                other.DangerousRelease();
            return true;
        }
    }
}
