/* The prompt of `play`, and the two opponents behind it. */
#ifndef PURSUIT_PLAY_H
#define PURSUIT_PLAY_H

#include "question.h"

/* A moment at which the player is to move, or the game is over. */
typedef union {
    cbg_pursuit_position position;
    cbg_pursuit_chase chase;
} moment;

typedef struct opponent {
    const question *asked;
    const void *game;
    const char *prompt;
    const char *help;
    /* Shows the moment, and returns whether the game goes on. */
    bool (*show)(const struct opponent *self, const moment *now);
    void (*hint)(const struct opponent *self, const moment *now);
    /* Plays the player's line and the reply to it, or says why not and returns false. */
    bool (*move)(const struct opponent *self, const char *line, moment *now);
} opponent;

/* Asks for moves until the game is over or the player leaves. */
void play_against(const opponent *self, const moment *start);

void play_against_table(const question *asked, bool as_ghosts);
void play_against_strategy(const question *asked);

#endif
