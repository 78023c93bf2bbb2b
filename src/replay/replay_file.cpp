#include "replay/replay_file.hpp"

#include "replay/compression.hpp"
#include "replay/migrations.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace flakfall {
namespace {

using nlohmann::json;

constexpr std::uint64_t replay_format = 3;

/// Calls `visit(key, member)` for each member, so that reading and writing cannot disagree.
template <typename AnyNotes, typename Visit>
void for_each_note(AnyNotes& notes, Visit visit) {
    visit("mode", notes.mode);
    visit("difficulty", notes.difficulty);
    visit("mission", notes.mission);
    visit("seed", notes.seed);
    visit("first_wave", notes.first_wave);
    visit("players", notes.players);
    visit("battery", notes.battery);
    visit("alert", notes.alert);
    visit("locked", notes.locked);
    visit("place", notes.place);
    visit("second_battery", notes.second_battery);
    visit("ticks", notes.ticks);
    visit("hash", notes.hash);
    visit("score", notes.score);
    visit("wave", notes.wave);
    visit("id", notes.id);
    visit("began", notes.began);
    visit("scored", notes.scored);
    visit("mods", notes.mods);
    visit("assisted", notes.assisted);
    visit("order", notes.order);
    visit("mod_titles", notes.mod_titles);
    visit("player", notes.player);
}

template <typename Recorded, typename Visit>
void for_each_word(Recorded& command, Visit visit) {
    visit("tick", command.tick);
    visit("kind", command.kind);
    visit("number", command.number);
    visit("name", command.name);
    visit("entry", command.entry);
    visit("field", command.field);
    visit("value", command.value);
}

std::string write_notes(const Replay& replay) {
    json notes{{"commands", json::array()}};
    for_each_note(replay.notes, [&](const char* key, const auto& member) { notes[key] = member; });
    for (const RecordedCommand& command : replay.commands) {
        json& item = notes["commands"].emplace_back();
        for_each_word(command, [&](const char* key, const auto& member) { item[key] = member; });
    }
    return notes.dump(-1, ' ', false, json::error_handler_t::replace);
}

template <typename Member>
void read_member(const json& object, const char* key, Member& member) {
    if (object.at(key).is_number_float()) {
        refuse_as_damaged(fmt::format("its {} is not a whole number", key));
    }
    object.at(key).get_to(member);
}

/// Checks the alert level and the count of locked cards before they are read, as a number too large
/// for an `int` would wrap round.
void check_choices(const json& notes) {
    if (const json& alert = notes.at("alert");
        alert.is_number() && (alert < 0 || alert > highest_alert)) {
        refuse_as_damaged(fmt::format("its alert level is {}, and the levels go from 0 to {}",
                                      alert.dump(), highest_alert));
    }
    if (const std::size_t locked = notes.at("locked").size(); locked > most_locked_cards) {
        refuse_as_damaged(fmt::format("it lists {} locked cards, and a game has {} at most", locked,
                                      most_locked_cards));
    }
}

void read_notes(std::string_view text, Replay& replay) {
    try {
        json notes = json::parse(text);
        // Formats 1 and 2 lack these four keys.
        notes.emplace("player", "");
        notes.emplace("place", "");
        notes.emplace("second_battery", "");
        notes.emplace("mod_titles", json::object());
        // Format 1 lacks these four keys.
        notes.emplace("order", 0);
        notes.emplace("battery", "");
        notes.emplace("alert", 0);
        notes.emplace("locked", json::array());
        check_choices(notes);
        for_each_note(replay.notes,
                      [&](const char* key, auto& member) { read_member(notes, key, member); });
        for (const json& item : notes.at("commands")) {
            for_each_word(replay.commands.emplace_back(),
                          [&](const char* key, auto& member) { read_member(item, key, member); });
        }
    } catch (const json::exception&) {
        refuse_as_damaged("its notes cannot be read");
    }
}

std::string_view take_text(std::string_view& body) {
    const std::string_view text = take_bytes(body, take_varying(body));
    if (text.size() > most_text_mebibytes << 20) {
        refuse_as_damaged(fmt::format("a text in it is larger than {} MiB", most_text_mebibytes));
    }
    return text;
}

struct Body {
    std::uint64_t format = 0;
    std::string bytes;
};

Body unpack_body(std::string_view bytes) {
    if (bytes.empty()) {
        throw ReplayError("is empty. Get another copy of it.",
                          "{file} is empty. Get another copy of it."_t);
    }
    if (!bytes.starts_with(replay_signature.substr(0, bytes.size()))) {
        throw ReplayError("is not a Flakfall replay. Give a file that the game or --record wrote.",
                          "{file} is not a Flakfall replay."_t);
    }
    constexpr std::size_t header_size = replay_signature.size() + 12;
    const auto refuse_as_cut_off = [] {
        throw ReplayError("is cut off. Copy or download it again.",
                          "{file} is cut off. Copy or download it again."_t);
    };
    if (bytes.size() < header_size) {
        refuse_as_cut_off();
    }
    take_bytes(bytes, replay_signature.size());
    const std::uint64_t format = take_fixed(bytes, 4);
    if (format > replay_format) {
        throw NewerReplay(fmt::format("is in format {}, from a newer Flakfall; this one reads "
                                      "format {}. Update the game.",
                                      format, replay_format),
                          "{file} is from a newer Flakfall. Update the game."_t);
    }
    const std::uint64_t packed_size = take_fixed(bytes, 4);
    const std::uint64_t size = take_fixed(bytes, 4);
    if (size > most_body_mebibytes << 20) {
        refuse_as_damaged(fmt::format("it claims to hold more than {} MiB", most_body_mebibytes));
    }
    if (bytes.size() < packed_size) {
        refuse_as_cut_off();
    }
    std::optional<std::string> body = decompressed(bytes, static_cast<std::size_t>(size));
    if (bytes.size() > packed_size || !body || body->size() != size) {
        refuse_as_damaged("it does not match its checksum");
    }
    return {format, std::move(*body)};
}

Replay read_body(std::string_view body) {
    Replay replay;
    read_notes(take_text(body), replay);
    replay.inputs = take_bytes(body, take_varying(body));
    for (std::uint64_t left = take_varying(body); left > 0; --left) {
        replay.hashes.push_back(take_fixed(body, 8));
    }
    while (!body.empty() && replay.rules.size() <= replay.commands.size()) {
        replay.rules.emplace_back(take_text(body));
    }
    if (!body.empty()) {
        refuse_as_damaged("its parts do not agree");
    }
    return replay;
}

/// Whether a replay, or a part that begins at tick `from`, has valid notes and lists that match
/// them.
bool agrees(const Replay& part, std::int64_t from) {
    const GameNotes& notes = part.notes;
    return notes.ticks >= from &&
           notes.ticks / ticks_per_second - from / ticks_per_second == std::ssize(part.hashes) &&
           notes.players >= 1 && notes.players <= most_players && notes.first_wave >= 1 &&
           notes.first_wave <= last_starting_wave &&
           std::ranges::is_sorted(part.commands, {}, &RecordedCommand::tick);
}

bool has_too_many_changes(const Replay& replay) {
    std::uint64_t bytes = 0;
    for (const RecordedCommand& command : replay.commands) {
        if (command.kind == "reload" && command.number < replay.rules.size()) {
            bytes += replay.rules[static_cast<std::size_t>(command.number)].size();
        }
    }
    return bytes > most_change_mebibytes << 20;
}

[[noreturn]] void refuse_as_too_large(std::string_view what, std::uint64_t mebibytes,
                                      std::string_view fix) {
    throw ReplayError(
        fmt::format("is too large: its {} would take more than {} MiB. {}", what, mebibytes, fix),
        "The game is too large to be saved or recorded. Switch some mods off, or play a shorter one."_t);
}

void check_size(const Replay& replay, std::string_view notes, std::string_view body) {
    for (const std::string& text : replay.rules) {
        if (text.size() > most_text_mebibytes << 20) {
            refuse_as_too_large("rules", most_text_mebibytes,
                                "Switch a mod off, or make it smaller.");
        }
    }
    if (notes.size() > most_text_mebibytes << 20) {
        refuse_as_too_large("edits", most_text_mebibytes, "Start a new game.");
    }
    if (has_too_many_changes(replay)) {
        refuse_as_too_large("reloads", most_change_mebibytes, "Start a new game.");
    }
    if (body.size() > most_body_mebibytes << 20) {
        refuse_as_too_large("recording", most_body_mebibytes, "Start a new game.");
    }
}

std::string journal_header(const ReplayEnd& from) {
    std::string bytes;
    put_varying(bytes, static_cast<std::uint64_t>(from.ticks));
    put_fixed(bytes, from.hash, 8);
    put_varying(bytes, from.input_bytes);
    put_varying(bytes, from.rules);
    return bytes;
}

} // namespace

