using System;

namespace Bossfight
{
    /// <summary>Names the C type or macro that this mirrors. The tests compare the two.</summary>
    [AttributeUsage(AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Field)]
    internal sealed class MirrorsAttribute : Attribute
    {
        public MirrorsAttribute(string name) => Name = name;

        public string Name { get; }
    }
}
