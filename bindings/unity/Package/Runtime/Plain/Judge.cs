using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading.Tasks;

namespace Bossfight
{
    /// <summary>What the Check and Prove buttons do. Each call disposes the encounter that `load` gives.</summary>
    internal sealed class Judge
    {
        private const int MostSeconds = 120;

        private volatile bool isCancelled;
        private Task<string> proving;
        private string report = "";

        public bool IsProving => proving != null && !proving.IsCompleted;

        /// <summary>What was last found, or "".</summary>
        public string Report => proving != null && proving.IsCompleted ? proving.Result : report;

        public void Check(Func<Encounter> load)
        {
            Stop();
            proving = null;
            report = Attempt(() =>
            {
                using (Encounter file = load())
                {
                    IReadOnlyList<Diagnostic> findings = file.Check();
                    return Listed(findings.Count > 0 ? "Check found:" : "Check found nothing wrong.", findings);
                }
            });
        }

        /// <summary>Loads on this thread, and proves on another.</summary>
        public void Prove(Func<Encounter> load)
        {
            Stop();
            proving = null;
            report = Attempt(() =>
            {
                using (Encounter file = load())
                {
                    var proof = new Proof(file);
                    isCancelled = false;
                    proving = Task.Run(() => Attempt(() => Finish(proof)));
                }
                return $"Proving, for up to {MostSeconds} seconds...";
            });
        }

        /// <summary>Ends a proof with what it has so far.</summary>
        public void Stop()
        {
            isCancelled = true;
            proving?.Wait();
        }

        private static string Attempt(Func<string> work)
        {
            try
            {
                return work();
            }
            catch (Exception e) when (e is BossfightException || e is InvalidOperationException)
            {
                return e.Message;
            }
        }

        private static string Listed(string summary, IEnumerable<Diagnostic> findings) =>
            string.Join("\n", findings.Select(each => each.ToString()).Prepend(summary));

        private string Finish(Proof proof)
        {
            using (proof)
            {
                Stopwatch time = Stopwatch.StartNew();
                while (proof.Work() && !isCancelled && time.Elapsed.TotalSeconds < MostSeconds)
                    continue;
                string verdict = proof.Verdict == Verdict.LikelyFair ? "Likely fair" : proof.Verdict.ToString();
                return Listed($"{verdict}. {proof.Summary}", proof.Findings());
            }
        }
    }
}
