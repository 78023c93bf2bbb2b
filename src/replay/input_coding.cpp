#include "replay/input_coding.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace flakfall {
namespace {

// A tick begins with a byte that holds these four flags for each player. The data that the flags
// announce follows, player by player.
constexpr unsigned moved_bit = 1; // Announces the aim's change in whole units, across and down.
constexpr unsigned fine_bit = 2;  // Announces one byte with the aim's sixteenths of a unit.
constexpr unsigned best_bit = 4;  // The best turret fires. No data follows.
constexpr unsigned other_bit = 8; // Announces the buttons and the pick.

// The buttons are one number: a bit for each turret, and above those these two bits.
constexpr std::uint64_t hold_changed_bit = std::uint64_t{1} << 32;
constexpr std::uint64_t special_bit = std::uint64_t{1} << 33;

// A pick is one byte: its kind's first code, and one more for each number after the first. Stored
// replays hold these values, so they must never change.
constexpr std::array<std::pair<Pick, int>, 12> first_codes{{{{}, 0},
                                                            {{Pick::Kind::take, 1}, 1},
                                                            {{Pick::Kind::purchase, 1}, 20},
                                                            {{Pick::Kind::reserve, 1}, 40},
                                                            {{Pick::Kind::banish, 1}, 60},
                                                            {{Pick::Kind::sell, 1}, 80},
                                                            {{Pick::Kind::improve, 1}, 100},
                                                            {{Pick::Kind::attack, 1}, 120},
                                                            {{Pick::Kind::reroll}, 200},
                                                            {{Pick::Kind::buy, 1}, 201},
                                                            {{Pick::Kind::travel, 1}, 240},
                                                            {{Pick::Kind::decline}, 255}}};

int pick_code(Pick pick) {
    const auto& [first, code] = *std::ranges::find(
        first_codes, pick.kind, [](const auto& entry) { return entry.first.kind; });
    return code + pick.number - first.number;
}

Pick pick_from_code(int code) {
    const auto& [first, first_code] =
        *(std::ranges::upper_bound(first_codes, code, {}, &std::pair<Pick, int>::second) - 1);
    return {first.kind, first.number + code - first_code};
}

void put_signed(std::string& bytes, std::int64_t number) {
    put_varying(bytes, static_cast<std::uint64_t>(number < 0 ? -2 * number - 1 : 2 * number));
}

/// Reads one coordinate of the aim, without its sixteenths. The sum wraps round, so that damaged
/// bytes cannot overflow it.
std::int32_t take_axis(std::string_view& bytes, std::int32_t last, bool moved) {
    const auto coded = static_cast<std::uint32_t>(moved ? take_varying(bytes) : 0);
    const std::uint32_t change = (coded & 1) != 0 ? ~(coded >> 1) : coded >> 1;
    return static_cast<std::int32_t>((static_cast<std::uint32_t>(last >> 4) + change) << 4);
}

} // namespace

void put_input(std::string& bytes, const Input& last, const Input& input) {
    const std::size_t head = bytes.size();
    bytes += '\0';
    unsigned bits = 0;
    for (std::size_t player = 0; player < most_players; ++player) {
        const PlayerInput& now = input.players[player];
        const std::int64_t across = (now.aim_x >> 4) - (last.players[player].aim_x >> 4);
        const std::int64_t down = (now.aim_y >> 4) - (last.players[player].aim_y >> 4);
        const auto fine = static_cast<unsigned>((now.aim_x & 15) | (now.aim_y & 15) << 4);
        unsigned own = now.best_turret ? best_bit : 0;
        if (across != 0 || down != 0) {
            own |= moved_bit;
            put_signed(bytes, across);
            put_signed(bytes, down);
        }
        if (fine != 0) {
            own |= fine_bit;
            put_fixed(bytes, fine, 1);
        }
        const std::uint64_t buttons =
            now.turrets | (now.held != last.players[player].held ? hold_changed_bit : 0) |
            (now.special ? special_bit : 0);
        if (buttons != 0 || now.pick.kind != Pick::Kind::none) {
            own |= other_bit;
            put_varying(bytes, buttons);
            put_fixed(bytes, static_cast<std::uint64_t>(pick_code(now.pick)), 1);
        }
        bits |= own << (4 * player);
    }
    bytes[head] = static_cast<char>(bits);
}

Input take_input(std::string_view& bytes, const Input& last) {
    Input input;
    const std::uint64_t bits = take_fixed(bytes, 1);
    for (std::size_t player = 0; player < most_players; ++player) {
        const auto has = [&](unsigned bit) { return (bits >> (4 * player) & bit) != 0; };
        PlayerInput& now = input.players[player];
        now.aim_x = take_axis(bytes, last.players[player].aim_x, has(moved_bit));
        now.aim_y = take_axis(bytes, last.players[player].aim_y, has(moved_bit));
        const auto fine = static_cast<std::int32_t>(has(fine_bit) ? take_fixed(bytes, 1) : 0);
        now.aim_x |= fine & 15;
        now.aim_y |= fine >> 4;
        now.best_turret = has(best_bit);
        const std::uint64_t buttons = has(other_bit) ? take_varying(bytes) : 0;
        now.pick = has(other_bit) ? pick_from_code(static_cast<int>(take_fixed(bytes, 1))) : Pick{};
        now.turrets = static_cast<std::uint32_t>(buttons);
        now.held = last.players[player].held != ((buttons & hold_changed_bit) != 0);
        now.special = (buttons & special_bit) != 0;
    }
    return input;
}

} // namespace flakfall
