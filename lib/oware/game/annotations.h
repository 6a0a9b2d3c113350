/* The tags of a game's record: the eight that it always has, those that follow from the game, and
 * those that it was given. */
#ifndef CBG_OWARE_ANNOTATIONS_H
#define CBG_OWARE_ANNOTATIONS_H

#include "core/text/scanner.h"
#include "oware/game/game.h"

static inline bool oware_is_letter(char character)
{
    return cbg_to_lower(character) >= 'a' && cbg_to_lower(character) <= 'z';
}

static inline bool oware_fits_tag_name(char character)
{
    return oware_is_letter(character) || cbg_is_digit(character) || character == '_';
}

/* The name of a tag in the record's order, or NULL past the last. */
const char *cbg_oware_tag_at(const cbg_oware_game *game, uint32_t index);

/* The value of a tag, or "". One that follows from the game is spelled in `room`. */
const char *cbg_oware_tag_value(const cbg_oware_game *game, oware_text name,
                                char room[CBG_OWARE_MAX_TEXT]);

#endif
