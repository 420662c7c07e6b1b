// The gamepad: the first one that is plugged in.
#include "input.h"

static const float DEAD_ZONE = 0.25F;
static const float MENU_PUSH = 0.5F;

// An action gets the button that goes with its key, or else the first that is left.
static const struct {
    const char *name;
    SDL_GameControllerButton button;
    uint32_t key;
} BUTTONS[] = {
    {"X", SDL_CONTROLLER_BUTTON_X, 'j'},           {"RB", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 'k'},
    {"B", SDL_CONTROLLER_BUTTON_B, 'l'},           {"Y", SDL_CONTROLLER_BUTTON_Y, 'u'},
    {"A", SDL_CONTROLLER_BUTTON_A, ' '},           {"LB", SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 'i'},
    {"RS", SDL_CONTROLLER_BUTTON_RIGHTSTICK, 'o'}, {"LS", SDL_CONTROLLER_BUTTON_LEFTSTICK, '1'},
};

enum { BUTTON_COUNT = sizeof BUTTONS / sizeof *BUTTONS };

void pad_name_buttons(struct screen *screen) {
    bool taken[BUTTON_COUNT] = {false};
    for (int action = 0; action < MOST_ACTIONS; action++)
        screen->buttons[action] = NULL;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        int action = keys_find_character(&screen->keys, BUTTONS[i].key);
        taken[i] = action >= 0;
        if (taken[i])
            screen->buttons[action] = BUTTONS[i].name;
    }
    for (int i = 0, action = 0; i < BUTTON_COUNT; i++) {
        while (action < screen->keys.count && screen->buttons[action])
            action++;
        if (!taken[i] && action < screen->keys.count)
            screen->buttons[action] = BUTTONS[i].name;
    }
}

static int action_of(const struct screen *screen, int button) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        for (int action = 0; action < screen->keys.count && BUTTONS[i].button == button; action++)
            if (screen->buttons[action] == BUTTONS[i].name)
                return action;
    return -1;
}

static void tell(struct app *app, const char *notice) {
    if (app->session)
        session_tell(app->session, phrase_format("%s", notice));
}

static void open_first(struct input *input, struct app *app) {
    for (int i = 0; i < SDL_NumJoysticks() && !input->pad; i++) {
        input->pad = SDL_IsGameController(i) ? SDL_GameControllerOpen(i) : NULL;
        if (input->pad)
            tell(app, "The gamepad is ready.");
    }
}

static float pad_axis(SDL_GameController *pad, SDL_GameControllerAxis axis, SDL_GameControllerButton less,
                      SDL_GameControllerButton more) {
    float tilt = (float)SDL_GameControllerGetAxis(pad, axis) / SDL_JOYSTICK_AXIS_MAX;
    return tilt + (float)(SDL_GameControllerGetButton(pad, more) - SDL_GameControllerGetButton(pad, less));
}

static void read_stick(struct input *input, struct app *app) {
    struct point tilt = {pad_axis(input->pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
                         -pad_axis(input->pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_BUTTON_DPAD_UP,
                                   SDL_CONTROLLER_BUTTON_DPAD_DOWN)};
    float length = hypotf(tilt.x, tilt.y);
    float scale = clamp01((length - DEAD_ZONE) / (0.9F - DEAD_ZONE)) / greater(length, DEAD_ZONE);
    input->stick = (struct point){tilt.x * scale, tilt.y * scale};
    int push = (input->stick.y > MENU_PUSH) - (input->stick.y < -MENU_PUSH);
    if (push != 0 && push != input->menu_push && app->screen.in_menu)
        input_press_key(input, app, push > 0 ? SDLK_UP : SDLK_DOWN);
    input->menu_push = push;
}

static void press_button(struct input *input, struct app *app, int button, double time) {
    struct screen *screen = &app->screen;
    screen->on_pad = true;
    if (screen->leaving) {
        input_press_key(input, app, button == SDL_CONTROLLER_BUTTON_A ? SDLK_RETURN : SDLK_ESCAPE);
        return;
    }
    if (screen->in_menu || screen->page != PAGE_NONE) {
        if (button == SDL_CONTROLLER_BUTTON_A || button == SDL_CONTROLLER_BUTTON_START)
            input_press_key(input, app, SDLK_RETURN);
        return;
    }
    bool closing = feedback_is_closing(&app->session->feedback, &app->session->scene);
    if (!screen->started)
        screen->started = true;
    else if (button == SDL_CONTROLLER_BUTTON_BACK)
        input_press_key(input, app, app->session->paused && !closing ? BUTTON_QUIT : BUTTON_RETRY);
    else if (button == SDL_CONTROLLER_BUTTON_START)
        input_press_key(input, app, closing ? BUTTON_QUIT : BUTTON_PAUSE);
    else if (button != SDL_CONTROLLER_BUTTON_A || !session_take_offer(app->session))
        input_act(input, app, action_of(screen, button), true, time);
}

static void unplug(struct input *input, struct app *app) {
    input_free(input);
    input_interrupt(input, app);
    app->screen.on_pad = false;
    tell(app, "The gamepad was unplugged. Plug it in again, or use the keyboard.");
    open_first(input, app);
}

void pad_take(struct input *input, struct app *app, const SDL_Event *event, double time) {
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        open_first(input, app);
    if (!input->pad)
        return;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED && !SDL_GameControllerGetAttached(input->pad)) {
        unplug(input, app);
        return;
    }
    if (event->type == SDL_CONTROLLERBUTTONDOWN)
        press_button(input, app, event->cbutton.button, time);
    if (event->type == SDL_CONTROLLERBUTTONUP)
        input_act(input, app, action_of(&app->screen, event->cbutton.button), false, time);
    if (event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP)
        read_stick(input, app);
}
