// The bytes are tried as a share code, and as the TOML and the win inside one, with a form feed
// between them. The checksum would stop the fuzzer at the door otherwise. A mission that opens
// must also make a copy that the editor can write and read again.
#include "content/mod.hpp"
#include "missions/files/new_missions.hpp"
#include "missions/mission_toml.hpp"
#include "missions/sharing/shared_mission.hpp"
#include "support/files.hpp"
using namespace flakfall;

namespace {

void try_code(const std::function<std::string()>& make) {
    static const auto game = [] {
        Problems problems;
        return load_content({project_root / "assets"}, {}, problems);
    }();
    try {
        const missions::SharedMission shared = missions::open_code(*game, make());
        const std::string copy =
            missions::write_missions(missions::copy_of(*game, shared, "copy", "Copy"));
        expect(mod_from_text("copy.toml", copy).tree.find("mission") != nullptr,
               "the copy is not TOML");
    } catch (const missions::ShareError&) {
        return;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string bytes{data, size};
    const std::size_t split = std::min(bytes.find('\f'), bytes.size());
    try_code([&] { return "flakfall1:" + bytes; });
    try_code([&] { return missions::write_code({bytes.substr(0, split), bytes.substr(split)}); });
    return 0;
}
