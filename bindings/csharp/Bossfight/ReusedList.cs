using System;
using System.Collections;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>
    /// A list that its owner fills again on the next call or step; copy what must last longer. It is managed memory, so
    /// reading it late is never unsafe. It allocates only to grow, and foreach over it allocates nothing.
    /// </summary>
    public class ReusedList<T> : IReadOnlyList<T> where T : struct
    {
        private const int LeastCapacity = 16;

        // Empty until its first use, since a fight has many lists and a game reads few of them.
        internal T[] Items = Array.Empty<T>();

        internal ReusedList()
        {
        }

        public int Count { get; private set; }

        internal int Capacity => Items.Length;

        public T this[int index] =>
            (uint)index < Count ? Items[index] : throw new ArgumentOutOfRangeException(nameof(index));

        public ReadOnlySpan<T> AsSpan() => new ReadOnlySpan<T>(Items, 0, Count);

        public Enumerator GetEnumerator() => new Enumerator(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>
        /// Takes the result of a call that filled Items. Returns true if the list had to grow and the call must be
        /// repeated.
        /// </summary>
        internal bool NeedsRetry(int result)
        {
            bool tooSmall = result.OrThrow() > Capacity;
            Resize(result);
            return tooSmall;
        }

        internal void Resize(int count)
        {
            if (count > Capacity || Capacity == 0)
                Array.Resize(ref Items, Math.Max(count, Math.Max(2 * Capacity, LeastCapacity)));
            Count = count;
        }

        internal void Append(ReadOnlySpan<T> more)
        {
            int start = Count;
            Resize(start + more.Length);
            more.CopyTo(new Span<T>(Items, start, more.Length));
        }

        internal unsafe void Fill(void* items, int count)
        {
            Count = 0;
            Append(new ReadOnlySpan<T>(items, count));
        }

        public struct Enumerator : IEnumerator<T>
        {
            private readonly ReusedList<T> list;
            private int index;

            internal Enumerator(ReusedList<T> list)
            {
                this.list = list;
                index = -1;
            }

            public T Current => list.Items[index];
            object IEnumerator.Current => Current;

            public bool MoveNext() => ++index < list.Count;
            public void Reset() => index = -1;

            public void Dispose()
            {
            }
        }
    }
}
