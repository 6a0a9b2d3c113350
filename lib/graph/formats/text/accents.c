/* Unicode can write "é" as one character, or as "e" and a combining accent, and a Mac often picks
 * the second. These are its canonical compositions for Latin, Greek, Cyrillic, kana and Hangul. */
#include "graph/formats/text/accents.h"

#include "core/numbers.h"
#include "core/text/utf8.h"

#include <string.h>

/* For each combining mark, pairs of a letter and that letter with the mark. */
static const struct {
    uint32_t mark;
    const char *pairs;
} compositions[] = {
    // clang-format off
    {0x0300, "AÀ EÈ IÌ OÒ UÙ aà eè iì oò uù ÜǛ üǜ NǸ nǹ ЕЀ ИЍ еѐ иѝ ĒḔ ēḕ ŌṐ ōṑ WẀ wẁ ÂẦ âầ "
             "ĂẰ ăằ ÊỀ êề ÔỒ ôồ ƠỜ ơờ ƯỪ ưừ YỲ yỳ"},
    {0x0301, "AÁ EÉ IÍ OÓ UÚ YÝ aá eé ií oó uú yý CĆ cć LĹ lĺ NŃ nń RŔ rŕ SŚ sś ZŹ zź ÜǗ üǘ "
             "GǴ gǵ ÅǺ åǻ ÆǼ æǽ ØǾ øǿ ΑΆ ΕΈ ΗΉ ΙΊ ΟΌ ΥΎ ΩΏ ϊΐ αά εέ ηή ιί ϋΰ οό υύ ωώ ГЃ КЌ "
             "гѓ кќ ÇḈ çḉ ĒḖ ēḗ ÏḮ ïḯ KḰ kḱ MḾ mḿ ÕṌ õṍ ŌṒ ōṓ PṔ pṕ ŨṸ ũṹ WẂ wẃ ÂẤ âấ ĂẮ ăắ "
             "ÊẾ êế ÔỐ ôố ƠỚ ơớ ƯỨ ưứ"},
    {0x0302, "AÂ EÊ IÎ OÔ UÛ aâ eê iî oô uû CĈ cĉ GĜ gĝ HĤ hĥ JĴ jĵ SŜ sŝ WŴ wŵ YŶ yŷ ZẐ zẑ "
             "ẠẬ ạậ ẸỆ ẹệ ỌỘ ọộ"},
    {0x0303, "AÃ NÑ OÕ aã nñ oõ IĨ iĩ UŨ uũ VṼ vṽ ÂẪ âẫ ĂẴ ăẵ EẼ eẽ ÊỄ êễ ÔỖ ôỗ ƠỠ ơỡ ƯỮ ưữ "
             "YỸ yỹ"},
    {0x0304, "AĀ aā EĒ eē IĪ iī OŌ oō UŪ uū ÜǕ üǖ ÄǞ äǟ ȦǠ ȧǡ ÆǢ æǣ ǪǬ ǫǭ ÖȪ öȫ ÕȬ õȭ ȮȰ ȯȱ "
             "YȲ yȳ GḠ gḡ ḶḸ ḷḹ ṚṜ ṛṝ"},
    {0x0306, "AĂ aă EĔ eĕ GĞ gğ IĬ iĭ OŎ oŏ UŬ uŭ УЎ ИЙ ий уў ȨḜ ȩḝ ẠẶ ạặ"},
    {0x0307, "CĊ cċ EĖ eė GĠ gġ Iİ ZŻ zż AȦ aȧ OȮ oȯ BḂ bḃ DḊ dḋ FḞ fḟ HḢ hḣ MṀ mṁ NṄ nṅ PṖ "
             "pṗ RṘ rṙ SṠ sṡ ŚṤ śṥ ŠṦ šṧ ṢṨ ṣṩ TṪ tṫ WẆ wẇ XẊ xẋ YẎ yẏ ſẛ"},
    {0x0308, "AÄ EË IÏ OÖ UÜ aä eë iï oö uü yÿ YŸ ΙΪ ΥΫ ιϊ υϋ ЕЁ ІЇ её ії HḦ hḧ ÕṎ õṏ ŪṺ ūṻ "
             "WẄ wẅ XẌ xẍ tẗ"},
    {0x0309, "AẢ aả ÂẨ âẩ ĂẲ ăẳ EẺ eẻ ÊỂ êể IỈ iỉ OỎ oỏ ÔỔ ôổ ƠỞ ơở UỦ uủ ƯỬ ưử YỶ yỷ"},
    {0x030a, "AÅ aå UŮ uů wẘ yẙ"},
    {0x030b, "OŐ oő UŰ uű"},
    {0x030c, "CČ cč DĎ dď EĚ eě LĽ lľ NŇ nň RŘ rř SŠ sš TŤ tť ZŽ zž AǍ aǎ IǏ iǐ OǑ oǒ UǓ uǔ "
             "ÜǙ üǚ GǦ gǧ KǨ kǩ ƷǮ ʒǯ jǰ HȞ hȟ"},
    {0x030f, "AȀ aȁ EȄ eȅ IȈ iȉ OȌ oȍ RȐ rȑ UȔ uȕ"},
    {0x0311, "AȂ aȃ EȆ eȇ IȊ iȋ OȎ oȏ RȒ rȓ UȖ uȗ"},
    {0x031b, "OƠ oơ UƯ uư"},
    {0x0323, "BḄ bḅ DḌ dḍ HḤ hḥ KḲ kḳ LḶ lḷ MṂ mṃ NṆ nṇ RṚ rṛ SṢ sṣ TṬ tṭ VṾ vṿ WẈ wẉ ZẒ zẓ "
             "AẠ aạ EẸ eẹ IỊ iị OỌ oọ ƠỢ ơợ UỤ uụ ƯỰ ưự YỴ yỵ"},
    {0x0324, "UṲ uṳ"},
    {0x0325, "AḀ aḁ"},
    {0x0326, "SȘ sș TȚ tț"},
    {0x0327, "CÇ cç GĢ gģ KĶ kķ LĻ lļ NŅ nņ RŖ rŗ SŞ sş TŢ tţ EȨ eȩ DḐ dḑ HḨ hḩ"},
    {0x0328, "AĄ aą EĘ eę IĮ iį UŲ uų OǪ oǫ"},
    {0x032d, "DḒ dḓ EḘ eḙ LḼ lḽ NṊ nṋ TṰ tṱ UṶ uṷ"},
    {0x032e, "HḪ hḫ"},
    {0x0330, "EḚ eḛ IḬ iḭ UṴ uṵ"},
    {0x0331, "BḆ bḇ DḎ dḏ KḴ kḵ LḺ lḻ NṈ nṉ RṞ rṟ TṮ tṯ ZẔ zẕ hẖ"},
    {0x3099, "かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つづ てで "
             "とど はば ひび ふぶ へべ ほぼ うゔ ゝゞ カガ キギ クグ ケゲ コゴ サザ "
             "シジ スズ セゼ ソゾ タダ チヂ ツヅ テデ トド ハバ ヒビ フブ ヘベ ホボ "
             "ウヴ ワヷ ヰヸ ヱヹ ヲヺ ヽヾ"},
    {0x309a, "はぱ ひぴ ふぷ へぺ ほぽ ハパ ヒピ フプ ヘペ ホポ"},
    // clang-format on
};

