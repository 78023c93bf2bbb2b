#include "replay/replay_file.hpp"

#include "content/files/text_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace flakfall {
namespace {

using nlohmann::json;

constexpr std::string_view signature = "Flakfall replay\n";
constexpr std::uint64_t replay_format = 1;
constexpr std::uint64_t most_unpacked_mebibytes = 64;
constexpr std::size_t most_text_bytes = most_file_mebibytes << 20;

const Bytef* as_bytes(std::string_view text) {
    return static_cast<const Bytef*>(static_cast<const void*>(text.data()));
}

Bytef* as_room(std::string& text) {
    return static_cast<Bytef*>(static_cast<void*>(text.data()));
}

/// Calls `visit(key, member)` for each member, so that reading and writing cannot disagree.
template <typename AnyNotes, typename Visit>
void for_each_note(AnyNotes& notes, Visit visit) {
    visit("mode", notes.mode);
    visit("difficulty", notes.difficulty);
    visit("mission", notes.mission);
    visit("seed", notes.seed);
    visit("first_wave", notes.first_wave);
    visit("players", notes.players);
    visit("ticks", notes.ticks);
    visit("hash", notes.hash);
    visit("score", notes.score);
    visit("wave", notes.wave);
    visit("id", notes.id);
    visit("began", notes.began);
    visit("scored", notes.scored);
    visit("mods", notes.mods);
    visit("assisted", notes.assisted);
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

void read_notes(std::string_view text, Replay& replay) {
    try {
        const json notes = json::parse(text);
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
    if (text.size() > most_text_bytes) {
        refuse_as_damaged(fmt::format("a text in it is larger than {} MiB", most_file_mebibytes));
    }
    return text;
}

std::string unpack_body(std::string_view bytes) {
    if (!bytes.starts_with(signature.substr(0, bytes.size())) || bytes.empty()) {
        throw ReplayError(
            bytes.empty()
                ? "is empty. Get another copy of it."
                : "is not a Flakfall replay. Give a file that the game or --record wrote.");
    }
    constexpr std::size_t header_size = signature.size() + 12;
    const auto refuse_as_cut_off = [] {
        throw ReplayError("is cut off. Copy or download it again.");
    };
    if (bytes.size() < header_size) {
        refuse_as_cut_off();
    }
    take_bytes(bytes, signature.size());
    if (const std::uint64_t format = take_fixed(bytes, 4); format > replay_format) {
        throw NewerReplay(fmt::format(
            "is in format {}, from a newer Flakfall; this one reads format {}. Update the game.",
            format, replay_format));
    }
    const std::uint64_t packed_size = take_fixed(bytes, 4);
    const std::uint64_t size = take_fixed(bytes, 4);
    if (size > most_unpacked_mebibytes << 20) {
        refuse_as_damaged(
            fmt::format("it claims to hold more than {} MiB", most_unpacked_mebibytes));
    }
    if (bytes.size() < packed_size) {
        refuse_as_cut_off();
    }
    std::string body(size, '\0');
    auto unpacked = static_cast<uLongf>(size);
    if (bytes.size() > packed_size ||
        uncompress(as_room(body), &unpacked, as_bytes(bytes), static_cast<uLong>(bytes.size())) !=
            Z_OK ||
        unpacked != size) {
        refuse_as_damaged("it does not match its checksum");
    }
    return body;
}

} // namespace

std::string pack_replay(const Replay& replay) {
    std::string body;
    const auto put_part = [&](std::string_view part) {
        put_varying(body, part.size());
        body += part;
    };
    put_part(write_notes(replay));
    put_part(replay.inputs);
    put_varying(body, replay.hashes.size());
    for (const std::uint64_t hash : replay.hashes) {
        put_fixed(body, hash, 8);
    }
    std::ranges::for_each(replay.rules, put_part);

    uLongf packed_size = compressBound(static_cast<uLong>(body.size()));
    std::string packed(packed_size, '\0');
    expect(compress(as_room(packed), &packed_size, as_bytes(body),
                    static_cast<uLong>(body.size())) == Z_OK,
           "pack_replay: zlib has no memory");
    std::string bytes{signature};
    put_fixed(bytes, replay_format, 4);
    put_fixed(bytes, packed_size, 4);
    put_fixed(bytes, body.size(), 4);
    return bytes.append(packed, 0, packed_size);
}

Replay unpack_replay(std::string_view bytes) {
    const std::string whole = unpack_body(bytes);
    std::string_view body = whole;
    Replay replay;
    read_notes(take_text(body), replay);
    replay.inputs = take_bytes(body, take_varying(body));
    for (std::uint64_t left = take_varying(body); left > 0; --left) {
        replay.hashes.push_back(take_fixed(body, 8));
    }
    do {
        replay.rules.emplace_back(take_text(body));
    } while (!body.empty() && replay.rules.size() <= replay.commands.size());
    const GameNotes& notes = replay.notes;
    if (!body.empty() || notes.ticks < 0 ||
        notes.ticks / ticks_per_second != std::ssize(replay.hashes) || notes.players < 1 ||
        notes.players > most_players || notes.first_wave < 1 ||
        notes.first_wave > last_starting_wave ||
        !std::ranges::is_sorted(replay.commands, {}, &RecordedCommand::tick)) {
        refuse_as_damaged("its parts do not agree");
    }
    return replay;
}

} // namespace flakfall
