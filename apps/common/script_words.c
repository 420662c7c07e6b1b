// Cuts a line of a script into words.
#include "script_private.h"
#include "text.h"

// Invisible spaces come with text that is pasted from a web page or joined from several files.
static bool is_space(uint32_t character) {
    static const uint32_t spaces[] = {' ', '\t', '\f', 0xA0, 0x2007, 0x2009, 0x200B, 0x202F, 0x3000, 0xFEFF};
    for (size_t i = 0; i < COUNT_OF(spaces); i++)
        if (character == spaces[i])
            return true;
    return false;
}

// Word processors replace plain quotes with curly ones, which differ by language.
static bool is_quote(uint32_t character) {
    return character == '"' || character == '\'' || (character >= 0x2018 && character <= 0x201F);
}

static bool closes(uint32_t opening, uint32_t character) {
    return opening < 0x80 ? character == opening : character >= 0x80 && is_quote(character);
}

static void note_text_error(line_words *words, int32_t column, const char *text_error) {
    if (!words->text_error) {
        words->text_error = text_error;
        words->text_error_column = column;
    }
}

static void check_character(line_words *words, int32_t column, uint32_t character, ptrdiff_t size) {
    if (character == REPLACEMENT_CHARACTER && size == 1)
        note_text_error(words, column, "this is not UTF-8, but perhaps Windows-1252; save the script as UTF-8");
    else if (text_is_control(character) && !is_space(character))
        note_text_error(words, column,
                        "a control character, perhaps of a colour code, stands here; a script is plain text");
}

line_words script_split(char *line) {
    line_words words = {0};
    bool in_word = false;
    uint32_t quote = 0;
    int32_t start_column = 1;
    int32_t end_column = 1;
    const char *next = line;
    for (int32_t column = 1; *next && (quote || *next != '#'); column++) {
        char *here = line + (next - line);
        uint32_t character = text_next(&next);
        check_character(&words, column, character, next - here);
        if (quote ? closes(quote, character) : is_space(character)) {
            end_column = quote ? column + 1 : end_column;
            *here = '\0';
            in_word = false;
            quote = 0;
            continue;
        }
        end_column = column + 1;
        if (in_word)
            continue;
        in_word = true;
        start_column = column;
        quote = is_quote(character) ? character : 0;
        if (words.count < COUNT_OF(words.items))
            words.items[words.count++] = (script_word){quote ? next : here, column};
    }
    line[next - line] = '\0';
    if (quote)
        note_text_error(&words, start_column, "this quotation mark is never closed");
    for (size_t i = 0; i < words.count; i++)
        if (!*words.items[i].text)
            note_text_error(&words, words.items[i].column, "there is nothing between these quotation marks");
    for (size_t i = words.count; i < COUNT_OF(words.items); i++)
        words.items[i] = (script_word){"", end_column};
    return words;
}
