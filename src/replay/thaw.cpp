#include "replay/thaw.hpp"

#include "content/read/rules.hpp"
#include "content/tree/parse.hpp"

namespace flakfall {

std::shared_ptr<const Content> thaw_rules(const std::shared_ptr<const Source>& source,
                                          Problems& problems) {
    std::optional<Node> tree = parse_toml(source, problems);
    if (!tree) {
        return nullptr;
    }
    const auto content = std::make_shared<Content>();
    const auto rules = std::make_shared<Rules>();
    content->rules = rules;
    content->tree = std::move(*tree);
    const auto inheritance = resolve_extends(content->tree, rule_tables, problems);
    MediaLibrary no_media{{}, problems};
    Reader reader{.root = content->tree,
                  .inheritance = inheritance,
                  .media = no_media,
                  .names = rules->names,
                  .problems = problems,
                  .frozen = true};
    check_top_level(reader, rule_tables);
    read_rules(reader, *rules);
    return problems.errors() == 0 ? content : nullptr;
}

} // namespace flakfall
