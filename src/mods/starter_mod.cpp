#include "mods/starter_mod.hpp"

#include "content/files/layer.hpp"
#include "content/value_text.hpp"
#include "core/utf8.hpp"
#include "mods/schema.hpp"
#include "platform/files/files.hpp"

#include <fmt/format.h>

namespace flakfall::mods {
namespace {

constexpr std::string_view starter = R"(#:schema ./flakfall.schema.json
# A Flakfall mod holds only what it changes. Save this file while the game runs, and the change
# shows at once. To try a line, take the # from its start.
format = 1

[mod]                           # for the Mods screen, as is a preview.png beside this file
name = {}    # keep it in every version: updates and other mods go by it
# title = "My mod"
# author = "Me"
# version = "1.0"
# description = "What it changes."

[prefab.missile]
# gravity.speed = 150           # units a second; the field is 1280 x 720
# transform.scale = 2           # twice the size
# trail.color = "#40ff80"
# rotate_to_mouse = {{}}          # watches the pointer

[prefab.blast]
# blast.radius = 90             # units

[mode.siege]
# turrets = 3                   # from the next game

# To change a picture, put one with the same name in sprites/: missile.png, say, pointing up.
# Sounds go in sounds/. `flakfall config` lists everything there is to change, and
# `flakfall pack` makes a zip to share.
)";

} // namespace

std::filesystem::path start_mod(const ModsFolder& mods, const std::filesystem::path& name) {
    std::filesystem::path file =
        mods.create(name / "mod.toml", fmt::format(starter, write_text(to_utf8(name))));
    platform::replace_file(file.parent_path() / schema_file, data_schema());
    for (const MediaKind kind : {MediaKind::image, MediaKind::sound}) {
        std::error_code error;
        std::filesystem::create_directory(file.parent_path() / folder_of(kind), error);
    }
    return file;
}

} // namespace flakfall::mods
