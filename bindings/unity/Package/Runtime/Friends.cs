using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Bossfight.Editor")]
[assembly: InternalsVisibleTo("Bossfight.Tests")]
