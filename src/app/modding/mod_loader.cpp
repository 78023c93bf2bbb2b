#include "app/modding/mod_loader.hpp"

#include "content/overruling.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>

#include <deque>

namespace flakfall {
namespace {

/// One of the player's mods.
struct Candidate {
    Mod mod;
    ListedMod listed;
    bool is_given = false; ///< By `--mod` too, which then decides.
};

bool is_in_mod(const Problem& problem, const Mod& mod) {
    const std::filesystem::path file =
        to_path(problem.place.source ? problem.place.source->name : "");
    return std::mismatch(mod.path.begin(), mod.path.end(), file.begin(), file.end()).first ==
           mod.path.end();
}

std::vector<Problem> problems_in(const Mod& mod, const Problems& problems) {
    std::vector<Problem> own = problems.sorted();
    std::erase_if(own, [&](const Problem& problem) { return !is_in_mod(problem, mod); });
    return own;
}

bool has_errors_in(const Mod& mod, const Problems& problems) {
    return std::ranges::count(problems_in(mod, problems), Severity::error, &Problem::severity) > 0;
}

/// Something that `other` adds to the game and that one of the problems names, such as
/// `prefab.dragon`.
std::optional<std::string> named_addition(const Mod& other, const std::vector<Problem>& problems,
                                          const Mod& mod, const Content& content) {
    const auto is_named = [&](const std::string& words) {
        return std::ranges::any_of(problems, [&](const Problem& problem) {
            return problem.what.find(words) != std::string::npos;
        });
    };
    for (const auto& [table, definitions] : other.tree.children) {
        for (const auto& [name, definition] : definitions.children) {
            const Words path{table, name};
            const bool is_missed =
                content.tree->find(path) == nullptr &&
                (mod.tree.find(path) != nullptr || is_named(fmt::format("named \"{}\"", name)));
            if (is_missed || is_named(definition.path + " is new")) {
                return definition.path;
            }
        }
    }
    for (const MediaEntry& entry : other.files.media) {
        if (is_named(fmt::format("no {} named \"{}\"", word_for(entry.kind), entry.name))) {
            return fmt::format("{}/{}", folder_of(entry.kind), entry.name);
        }
    }
    return std::nullopt;
}

class ModLoader {
public:
    ModLoader(const DataSources& sources, const MediaCheck& check)
        : sources_(sources), check_(check) {
        for (const std::filesystem::path& path : sources.mods) {
            given_.push_back(read_mod(path, sources.clock));
        }
    }

    void add(const std::filesystem::path& path, bool is_on) {
        const bool is_given = std::ranges::any_of(sources_.mods, [&](const auto& given) {
            std::error_code error;
            return std::filesystem::equivalent(path, given, error);
        });
        own_.push_back(
            {read_mod(path, sources_.clock),
             {to_utf8(path.filename()), is_on || is_given ? ModState::loaded : ModState::off},
             is_given});
    }

    LoadedMods load() {
        pass_over_unpacked_zips();
        LoadedMods result;
        do {
            skip_the_unloadable();
            result.problems = {};
            result.content = load_content(sources_, chosen(), check_, result.problems);
        } while (!result.content && skip_culprit(result.problems));

        for (Candidate& one : own_) {
            if (one.listed.state == ModState::loaded) {
                one.listed.problems = problems_in(one.mod, result.problems);
            }
            if (result.content) {
                explain_by_absent_mods(one, result);
            }
            describe(one);
        }
        note_disputes();
        add_previews(result);
        for (Candidate& one : own_) {
            result.listed.push_back(std::move(one.listed));
        }
        return result;
    }

private:
    /// Those to load, as it would be with the switch of each of `turned` the other way.
    Mods chosen(std::initializer_list<const Candidate*> turned = {}) const {
        Mods mods;
        for (const Candidate& one : own_) {
            if (!one.is_given &&
                (one.listed.state == ModState::loaded) != (std::ranges::count(turned, &one) > 0)) {
                mods.push_back(&one.mod);
            }
        }
        for (const Mod& mod : given_) {
            mods.push_back(&mod);
        }
        return mods;
    }

    bool loads(const Mods& mods) const {
        Problems unheard;
        return load_content(sources_, mods, check_, unheard) != nullptr;
    }

    static bool may_be_skipped(const Candidate& one) {
        return one.listed.state == ModState::loaded && !one.is_given;
    }

    static void skip(Candidate& one, std::vector<Problem> why) {
        one.listed.state = ModState::skipped;
        one.listed.problems = std::move(why);
    }

    void pass_over_unpacked_zips() {
        for (Candidate& zip : own_) {
            const auto is_its_folder = [&](const Candidate& other) {
                return !other.mod.files.folders.empty() &&
                       (lower_case(zip.mod.name()) == lower_case(other.listed.name) ||
                        zip.mod.files.wrapper == other.listed.name);
            };
            if (is_zip(zip.mod.path) && !zip.is_given && std::ranges::any_of(own_, is_its_folder)) {
                zip.listed.state = ModState::unpacked;
            }
        }
    }

