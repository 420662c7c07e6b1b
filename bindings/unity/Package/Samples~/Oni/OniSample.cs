using Bossfight;
using UnityEngine;

// Walk with the arrow keys, deflect with K as the flash ends, strike with J, and start again with R.
[RequireComponent(typeof(FightRunner), typeof(CombatOverlay))]
public class OniSample : MonoBehaviour
{
    private FightRunner fight;

    private void Start()
    {
        fight = GetComponent<FightRunner>();
        fight.Events.Hit += hit => Debug.Log($"{hit.Attack}: {hit.Outcome}");
        fight.Events.TelegraphStarted += sign => Paint(sign.Actor, sign.Signal == "hazard" ? Color.red : Color.yellow);
        fight.Events.TelegraphEnded += sign => Paint(sign.Actor, Color.gray);
        Camera.main.transform.SetPositionAndRotation(new Vector3(0, 12, -22), Quaternion.Euler(30, 0, 0));
    }

    private void Update()
    {
        fight.Move(SampleKeys.Right, SampleKeys.Forward);
        if (SampleKeys.Strike) fight.Press("strike");
        if (SampleKeys.Deflect) fight.Press("deflect");
        if (SampleKeys.Again) fight.Restart();
    }

    private void Paint(ActorId who, Color color) => fight.ActorOf(who).GetComponent<Renderer>().material.color = color;
}
