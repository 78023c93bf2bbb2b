#include "missions/files/mission_file.hpp"

#include "content/files/text_file.hpp"
#include "content/mod.hpp"
#include "content/tree/parse.hpp"
#include "core/utf8.hpp"
#include "missions/mission_toml.hpp"
#include "platform/files/files.hpp"
#include "text/error.hpp"

#include <optional>
#include <utility>

namespace flakfall::missions {
namespace {

[[noreturn]] void refuse_file(const Problems& problems) {
    throw text::Error(text::Message{"The mission's file has a mistake: {problem}"_t,
                                    {{"problem", problems.sorted().front().in_one_line()}}});
}

} // namespace

MissionFile MissionFile::read(const std::filesystem::path& path) {
    Problems problems;
    const std::shared_ptr<const Source> source = read_text_file({path}, problems);
    std::optional<Node> tree = source ? parse_toml(source, problems) : std::nullopt;
    if (!tree || problems.errors() > 0) {
        refuse_file(problems);
    }
    std::vector<Comment> comments = comments_in(*source, *tree);
    return {path, source->text, std::move(*tree), std::move(comments)};
}

std::shared_ptr<const Content> MissionFile::load(const Content& game) const {
    Problems problems;
    const std::string written = write_missions(tree, comments);
    auto content = load_with(game, OtherMods::kept, mod_from_text(path, written), problems);
    if (!content) {
        // The lines of a fault that is already in the file must be those of the file.
        if (Problems in_file; !text.empty() && !load_with(game, OtherMods::kept,
                                                          mod_from_text(path, text), in_file)) {
            refuse_file(in_file);
        }
        refuse_file(problems);
    }
    return content;
}

bool MissionFile::has_changed_on_disk() const {
    Problems unheard;
    const std::shared_ptr<const Source> source = read_text_file({path}, unheard);
    return source && source->text != text;
}

void MissionFile::save() {
    std::string written = write_missions(tree, comments);
    platform::replace_file(path, written);
    text = std::move(written);
}

} // namespace flakfall::missions
