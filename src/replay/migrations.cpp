#include "replay/migrations.hpp"

#include "replay/bytes.hpp"
#include "replay/rules_change.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace flakfall {
namespace {

std::string with_each_replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

/// Rewrites a flag that was off by default as `write_rules` writes one that is on by default.
void spell_out_if_off(std::string& rules, std::string_view flag) {
    const std::size_t header = ('\n' + rules).find("\n[mode.");
    const std::size_t body = rules.find('\n', header);
    if (body == std::string::npos) {
        return;
    }
    const std::string on = fmt::format("\n{} = true", flag);
    if (const std::size_t at = rules.find(on, body); at != std::string::npos) {
        rules.erase(at, on.size());
    } else if (const std::string off = fmt::format("\n{} = false", flag);
               rules.find(off, body) == std::string::npos) {
        rules.insert(body, off);
    }
}

bool mentions_offers(const std::string& rules) {
    return rules.find("upgrades.") != std::string::npos ||
           rules.find(".upgrades = {}") != std::string::npos;
}

} // namespace

void migrate_from_format_1(Replay& replay) {
    const std::vector<std::string> whole = std::exchange(replay.rules, {replay.rules.front()});
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::size_t> places;
    std::uint64_t in_force = 0;
    std::uint64_t bytes = 0;
    for (RecordedCommand& command : replay.commands) {
        if (command.kind != "reload") {
            continue;
        }
        if (command.number >= whole.size() || bytes > most_change_mebibytes << 20) {
            refuse_as_damaged("its reloads cannot be read");
        }
        const auto [known, is_new] = places.try_emplace({in_force, command.number});
        if (is_new) {
            known->second = place_of_change(
                replay.rules, rules_change(whole[static_cast<std::size_t>(in_force)],
                                           whole[static_cast<std::size_t>(command.number)]));
            bytes += replay.rules[known->second].size();
        }
        in_force = std::exchange(command.number, known->second);
    }
}

void migrate_from_format_2(Replay& part) {
    const bool has_offers = std::ranges::any_of(part.rules, mentions_offers);
    for (std::string& rules : part.rules) {
        rules = with_each_replaced(rules, "upgrades.only_useful = ", "only_useful = ");
        for (const std::string_view flag :
             {"finishes_dives", "arms_placed_turrets", "aims_flights", "stops_when_full",
              "reports_every_strike", "mix_parts"}) {
            spell_out_if_off(rules, flag);
        }
        if (has_offers) {
            spell_out_if_off(rules, "only_useful");
        }
    }
    for (RecordedCommand& command : part.commands) {
        if (command.kind == "edit" && command.field == "only_useful") {
            command.name = "mode";
        }
    }
}

} // namespace flakfall
