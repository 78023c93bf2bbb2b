#include "mods/mod_loader.hpp"

#include "content/overruling.hpp"
#include "core/utf8.hpp"
#include "mods/mod_problems.hpp"

#include <fmt/format.h>

#include <deque>

namespace flakfall::mods {
namespace {

/// A copy of one of the player's mods.
struct Candidate : ModCopy {
    ListedMod listed;
    bool is_on = false;
    bool is_given = false; ///< Also named by `--mod`, which overrides the switch.
};

class ModLoader {
public:
    ModLoader(const DataSources& sources, const MediaCheck& check)
        : sources_(sources), check_(check) {
        for (const std::filesystem::path& path : sources.mods) {
            given_.push_back(read_mod(path, sources.queries));
        }
    }

    void add(const ModCopy& copy, bool is_on) {
        const bool is_given = std::ranges::any_of(sources_.mods, [&](const auto& given) {
            std::error_code error;
            return std::filesystem::equivalent(copy.mod.path, given, error);
        });
        own_.push_back({copy, {.name = copy.file, .identity = copy.identity}, is_on, is_given});
    }

    LoadedMods load() {
        share_names();
        choose_copies();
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
    /// The mods to load, with the state of each candidate in `turned` inverted.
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

    void skip(Candidate& one, std::vector<Problem> why) {
        one.listed.state = ModState::skipped;
        one.listed.problems = std::move(why);
        choose_copies();
    }

    /// Gives each copy of a mod the file names of all its copies, so that requiring the mod by an
    /// old copy's name still works.
    void share_names() {
        for (const Candidate& copy : own_) {
            const auto tell = [&](Mod& mod, const std::string& identity) {
                if (identity == copy.identity) {
                    mod.other_names.insert(mod.other_names.end(),
                                           {copy.mod.file_name(), copy.mod.files.wrapper});
                }
            };
            std::ranges::for_each(own_, [&](Candidate& one) { tell(one.mod, one.identity); });
            std::ranges::for_each(given_, [&](Mod& mod) { tell(mod, mod.identity()); });
        }
    }

    /// The copy of a mod with the highest precedence that is not skipped; null if all are skipped.
    const Candidate* best_copy(const std::string& identity) const {
        const Candidate* best = nullptr;
        for (const Candidate& one : own_) {
            if (one.identity == identity && one.listed.state != ModState::skipped &&
                (best == nullptr || precedence_over(one, *best))) {
                best = &one;
            }
        }
        return best;
    }

    void choose_copies() {
        for (Candidate& one : own_) {
            ListedMod& listed = one.listed;
            const auto given = std::ranges::find(given_, one.identity, &Mod::identity);
            const Candidate* best = best_copy(one.identity);
            listed.used_copy.clear();
            if (listed.state == ModState::skipped) {
                listed.used_copy = best != nullptr ? best->mod.file_name() : "";
            } else if (one.is_given || (best == &one && given == given_.end())) {
                listed.state = one.is_on || one.is_given ? ModState::loaded : ModState::off;
            } else if (given != given_.end()) {
                listed.state = ModState::outranked;
                listed.used_copy = given->file_name();
                listed.precedence = Precedence::command_line;
            } else if (best != nullptr) {
                listed.state = ModState::outranked;
                listed.used_copy = best->mod.file_name();
                listed.precedence = precedence_over(*best, one).value_or(Precedence::newer_file);
            }
        }
    }

    /// Skips the mods whose files cannot be read, and then those that require a mod that is not
    /// loaded.
    void skip_the_unloadable() {
        const auto is_unreadable = [](const Candidate& one) {
            return may_be_skipped(one) && one.mod.problems.errors() > 0;
        };
        const auto lacks_one = [this](const Candidate& one) {
            return may_be_skipped(one) && !unmet_requirement(one.mod, chosen()).empty();
        };
        // Each skip may bring in another copy, which has to be looked at in turn.
        for (;;) {
            if (const auto one = std::ranges::find_if(own_, is_unreadable); one != own_.end()) {
                skip(*one, one->mod.problems.sorted());
            } else if (const auto needy = std::ranges::find_if(own_, lacks_one);
                       needy != own_.end()) {
                skip(*needy, {about_requirement(needy->mod)});
            } else {
                return;
            }
        }
    }

    Problem about_requirement(const Mod& mod) const {
        const std::string_view need = unmet_requirement(mod, chosen());
        const auto other = std::ranges::find_if(own_, [&](const Candidate& it) {
            return it.listed.state != ModState::outranked && it.mod.answers_to(need);
        });
        return other != own_.end()
                   ? about_absent(*other, mod.needs_place, "it requires")
                   : Problem{mod.needs_place,
                             fmt::format("it requires the mod \"{}\", which you do not have",
                                         excerpt(need)),
                             "Add that mod too."};
    }

    static Problem about_absent(const Candidate& absent, const Location& place,
                                std::string_view relation) {
        const bool is_off = absent.listed.state == ModState::off;
        return {place,
                fmt::format("{} the mod \"{}\", which is {}", relation, excerpt(absent.mod.title()),
                            is_off ? "switched off" : "skipped"),
                is_off ? "Switch that mod on." : "Mend that mod."};
    }

    /// Skips the first mod that has an error, or else the first that causes one elsewhere. Returns
    /// whether a mod was skipped.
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

    /// Names the absent mod that `one` builds on without requiring it, as the errors alone do not.
    void explain_by_absent_mods(Candidate& one, LoadedMods& result) const {
        const bool is_skipped = one.listed.state == ModState::skipped;
        if (one.listed.problems.empty() || one.mod.problems.errors() > 0) {
            return;
        }
        for (const Candidate& other : own_) {
            const bool is_absent =
                other.listed.state == ModState::off || other.listed.state == ModState::skipped;
            const auto thing =
                is_absent && other.identity != one.identity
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
        listed.version = mod.version();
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
                one.listed.problems.push_back({Location::whole_file(to_utf8(preview->path)),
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

LoadedMods load_with_mods(const DataSources& sources, const ModCopies& copies,
                          const ModChoices& choices, const MediaCheck& check) {
    ModLoader loader{sources, check};
    for (const std::string& file : choices.files()) {
        if (const auto copy = std::ranges::find(copies, file, &ModCopy::file);
            copy != copies.end()) {
            loader.add(*copy, choices.is_on(file));
        }
    }
    return loader.load();
}

LoadedMods load_with_mods(const DataSources& sources, const ModsFolder& folder,
                          const storage::Preferences& preferences, const MediaCheck& check) {
    const ModCopies copies = folder.read_all(sources.queries);
    return load_with_mods(sources, copies, choices_for(copies, preferences.settings()), check);
}

} // namespace flakfall::mods
