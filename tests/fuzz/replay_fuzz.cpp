// The bytes are tried as a file, as the body of one, and as the notes, the rules and the inputs
// of a body, with a form feed between them. The checksum would stop the fuzzer at the door
// otherwise.
#include "replay/playback.hpp"
#include "replay/replay_file.hpp"

#include <zlib.h>
using namespace flakfall;

namespace {

void try_file(std::string_view bytes) {
    try {
        Playback playback{unpack_replay(bytes)};
        while (!playback.at_end() && playback.world().entities.size() < 1000) {
            playback.advance();
        }
        expect(unpack_replay(pack_replay(playback.so_far())).notes.ticks == playback.world().tick,
               "it does not read back");
    } catch (const ReplayError&) {
        return;
    }
}

void try_body(std::string_view body) {
    std::vector<Bytef> packed(compressBound(body.size()));
    uLongf size = packed.size();
    compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(body.data()), body.size(), 0);
    std::string file = "Flakfall replay\n";
    for (const std::size_t number : {std::size_t{1}, size, body.size()}) {
        put_fixed(file, number, 4);
    }
    try_file(file.append(packed.begin(), packed.begin() + static_cast<std::ptrdiff_t>(size)));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    std::string_view bytes{data, size};
    try_file(bytes);
    try_body(bytes);
    std::array<std::string_view, 3> parts;
    for (std::string_view& part : parts) {
        part = bytes.substr(0, bytes.find('\f'));
        bytes.remove_prefix(std::min(part.size() + 1, bytes.size()));
    }
    std::string body;
    for (const std::string_view part : {parts[0], parts[2], std::string_view{}, parts[1]}) {
        put_varying(body, part.size());
        body += part;
    }
    try_body(body);
    return 0;
}
