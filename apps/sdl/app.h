// The arena as a whole: a session, what is shown of it, and a picture. It knows no window and no clock.
#ifndef ARENA_APP_H
#define ARENA_APP_H

#include "screen.h"
#include "settings.h"
#include "stage.h"

struct app {
    const struct settings *settings;
    struct session *session; // NULL only in the menu
    bf_encounter *encounter; // that a local session began with, if the app loaded it
    char *path;              // of that encounter
    const char *record;      // where this session is written when it ends, or NULL
    char *errors;

    struct screen screen;
    struct view view;
    struct theme theme, leaving; // of this section, and of the last
    const char *section;         // that `theme` is for
    float left;                  // how far `leaving` has faded, from 0 to 1
    struct art art;
    struct letters letters;
    struct backdrop backdrop;
    struct picture picture;
    struct font *font;

    int era;                     // the session's, as the keys and the camera know it
    const bf_encounter *dressed; // the encounter and the attempt that `art` was read for
    int dressed_attempt;
    int most_scroll; // of the open page
    int64_t heard;   // the journal's `entry_end`, as far as sounds and the log have come
    double now;
    float rewound; // ticks still to rewind
    bool calm, muted, rewinding, scrubbing, quit;
    int status; // to exit with
};

// The picture has the settings' size. Free it with app_free. NULL, after saying so, if the machine has no font.
struct app *app_create(const struct settings *settings);

// Ends the session, writes its recording, and returns the exit status.
int app_free(struct app *app);

// Opens an arena or a replay. If it cannot, it returns false, says why in `errors`, and leaves all else as it was.
bool app_open(struct app *app, const char *name);

// Shows any session, such as one with a source of the caller's own, and takes it over.
void app_show(struct app *app, struct session *session);

// Shows the menu, with a preview of that arena.
void app_choose(struct app *app, int index);

// Runs the ticks that are due at `now`, in seconds, and moves the camera.
void app_advance(struct app *app, double now);

// The next entry of the journal that it has not given before, or NULL.
const struct entry *app_next_entry(struct app *app);

void app_draw(struct app *app);

// Pixels for one point.
float app_unit(const struct app *app);

// The whole picture, in points.
struct box app_layout(const struct app *app);

#endif
