#include "replay/read_rules.hpp"

#include "content/read/rules.hpp"
#include "content/tree/parse.hpp"

namespace flakfall {

std::shared_ptr<const Content> read_rules(const std::shared_ptr<const Source>& source,
                                          Problems& problems) {
    std::optional<Node> parsed = parse_toml(source, problems);
    if (!parsed) {
        return nullptr;
    }
    const auto content = std::make_shared<Content>();
    const auto rules = std::make_shared<Rules>();
    content->rules = rules;
    const auto tree = std::make_shared<Node>(std::move(*parsed));
    content->tree = tree;
    const auto inheritance = resolve_extends(*tree, rule_tables, problems);
    MediaLibrary no_media{{}, problems};
    Reader reader{.root = *tree,
                  .inheritance = inheritance,
                  .media = no_media,
                  .names = rules->names,
                  .problems = problems,
                  .from_replay = true};
    check_top_level(reader, rule_tables);
    read_rule_tables(reader, *rules);
    return problems.errors() == 0 ? content : nullptr;
}

} // namespace flakfall
