[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Bossfight.Editor")]
