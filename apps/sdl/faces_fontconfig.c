#include "faces.h"

#include "heap.h"

#include <fontconfig/fontconfig.h>

#include <stdbool.h>

static const char *const WANTED[STYLE_COUNT] = {"DejaVu Sans,sans-serif", "DejaVu Sans,sans-serif:bold",
                                                "DejaVu Serif,serif:bold"};

struct faces *faces_open(void) {
    return (struct faces *)FcInitLoadConfigAndFonts();
}

void faces_free(struct faces *faces) {
    if (faces)
        FcConfigDestroy((FcConfig *)faces);
}

// SDL_ttf draws a font of bitmaps, such as colour emoji, at that font's own size, whatever size is asked for.
static bool has_outlines(const FcPattern *font) {
    FcBool outlined = FcFalse;
    return FcPatternGetBool(font, FC_OUTLINE, 0, &outlined) == FcResultMatch && outlined;
}

TTF_Font *faces_find(const struct faces *faces, enum face_style style, uint32_t character) {
    FcPattern *wanted = heap_require(FcNameParse((const FcChar8 *)WANTED[style]));
    FcCharSet *letters = heap_require(FcCharSetCreate());
    FcCharSetAddChar(letters, character);
    FcPatternAddCharSet(wanted, FC_CHARSET, letters);
    FcPatternAddBool(wanted, FC_OUTLINE, FcTrue);
    FcPatternAddBool(wanted, FC_COLOR, FcFalse);
    FcConfigSubstitute((FcConfig *)faces, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch((FcConfig *)faces, wanted, &result);
    FcChar8 *file = NULL;
    int index = 0;
    TTF_Font *face = NULL;
    if (match && has_outlines(match) && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch) {
        FcPatternGetInteger(match, FC_INDEX, 0, &index);
        face = TTF_OpenFontIndex((const char *)file, 12, index);
    }
    FcPatternDestroy(match);
    FcPatternDestroy(wanted);
    FcCharSetDestroy(letters);
    if (face && TTF_GlyphIsProvided32(face, character))
        return face;
    TTF_CloseFont(face);
    return NULL;
}
