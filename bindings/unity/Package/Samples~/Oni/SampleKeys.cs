using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

// Reads the keyboard through whichever input handling the project has active.
public static class SampleKeys
{
#if ENABLE_INPUT_SYSTEM
    public static float Right => Held(Key.RightArrow) - Held(Key.LeftArrow);
    public static float Forward => Held(Key.UpArrow) - Held(Key.DownArrow);
    public static bool Strike => Pressed(Key.J);
    public static bool Deflect => Pressed(Key.K);
    public static bool Again => Pressed(Key.R);

    private static float Held(Key key) => Keyboard.current != null && Keyboard.current[key].isPressed ? 1 : 0;

    private static bool Pressed(Key key) => Keyboard.current != null && Keyboard.current[key].wasPressedThisFrame;
#else
    public static float Right => Input.GetAxisRaw("Horizontal");
    public static float Forward => Input.GetAxisRaw("Vertical");
    public static bool Strike => Input.GetKeyDown(KeyCode.J);
    public static bool Deflect => Input.GetKeyDown(KeyCode.K);
    public static bool Again => Input.GetKeyDown(KeyCode.R);
#endif
}
