#include "content/name_key.hpp"

#include "core/utf8.hpp"

#include <array>

namespace flakfall {
namespace {

struct Accent {
    char32_t mark;
    std::u32string_view pairs; ///< Each letter that takes the mark, and the letter that they make.
};

/// Unicode's canonical compositions for Latin, modern Greek, Cyrillic and kana.
constexpr std::array accents{
    Accent{0x0300, U"AÀEÈIÌOÒUÙaàeèiìoòuùÜǛüǜNǸnǹЕЀИЍеѐиѝĒḔēḕŌṐōṑWẀwẁÂẦâầĂẰăằÊỀêềÔỒôồƠỜơờƯỪưừYỲyỳ"},
    Accent{0x0301, U"AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzźÜǗüǘGǴgǵÅǺåǻÆǼæǽØǾøǿΑΆΕΈΗΉΙΊ"
                   U"ΟΌΥΎΩΏϊΐαάεέηήιίϋΰοόυύωώϒϓГЃКЌгѓкќÇḈçḉĒḖēḗÏḮïḯKḰkḱMḾmḿÕṌõṍŌṒōṓPṔpṕŨṸũṹWẂwẃÂẤ"
                   U"âấĂẮăắÊẾêếÔỐôốƠỚơớƯỨưứ"},
    Accent{0x0302, U"AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷZẐzẑẠẬạậẸỆẹệỌỘọộ"},
    Accent{0x0303, U"AÃNÑOÕaãnñoõIĨiĩUŨuũVṼvṽÂẪâẫĂẴăẵEẼeẽÊỄêễÔỖôỗƠỠơỡƯỮưữYỸyỹ"},
    Accent{0x0304, U"AĀaāEĒeēIĪiīOŌoōUŪuūÜǕüǖÄǞäǟȦǠȧǡÆǢæǣǪǬǫǭÖȪöȫÕȬõȭȮȰȯȱYȲyȳИӢиӣУӮуӯGḠgḡḶḸḷḹṚṜṛṝ"},
    Accent{0x0306, U"AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭУЎИЙийуўЖӁжӂАӐаӑЕӖеӗȨḜȩḝẠẶạặ"},
    Accent{0x0307, U"CĊcċEĖeėGĠgġIİZŻzżAȦaȧOȮoȯBḂbḃDḊdḋFḞfḟHḢhḣMṀmṁNṄnṅPṖpṗRṘrṙSṠsṡŚṤśṥŠṦšṧṢṨṣṩTṪ"
                   U"tṫWẆwẇXẊxẋYẎyẏſẛ"},
    Accent{0x0308, U"AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸΙΪΥΫιϊυϋϒϔЕЁІЇеёіїАӒаӓӘӚәӛЖӜжӝЗӞзӟИӤиӥОӦоӧӨӪөӫЭӬэӭУӰ"
                   U"уӱЧӴчӵЫӸыӹHḦhḧÕṎõṏŪṺūṻWẄwẅXẌxẍtẗ"},
    Accent{0x0309, U"AẢaảÂẨâẩĂẲăẳEẺeẻÊỂêểIỈiỉOỎoỏÔỔôổƠỞơởUỦuủƯỬưửYỶyỷ"},
    Accent{0x030a, U"AÅaåUŮuůwẘyẙ"},
    Accent{0x030b, U"OŐoőUŰuűУӲуӳ"},
    Accent{0x030c, U"CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzžAǍaǎIǏiǐOǑoǒUǓuǔÜǙüǚGǦgǧKǨkǩƷǮʒǯjǰHȞhȟ"},
    Accent{0x030f, U"AȀaȁEȄeȅIȈiȉOȌoȍRȐrȑUȔuȕѴѶѵѷ"},
    Accent{0x0311, U"AȂaȃEȆeȇIȊiȋOȎoȏRȒrȓUȖuȗ"},
    Accent{0x031b, U"OƠoơUƯuư"},
    Accent{0x0323, U"BḄbḅDḌdḍHḤhḥKḲkḳLḶlḷMṂmṃNṆnṇRṚrṛSṢsṣTṬtṭVṾvṿWẈwẉZẒzẓAẠaạEẸeẹIỊiịOỌoọƠỢơợUỤuụ"
                   U"ƯỰưựYỴyỵ"},
    Accent{0x0324, U"UṲuṳ"},
    Accent{0x0325, U"AḀaḁ"},
    Accent{0x0326, U"SȘsșTȚtț"},
    Accent{0x0327, U"CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţEȨeȩDḐdḑHḨhḩ"},
    Accent{0x0328, U"AĄaąEĘeęIĮiįUŲuųOǪoǫ"},
    Accent{0x032d, U"DḒdḓEḘeḙLḼlḽNṊnṋTṰtṱUṶuṷ"},
    Accent{0x032e, U"HḪhḫ"},
    Accent{0x0330, U"EḚeḛIḬiḭUṴuṵ"},
    Accent{0x0331, U"BḆbḇDḎdḏKḴkḵLḺlḻNṈnṉRṞrṟTṮtṯZẔzẕhẖ"},
    Accent{0x3099, U"かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべ"
                   U"ほぼうゔゝゞカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバ"
                   U"ヒビフブヘベホボウヴワヷヰヸヱヹヲヺヽヾ"},
    Accent{0x309a, U"はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
};

/// The one letter that two make, or 0. A Hangul syllable is a consonant, a vowel and perhaps an
/// ending, and its number follows from theirs.
char32_t joined_letter(char32_t letter, char32_t mark) {
    constexpr char32_t consonants = 19;
    constexpr char32_t vowels = 21;
    constexpr char32_t endings = 28;
    constexpr char32_t first_syllable = 0xac00;
    const char32_t consonant = letter - 0x1100;
    const char32_t syllable = letter - first_syllable;
    if (const char32_t vowel = mark - 0x1161; consonant < consonants && vowel < vowels) {
        return first_syllable + (consonant * vowels + vowel) * endings;
    }
    if (const char32_t ending = mark - 0x11a7;
        syllable < consonants * vowels * endings && syllable % endings == 0 && ending < endings) {
        return letter + ending;
    }
    for (const Accent& accent : accents) {
        for (std::size_t at = 0; accent.mark == mark && at < accent.pairs.size(); at += 2) {
            if (accent.pairs[at] == letter) {
                return accent.pairs[at + 1];
            }
        }
    }
    return 0;
}

} // namespace

std::string name_key(std::string_view name) {
    constexpr char32_t first_mark = 0x300;
    std::u32string letters;
    while (!name.empty()) {
        const char32_t letter = take_letter(name).value_or(0xfffd);
        const bool may_join = !letters.empty() && letter >= first_mark;
        if (const char32_t joined = may_join ? joined_letter(letters.back(), letter) : 0) {
            letters.back() = joined;
        } else {
            letters += letter;
        }
    }
    std::string key;
    for (const char32_t letter : letters) {
        append_letter(key, letter);
    }
    return lower_case(key);
}

} // namespace flakfall
