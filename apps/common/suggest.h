// Finds what a misspelt word was meant to be: offer every right word, then ask for the advice.
#ifndef TOOLS_SUGGEST_H
#define TOOLS_SUGGEST_H

typedef struct suggestion {
    const char *typed;
    const char *nearest; // NULL while nothing is near enough
    int likeness, offered;
    char *choices;
} suggestion;

suggestion suggest_for(const char *typed);

// The word must last until suggest_finish.
void suggest_offer(suggestion *search, const char *word);

// A new string to end a message with: "; did you mean 'x'?", or else "; the PLURAL are a, b, c", or else "".
char *suggest_finish(suggestion *search, const char *plural);

#endif