/* A syllable is a leading consonant, a vowel, and perhaps a trailing consonant. */
enum { SYLLABLES = 0xac00, LEADS = 0x1100, VOWELS = 0x1161, TRAILS = 0x11a7 };
enum { LEAD_COUNT = 19, VOWEL_COUNT = 21, TRAIL_COUNT = 28 };

static uint32_t compose_hangul(uint32_t first, uint32_t second)
{
    if (first - LEADS < LEAD_COUNT && second - VOWELS < VOWEL_COUNT)
        return SYLLABLES + ((first - LEADS) * VOWEL_COUNT + second - VOWELS) * TRAIL_COUNT;
    const bool is_open_syllable = first - SYLLABLES < LEAD_COUNT * VOWEL_COUNT * TRAIL_COUNT &&
                                  (first - SYLLABLES) % TRAIL_COUNT == 0;
    return is_open_syllable && second > TRAILS && second < TRAILS + TRAIL_COUNT
               ? first + second - TRAILS
               : 0;
}

static uint32_t look_up(const char *pairs, uint32_t letter)
{
    for (const char *end = pairs + strlen(pairs); pairs < end; pairs += *pairs == ' ') {
        uint32_t plain = 0, accented = 0;
        pairs += cbg_utf8_decode(pairs, (size_t)(end - pairs), &plain);
        pairs += cbg_utf8_decode(pairs, (size_t)(end - pairs), &accented);
        if (plain == letter)
            return accented;
    }
    return 0;
}

uint32_t cbg_graph_compose(uint32_t letter, uint32_t mark)
{
    if (mark < compositions[0].mark)
        return 0;
    for (size_t i = 0; i < CBG_LENGTH(compositions); i++)
        if (compositions[i].mark == mark)
            return look_up(compositions[i].pairs, letter);
    return compose_hangul(letter, mark);
}
