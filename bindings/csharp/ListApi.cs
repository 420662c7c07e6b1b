using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Bossfight.Tools
{
    /// <summary>Prints the public API of the assemblies that the arguments name, a member a line.</summary>
    internal static class ListApi
    {
        private const BindingFlags Declared =
            BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        private static void Main(string[] assemblies)
        {
            foreach (Type type in assemblies.SelectMany(path => Assembly.LoadFrom(path).GetExportedTypes()))
            {
                foreach (string fact in FactsOf(type).Concat(MembersOf(type)))
                    Console.WriteLine($"{Name(type)}: {fact}");
            }
        }

        // Each on its own line, so that a type may gain an interface.
        private static IEnumerable<string> FactsOf(Type type)
        {
            string kind = type.IsEnum ? "enum of " + Name(Enum.GetUnderlyingType(type)) :
                type.IsValueType ? "struct" :
                type.IsInterface ? "interface" :
                type.IsAbstract && type.IsSealed ? "static class" :
                type.IsAbstract ? "abstract class" :
                type.IsSealed ? "sealed class" : "class";
            yield return $"{kind} in {type.Assembly.GetName().Name}, namespace {type.Namespace}";
            if (type.IsEnum)
                yield break;
            if (type.IsClass && type.BaseType != typeof(object))
                yield return "is a " + Name(type.BaseType);
            foreach (Type each in type.GetInterfaces().Where(each => each.IsPublic))
            {
                if (!each.IsAssignableFrom(type.BaseType))
                    yield return "is a " + Name(each);
            }
        }

        private static IEnumerable<string> MembersOf(Type type) =>
            type.GetFields(Declared).Where(field => !field.IsSpecialName).Select(Describe)
                .Concat(type.GetConstructors().Select(each => $"new({Parameters(each)})"))
                .Concat(type.GetMethods(Declared).Select(Describe));

        private static string Describe(FieldInfo field) =>
            field.DeclaringType.IsEnum ? $"{field.Name} = {field.GetRawConstantValue()}" :
            field.IsLiteral ? $"const {Name(field.FieldType)} {field.Name} = {field.GetRawConstantValue()}" :
            $"{(field.IsStatic ? "static " : "")}{(field.IsInitOnly ? "readonly " : "")}" +
            $"{Name(field.FieldType)} {field.Name}";

        // Properties and events are here as their accessors, so that one may gain a setter.
        private static string Describe(MethodInfo method) =>
            $"{(method.IsStatic ? "static " : "")}{Name(method.ReturnType)} {method.Name}" +
            $"({(Has(method, "ExtensionAttribute") ? "this " : "")}{Parameters(method)})";

        private static bool Has(MemberInfo member, string attribute) =>
            member.GetCustomAttributesData().Any(each => each.AttributeType.Name == attribute);

        // Callers can name an argument, and have its default compiled in.
        private static string Parameters(MethodBase method) => string.Join(", ", method.GetParameters().Select(each =>
            $"{(each.IsOut ? "out " : each.ParameterType.IsByRef ? "ref " : "")}" +
            $"{Name(each.ParameterType)} {each.Name}" +
            (each.IsOptional ? FormattableString.Invariant($" = {each.RawDefaultValue ?? "null"}") : "")));

        private static string Name(Type type)
        {
            if (type.HasElementType)
                return Name(type.GetElementType()) + (type.IsArray ? "[]" : "");
            string name = type.Name.Split('`')[0];
            if (type.IsNested && !type.IsGenericParameter)
                name = $"{type.DeclaringType.Name.Split('`')[0]}.{name}";
            return type.IsGenericType ? $"{name}<{string.Join(", ", type.GetGenericArguments().Select(Name))}>" : name;
        }
    }
}
