#include "content/problem_notice.hpp"

namespace flakfall {

text::Message notice_of(const Problem& warning, std::string_view mods_folder) {
    if (warning.diagnosis.kind == Diagnosis::Kind::skipped_mod) {
        return {"{mod} is skipped: the Mods screen says why."_t,
                {{"mod", excerpt(warning.diagnosis.subject)}}};
    }
    const std::string line = warning.in_one_line();
    return text::verbatim(!mods_folder.empty() && line.starts_with(mods_folder)
                              ? line.substr(mods_folder.size() + 1)
                              : line);
}

} // namespace flakfall