    /// Those whose files cannot be read, and then those that require one that is not loaded.
    void skip_the_unloadable() {
        for (Candidate& one : own_) {
            if (may_be_skipped(one) && one.mod.problems.errors() > 0) {
                skip(one, one.mod.problems.sorted());
            }
        }
        const auto lacks_one = [this](const Candidate& one) {
            return may_be_skipped(one) && !unmet_requirement(one.mod, chosen()).empty();
        };
        for (auto one = std::ranges::find_if(own_, lacks_one); one != own_.end();
             one = std::ranges::find_if(own_, lacks_one)) {
            const std::string_view need = unmet_requirement(one->mod, chosen());
            const auto other = std::ranges::find_if(own_, [&](const Candidate& it) {
                return it.listed.state != ModState::unpacked && it.mod.answers_to(need);
            });
            skip(*one,
                 {other == own_.end()
                      ? Problem{one->mod.needs_place,
                                fmt::format("it requires the mod \"{}\", which you do not have",
                                            excerpt(need)),
                                "Add that mod too."}
                      : about_absent(*other, one->mod.needs_place, "it requires")});
        }
    }

    static Problem about_absent(const Candidate& absent, const Place& place,
                                std::string_view relation) {
        const bool is_off = absent.listed.state == ModState::off;
        return {place,
                fmt::format("{} the mod \"{}\", which is {}", relation, excerpt(absent.mod.title()),
                            is_off ? "switched off" : "skipped"),
                is_off ? "Switch that mod on." : "Mend that mod."};
    }

    /// The first mod that has an error, or else the first that causes one elsewhere.
    bool skip_culprit(const Problems& problems) {
        for (const Mod* mod : with_requirements_first(chosen())) {
            for (Candidate& one : own_) {
                if (&one.mod == mod && has_errors_in(*mod, problems)) {
                    skip(one, problems_in(*mod, problems));
                    return true;
                }
            }
        }
        Mods only_given = chosen();
        only_given.erase(only_given.begin(), only_given.end() - std::ssize(given_));
        if (std::ranges::none_of(own_, may_be_skipped) || !loads(only_given)) {
            return false;
        }
        Mods so_far = only_given;
        for (Candidate& one : own_) {
            if (may_be_skipped(one)) {
                so_far.insert(so_far.end() - std::ssize(given_), &one.mod);
                if (Problems found; !load_content(sources_, so_far, check_, found) &&
                                    !has_errors_in(one.mod, found)) {
                    skip(one, found.sorted());
                    return true;
                }
            }
        }
        return false;
    }

    /// A mod that builds on another without requiring it has errors that do not name the cause.
    void explain_by_absent_mods(Candidate& one, LoadedMods& result) const {
        const bool is_skipped = one.listed.state == ModState::skipped;
        if (one.listed.problems.empty() || one.mod.problems.errors() > 0) {
            return;
        }
        for (const Candidate& other : own_) {
            const bool is_absent =
                other.listed.state == ModState::off || other.listed.state == ModState::skipped;
            const auto thing =
                is_absent && &other != &one
                    ? named_addition(other.mod, one.listed.problems, one.mod, *result.content)
                    : std::nullopt;
            if (!thing) {
                continue;
            }
            Problem cause = about_absent(other, one.listed.problems.front().place,
                                         fmt::format("it builds on {} of", excerpt(*thing)));
            if (!is_skipped) {
                result.problems.warning(cause.place, cause.what, cause.fix);
                cause.severity = Severity::warning;
                one.listed.problems.insert(one.listed.problems.begin(), cause);
                return;
            }
            if (Problems with_it; load_content(sources_, chosen({&one, &other}), check_, with_it) ||
                                  !has_errors_in(one.mod, with_it)) {
                one.listed.problems = {cause};
                return;
            }
        }
    }

    static void describe(Candidate& one) {
        const Mod& mod = one.mod;
        ListedMod& listed = one.listed;
        listed.title = mod.manifest.title ? mod.title() : listed.name;
        listed.author = mod.words.spell(mod.manifest.author);
        listed.version = mod.words.spell(mod.manifest.version);
        listed.description = mod.words.spell(mod.manifest.description);
        for (const Name need : mod.manifest.needs) {
            listed.needs.emplace_back(mod.words.spell(need));
        }
    }

    void note_disputes() {
        for (const Overruling& lost : find_overrulings(with_requirements_first(chosen()))) {
            for (Candidate& one : own_) {
                if (const bool wins = &one.mod == lost.winner; wins || &one.mod == lost.loser) {
                    one.listed.disputes.push_back(
                        {lost.key, (wins ? lost.loser : lost.winner)->title(), wins});
                }
            }
        }
    }

    void add_previews(LoadedMods& result) {
        for (Candidate& one : own_) {
            const MediaFile* preview = one.mod.preview();
            if (preview == nullptr || !result.content) {
                continue;
            }
            if (const auto fault =
                    check_ ? check_(MediaKind::image, *preview).fault : std::nullopt) {
                one.listed.problems.push_back({Place::whole_file(to_utf8(preview->path)),
                                               "the picture cannot be shown: " + fault->what,
                                               "Save it again.", Severity::warning});
                continue;
            }
            one.listed.picture = Name{"preview/" + one.listed.name};
            const auto content = std::make_shared<Content>(*result.content);
            content->media.images.emplace(one.listed.picture, *preview);
            result.content = content;
        }
    }

    const DataSources& sources_;
    const MediaCheck& check_;
    std::deque<Candidate> own_;
    std::deque<Mod> given_;
};

} // namespace

LoadedMods load_with_mods(const DataSources& sources, const ModsFolder& folder,
                          const Preferences& preferences, const MediaCheck& check) {
    ModLoader loader{sources, check};
    for (const std::string& name : folder.names(preferences)) {
        loader.add(folder.path() / to_path(name), preferences.is_mod_on(name));
    }
    return loader.load();
}

} // namespace flakfall
