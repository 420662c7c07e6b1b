using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>What is wrong with a file, and where.</summary>
    public sealed class Diagnostic
    {
        private readonly string formatted;

        internal Diagnostic(RawDiagnostic raw)
        {
            Severity = raw.Severity;
            Problem = raw.Problem;
            File = Calls.ToText(raw.File);
            Line = raw.Line;
            Column = raw.Column;
            Message = Calls.ToText(raw.Message);
            formatted = Calls.ReadText((text, capacity) => Native.bf_diagnostic_format(ref raw, text, capacity));
        }

        public Severity Severity { get; }
        public ProblemKind Problem { get; }
        public string File { get; }

        /// <summary>From 1; 0 when the whole file is meant.</summary>
        public int Line { get; }

        /// <summary>From 1, in characters.</summary>
        public int Column { get; }

        public string Message { get; }

        /// <summary>"FILE:LINE:COLUMN: error: MESSAGE", then the source line and a caret.</summary>
        public override string ToString() => formatted.TrimEnd('\n');

        /// <summary>
        /// Frees the list. Returns the warnings of a load that worked, and throws for one that did not.
        /// </summary>
        internal static unsafe IReadOnlyList<Diagnostic> Take(IntPtr loaded, ref RawDiagnostics raw)
        {
            var all = new Diagnostic[raw.Count];
            for (int i = 0; i < all.Length; i++)
                all[i] = new Diagnostic(raw.Items[i]);
            Native.bf_diagnostics_free(ref raw);
            return loaded != IntPtr.Zero ? all : throw new LoadException(all);
        }
    }
}