std::string pack_replay(const Replay& replay) {
    std::string body;
    const auto put_part = [&](std::string_view part) {
        put_varying(body, part.size());
        body += part;
    };
    const std::string notes = write_notes(replay);
    put_part(notes);
    put_part(replay.inputs);
    put_varying(body, replay.hashes.size());
    for (const std::uint64_t hash : replay.hashes) {
        put_fixed(body, hash, 8);
    }
    std::ranges::for_each(replay.rules, put_part);
    check_size(replay, notes, body);

    const std::string packed = compressed(body);
    std::string bytes{replay_signature};
    put_fixed(bytes, replay_format, 4);
    put_fixed(bytes, packed.size(), 4);
    put_fixed(bytes, body.size(), 4);
    return bytes + packed;
}

Replay unpack_replay(std::string_view bytes) {
    const Body body = unpack_body(bytes);
    Replay replay = read_body(body.bytes);
    if (replay.rules.empty() || !agrees(replay, 0)) {
        refuse_as_damaged("its parts do not agree");
    }
    if (body.format < 2) {
        migrate_from_format_1(replay);
    }
    if (body.format < 3) {
        migrate_from_format_2(replay);
    }
    if (has_too_many_changes(replay)) {
        refuse_as_damaged(fmt::format("its reloads take more than {} MiB", most_change_mebibytes));
    }
    return replay;
}

std::string journal_entry(const ReplayEnd& from, const Replay& part) {
    std::string bytes;
    for (const std::string& half : {journal_header(from), pack_replay(part)}) {
        put_varying(bytes, half.size());
        bytes += half;
    }
    return bytes;
}

void follow_journal(Replay& replay, std::string_view journal) {
    try {
        while (!journal.empty()) {
            const std::string_view header = take_bytes(journal, take_varying(journal));
            const std::string_view packed = take_bytes(journal, take_varying(journal));
            if (header != journal_header(end_of(replay))) {
                continue;
            }
            const Body body = unpack_body(packed);
            Replay part = read_body(body.bytes);
            if (body.format < 3) {
                migrate_from_format_2(part);
            }
            if (agrees(part, replay.notes.ticks)) {
                join(replay, part);
            }
        }
    } catch (const ReplayError&) {
        return; // A crash while saving leaves half an entry.
    }
}

} // namespace flakfall
