using System;
using System.Linq;
using UnityEditor;
using UnityEditor.Animations;
using UnityEngine;

namespace Bossfight.Editing
{
    /// <summary>Shows a chosen frame of an attack in the Scene view: the actor's pose, and its hitboxes.</summary>
    [CustomEditor(typeof(FightAnimator))]
    internal sealed class FightAnimatorEditor : Editor
    {
        private string attack = "";
        private int frame;
        private Encounter previewed;
        private AttackPreview preview;
        private bool isPosing;

        private FightAnimator Subject => (FightAnimator)target;
        private FightActor Actor => Subject.GetComponent<FightActor>();
        private FightRunner Runner => FightSource.For(Actor, Actor.fight) as FightRunner;

        public override void OnInspectorGUI()
        {
            bool hasChanged = DrawDefaultInspector();
            Encounter file = Runner != null && !Application.isPlaying ? Runner.File : null;
            if (file == null)
            {
                EditorGUILayout.HelpBox("A preview needs a Fight Runner whose file loads, outside play mode.",
                    MessageType.None);
                EndPreview();
                return;
            }
            string[] attacks = file.Keys("attacks").Prepend("(none)").ToArray();
            int index = EditorGUILayout.Popup("Preview", Math.Max(Array.IndexOf(attacks, attack), 0), attacks);
            string chosen = index > 0 ? attacks[index] : "";
            int tick = EditorGUILayout.IntSlider("Frame", frame, 0, Math.Max((preview?.Length ?? 0) - 1, 0));
            if (hasChanged || chosen != attack || tick != frame || file != previewed)
                Show(file, chosen, tick);
        }

        private static AnimationClip ClipOf(Animator animator, string state)
        {
            if (!(animator.runtimeAnimatorController is AnimatorController controller))
                return null;
            return controller.layers.Take(1).SelectMany(layer => layer.stateMachine.states)
                .Where(each => each.state.name == state)
                .Select(each => each.state.motion as AnimationClip).FirstOrDefault();
        }

        private void OnDisable() => EndPreview();

        private void OnSceneGUI()
        {
            if (preview == null || Runner == null)
                return;
            SceneSpace space = Runner.SpaceFor(previewed);
            Vector3 feet = Actor.FeetIn(space);
            preview.Trace(Actor.TurnerIn(space).Facing, (role, a, b) =>
            {
                Handles.color = FightGizmos.ColorOf(role);
                Handles.DrawLine(feet + space.WayToScene(a).ToUnity(), feet + space.WayToScene(b).ToUnity());
            });
        }

        private void Show(Encounter file, string chosen, int tick)
        {
            EndPreview();
            previewed = file;
            attack = chosen;
            frame = tick;
            preview = attack.Length > 0 ? AttackPreview.Play(file, Actor.kind, attack, frame) : null;
            if (preview != null && !Pose(attack))
                Pose("attack");
            SceneView.RepaintAll();
        }

        // Animation mode puts back all that it changes. While the Animation window has it, that keeps it.
        private bool Pose(string what)
        {
            FightAnimator.Clip entry = Subject.ClipFor(what);
            Animator animator = Subject.Source;
            AnimationClip clip = animator != null ? ClipOf(animator, entry.state) : null;
            if (clip == null || AnimationMode.InAnimationMode())
                return false;
            isPosing = true;
            AnimationMode.StartAnimationMode();
            AnimationMode.BeginSampling();
            AnimationMode.SampleAnimationClip(animator.gameObject, clip,
                clip.length * ClipTiming.ShareOf(preview.Actor, 0, entry.active.x, entry.active.y));
            AnimationMode.EndSampling();
            return true;
        }

        private void EndPreview()
        {
            if (isPosing)
                AnimationMode.StopAnimationMode();
            isPosing = false;
            preview = null;
            previewed = null;
        }
    }
}
