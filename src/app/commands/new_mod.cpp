#include "app/commands/commands.hpp"
#include "app/modding/mods_folder.hpp"
#include "content/files/layer.hpp"
#include "core/utf8.hpp"
#include "platform/console.hpp"
#include "platform/paths.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

constexpr std::string_view starter =
    R"(# A Flakfall mod holds only what it changes. Save this file while the game runs, and the change
# shows at once. To try a line, take the # from its start.
format = 1

[prefab.missile]
# gravity.speed = 150           # units a second; the field is 1280 x 720
# transform.scale = 2           # twice the size
# trail.color = "#40ff80"
# rotate_to_mouse = {}          # watches the pointer

[prefab.blast]
# blast.radius = 90             # units

[mode.siege]
# turrets = 3                   # from the next game

# To change a picture, put one with the same name in sprites/: missile.png, say, pointing up.
# Sounds go in sounds/. `flakfall config` lists everything there is to change.
)";

} // namespace

int run_new_mod(const Options& options) {
    const std::filesystem::path name = to_path(options.mod_name);
    if (name.empty() || options.mod_name.find_first_of("/\\:*?\"<>|") != std::string::npos ||
        is_litter(name) || is_paperwork(name)) {
        throw UsageError(fmt::format(
            "\"{}\" cannot be a mod's name. Give a plain name, such as my-mod.", options.mod_name));
    }
    const std::filesystem::path file =
        ModsFolder{user_data_folder()}.create(name / "mod.toml", starter);
    for (const MediaKind kind : {MediaKind::image, MediaKind::sound}) {
        std::filesystem::create_directory(file.parent_path() / folder_of(kind));
    }
    print_output(fmt::format(
        "Wrote {}\nThe game loads it by itself, and shows each change as you save it.\n",
        to_utf8(file)));
    return exit_success;
}

} // namespace flakfall
