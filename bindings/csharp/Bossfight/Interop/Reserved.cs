// The `reserved` arrays of the C structs. A readonly struct cannot have a fixed buffer.
#pragma warning disable 169, 649 // the library fills and reads the fields
namespace Bossfight
{
    internal readonly struct Words2
    {
        private readonly uint a, b;
    }

    internal readonly struct Words3
    {
        private readonly uint a, b, c;
    }

    internal readonly struct Words4
    {
        private readonly uint a, b, c, d;
    }

    internal readonly struct Words7
    {
        private readonly uint a, b, c, d, e, f, g;
    }

    internal readonly struct Words8
    {
        private readonly uint a, b, c, d, e, f, g, h;
    }

    internal readonly struct Longs4
    {
        private readonly ulong a, b, c, d;
    }

    internal readonly struct Longs8
    {
        private readonly ulong a, b, c, d, e, f, g, h;
    }
}
