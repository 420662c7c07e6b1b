using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Bossfight.Tests
{
    /// <summary>Holds the binding against what describe_abi.py got from the C compiler, in both directions.</summary>
    public static class AbiTests
    {
        private const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private static readonly Type[] Types = typeof(Fight).Assembly.GetTypes();

        private static readonly Dictionary<Type, string> Scalars = new Dictionary<Type, string>
        {
            [typeof(void)] = "void",
            [typeof(int)] = "int32_t",
            [typeof(uint)] = "uint32_t",
            [typeof(long)] = "int64_t",
            [typeof(ulong)] = "uint64_t",
            [typeof(UIntPtr)] = "size_t",
            [typeof(float)] = "float",
            [typeof(double)] = "double",
        };

        public static void EveryStructHasItsSize()
        {
            Check.Same(Facts("struct").Select(c => $"{c[1]} {c[2]}").OrderBy(line => line),
                Types.Where(type => !type.IsEnum && CName(type) != null)
                    .Select(type => $"{CName(type)} {Marshal.SizeOf(type)}").OrderBy(line => line));
        }

        public static void EveryFieldHasItsNameTypeAndOffset()
        {
            foreach (IGrouping<string, string[]> fields in Facts("field").GroupBy(c => c[1]))
            {
                Type type = Mirror(fields.Key);
                FieldInfo[] ours = type.GetFields(Declared | BindingFlags.Instance);
                Check.Same(fields.Select(c => $"{c[1]}.{Plain(c[2])} at {c[4]}"),
                    ours.Select(field => $"{fields.Key}.{Plain(field.Name)} at {Marshal.OffsetOf(type, field.Name)}"));
                foreach (string[] c in fields)
                    Check.That(Fits(ours.Single(f => Plain(f.Name) == Plain(c[2])).FieldType, c[3]),
                        $"{c[1]}.{c[2]} is a {c[3]}");
            }
        }

        public static void EveryEnumHasItsValues()
        {
            foreach (var constants in Facts("constant").Where(c => c[1] != "macro").GroupBy(c => c[1]))
            {
                Type type = Mirror(constants.Key);
                Check.Equal(4, Marshal.SizeOf(Enum.GetUnderlyingType(type)));
                // A set of flags has a None of its own.
                Check.Equal(constants.Count() + (type.IsDefined(typeof(FlagsAttribute)) ? 1 : 0),
                    Enum.GetNames(type).Length);
                foreach (string[] c in constants)
                {
                    string ours = Enum.GetName(type, Enum.ToObject(type, long.Parse(c[3], null))) ?? "missing";
                    // A name cannot start with a digit.
                    string theirs = c[2].Replace("2D_TOP", "TOP_2D").Replace("2D_SIDE", "SIDE_2D");
                    Check.That(Plain(theirs).EndsWith(Plain(ours), StringComparison.Ordinal),
                        $"{c[2]} is {type.Name}.{ours}");
                }
            }
        }

        public static void EveryMacroHasItsValue()
        {
            Check.Same(
                Facts("constant").Where(c => c[1] == "macro").Select(c => $"{c[2]} {c[3]}").OrderBy(line => line),
                Types.SelectMany(type => type.GetFields(Declared | BindingFlags.Static))
                    .Where(field => CName(field) != null)
                    .Select(field => $"{CName(field)} {field.GetRawConstantValue()}").OrderBy(line => line));
        }

        public static void EveryFunctionIsImportedWithItsPrototype()
        {
            Check.Same(Array.Empty<string>(),
                Facts("function").Select(c => c[1]).Except(Imports.Select(import => import.Name)));
            foreach (MethodInfo import in Imports)
            {
                string[] c = Facts("function").SingleOrDefault(fact => fact[1] == import.Name);
                Check.That(c != null, import.Name + " is in a header");
                Type[] ours = import.GetParameters().Select(p => p.ParameterType).Prepend(import.ReturnType).ToArray();
                Check.That(ours.Length == c.Length - 2 && ours.Zip(c.Skip(2), Fits).All(fits => fits),
                    $"{import} is {c[2]} ({string.Join(", ", c.Skip(3))})");
                Check.Equal(CallingConvention.Cdecl, import.GetCustomAttribute<DllImportAttribute>().CallingConvention);
            }
        }

        public static void EveryImportIsInTheLibrary()
        {
            foreach (MethodInfo import in Imports)
                Marshal.Prelink(import);
        }

        private static IEnumerable<MethodInfo> Imports =>
            Types.SelectMany(type => type.GetMethods(Declared | BindingFlags.Static))
            .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl));

        private static IEnumerable<string[]> Facts(string kind) =>
            File.ReadLines(Given.Scratch("abi.txt")).Select(line => line.Split('\t')).Where(c => c[0] == kind);

        private static string Plain(string name) => name.Replace("_", "").ToUpperInvariant();

        private static string CName(MemberInfo member) => (string)member.GetCustomAttributesData()
            .SingleOrDefault(each => each.AttributeType.Name == "MirrorsAttribute")?.ConstructorArguments[0].Value;

        private static Type Mirror(string name) =>
            Types.SingleOrDefault(type => CName(type) == name) ??
            throw new InvalidOperationException(name + " is not bound");

        // No delegate fits anything, so the library can never call back; nor does a string or a bool, which need
        // marshalling.
        private static bool Fits(Type ours, string theirs)
        {
            if (theirs.EndsWith(']'))
            {
                FieldInfo[] items = ours.GetFields(Declared | BindingFlags.Instance);
                return items.Length > 0 && items.All(item => theirs == $"{Scalars[item.FieldType]}[{items.Length}]");
            }
            bool isPointer = theirs.EndsWith('*');
            string pointee = isPointer ? theirs.Substring(0, theirs.Length - 1) : null;
            if (ours == typeof(IntPtr))
                return isPointer || theirs == "callback";
            if (ours.IsSubclassOf(typeof(SafeHandle)))
                return isPointer && pointee.StartsWith("bf_", StringComparison.Ordinal) &&
                    Facts("struct").All(c => c[1] != pointee);
            if (ours.HasElementType)
                return isPointer && Fits(ours.GetElementType(), pointee);
            if (ours == typeof(byte))
                return theirs == "char" || theirs == "void" || theirs == "uint8_t";
            if (ours.IsDefined(typeof(FlagsAttribute)))
                return theirs == "uint32_t";
            return theirs == (Scalars.TryGetValue(ours, out string scalar) ? scalar : CName(ours));
        }
    }
}
