using System.Linq;

namespace Bossfight.Tests
{
    public static class ToolTests
    {
        private const string Ogre = @"bossfight: 1
include: [std/duel]
attacks:
  doom: {startup: 40, cooldown: 9s, damage: 1, unblockable: true, hitbox: {radius: 99}}
actors:
  player: {extends: duelist, at: [0, -3]}
  ogre:
    extends: duel_boss
    hp: 2
    at: [0, 0]
    vars: {lit: true}
    loop: [{wait_until: lit}, doom]";

        public static void AWatchAndTheTimelinesSayWhatTheBossIsDoing()
        {
            var fight = new Fight(Encounter.Parse(Ogre));
            ActorId ogre = fight.FindActor("ogre");
            NameId doom = fight.Encounter.Name("doom");
            Check.Equal(3, new Watch(fight.Encounter, "distance(player)").Read(fight).Number);
            Check.Equal(1, new Watch(fight.Encounter, "hp").Read(fight, fight.FindActor("player")).Number);
            Check.Contains("hq", Check.Throws<LoadException>(() => new Watch(fight.Encounter, "ogre.hq")).Message);
            Check.Equal(EventReason.None, fight.Refusal(ogre, doom));
            while (fight.GetActor(ogre).Attack != doom)
                fight.Step();
            Check.Equal(EventReason.Cooldown, fight.Refusal(ogre, doom));
            Check.Equal(4, fight.Timelines(ogre).Single(each => each.Move == doom).Line);
        }

        public static void ACheckAndAProofJudgeTheFile()
        {
            Encounter file = Encounter.Parse(Ogre);
            Check.Equal(4, file.Check().Single(finding => finding.Problem == ProblemKind.Unused).Line);
            var proof = new Proof(file);
            file.Dispose();
            Check.Equal(Verdict.Undecided, proof.Verdict);
            while (proof.Work())
                continue;
            Check.Equal(Verdict.Unfair, proof.Verdict);
            Check.Contains("doom", proof.Summary);
            Assumption lit = proof.Assumptions().Single();
            Check.Equal("actors.ogre.vars.lit 1 True False", $"{lit.Path} {lit.Value} {lit.Condition} {lit.Stated}");
        }

        public static void AProofReportsAFaultAndRefusesAPlayerThatOnlyTheGameCanMove()
        {
            var proof = new Proof(Encounter.Parse(Ogre.Replace("{wait_until: lit}", "{wait: 1 / (hp - 2)}")));
            while (proof.Work())
                continue;
            Check.Equal(12, proof.Findings().Single(finding => finding.Problem == ProblemKind.Fault).Line);
            Encounter hosted = Encounter.Parse(Ogre.Replace("extends: duelist", "role: player, host: [position]"));
            Check.Contains("stand_in", Check.Throws<LoadException>(() => new Proof(hosted)).Message);
        }
    }
}
