using System;
using System.Collections.Generic;

namespace Bossfight
{
    /// <summary>Searches a fight for a way to win it with one player and no hit, in slices of work.</summary>
    public sealed class Proof : NativeObject
    {
        /// <summary>Starts with the default options. A file that cannot play alone throws LoadException.</summary>
        public Proof(Encounter encounter) : base(Create(HandleOf(encounter, nameof(encounter))))
        {
        }

        /// <summary>What is known so far.</summary>
        public Verdict Verdict => Info.Verdict;

        /// <summary>A sentence or two that give the reason for the verdict.</summary>
        public string Summary => WhileAlive(Calls.ToText(Info.Summary));

        private RawProofInfo Info
        {
            get
            {
                Native.bf_proof_get(Handle, out RawProofInfo info).OrThrow();
                return info;
            }
        }

        /// <summary>Simulates about this many ticks, and returns whether there is more to do.</summary>
        public bool Work(int steps = 20000) => Native.bf_proof_work(Handle, steps).OrThrow() != 0;

        /// <summary>Broken promises and faults in the fights that were played.</summary>
        public IReadOnlyList<Diagnostic> Findings()
        {
            var raw = new RawDiagnostic[Native.bf_proof_findings(Handle, Array.Empty<RawDiagnostic>(), 0).OrThrow()];
            Native.bf_proof_findings(Handle, raw, raw.Length).OrThrow();
            return WhileAlive(Array.ConvertAll(raw, each => new Diagnostic(each)));
        }

        /// <summary>The variables that only the game can set. The verdict holds while they keep their values.</summary>
        public IReadOnlyList<Assumption> Assumptions()
        {
            var raw = new RawAssumption[Native.bf_proof_assumptions(Handle, Array.Empty<RawAssumption>(), 0).OrThrow()];
            Native.bf_proof_assumptions(Handle, raw, raw.Length).OrThrow();
            return WhileAlive(Array.ConvertAll(raw, each => new Assumption(each)));
        }

        private static NativeHandle Create(NativeHandle encounter)
        {
            RawProofOptions options = Native.bf_proof_defaults();
            IntPtr proof = Native.bf_proof_create(encounter, ref options, out RawDiagnostics diagnostics);
            Diagnostic.Take(proof, ref diagnostics);
            return new NativeHandle(proof, Native.bf_proof_free, encounter);
        }

        // The argument was read from text that the proof owns.
        private T WhileAlive<T>(T copied)
        {
            GC.KeepAlive(this);
            return copied;
        }
    }

    /// <summary>A variable that no step sets, and the value that a proof takes it to keep.</summary>
    public sealed class Assumption
    {
        internal Assumption(RawAssumption raw)
        {
            Path = Calls.ToText(raw.Path);
            Value = raw.Value;
            Condition = raw.Condition != 0;
            Stated = raw.Stated != 0;
        }

        /// <summary>As an override names it, such as "actors.ogre.vars.lit".</summary>
        public string Path { get; }

        public double Value { get; }

        /// <summary>The variable is true or false, and its value is 1 or 0.</summary>
        public bool Condition { get; }

        /// <summary>The file lists it under `expect.unchanged`.</summary>
        public bool Stated { get; }
    }
}
