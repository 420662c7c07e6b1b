#include "faces.h"

#include "heap.h"
#include "name_list.h"

#include <stdlib.h>

struct faces {
    name_list folders;
};

// For each style: the one that the archives bring, then those of Windows and of macOS.
static const char *const STYLED[STYLE_COUNT][4] = {
    {"DejaVuSans.ttf", "segoeui.ttf", "tahoma.ttf", "Supplemental/Verdana.ttf"},
    {"DejaVuSans-Bold.ttf", "segoeuib.ttf", "tahomabd.ttf", "Supplemental/Verdana Bold.ttf"},
    {"DejaVuSerif-Bold.ttf", "georgiab.ttf", "tahomabd.ttf", "Supplemental/Georgia Bold.ttf"}};

// For other scripts and for symbols.
static const char *const OTHERS[] = {"YuGothM.ttc",
                                     "msyh.ttc",
                                     "malgun.ttf",
                                     "Nirmala.ttf",
                                     "LeelawUI.ttf",
                                     "seguisym.ttf",
                                     "Supplemental/Arial Unicode.ttf",
                                     "Apple Symbols.ttf",
                                     "opentype/noto/NotoSansCJK-Regular.ttc"};

struct faces *faces_open(void) {
    char *own = SDL_GetBasePath();
    const char *windows = getenv("WINDIR");
    char *folders[] = {heap_format("%s../share/bossfight/fonts", own ? own : ""),
                       heap_format("%s/Fonts", windows ? windows : "/System/Library"), heap_format("/usr/share/fonts")};
    SDL_free(own);
    struct faces *faces = heap_array(1, sizeof *faces);
    faces->folders = (name_list){heap_array(COUNT_OF(folders), sizeof *folders), COUNT_OF(folders)};
    SDL_memcpy(faces->folders.items, folders, sizeof folders);
    return faces;
}

void faces_free(struct faces *faces) {
    if (faces)
        name_list_free(&faces->folders);
    free(faces);
}

static TTF_Font *open_first(const struct faces *faces, const char *const *files, size_t count, uint32_t character) {
    for (size_t i = 0; i < count * faces->folders.count; i++) {
        char *path = heap_format("%s/%s", faces->folders.items[i / count], files[i % count]);
        TTF_Font *face = TTF_OpenFont(path, 12);
        free(path);
        if (face && TTF_GlyphIsProvided32(face, character))
            return face;
        TTF_CloseFont(face);
    }
    return NULL;
}

TTF_Font *faces_find(const struct faces *faces, enum face_style style, uint32_t character) {
    TTF_Font *face = open_first(faces, STYLED[style], COUNT_OF(STYLED[style]), character);
    return face ? face : open_first(faces, OTHERS, COUNT_OF(OTHERS), character);
}
