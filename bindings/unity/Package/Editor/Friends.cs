[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Bossfight.Tests")]
