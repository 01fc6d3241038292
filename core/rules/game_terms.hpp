#pragma once

// A game's terms: all that its counts, advice and grades depend on, besides its turns. They travel
// as one value, so that no command can drop one of them on the way.

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/rules/answer_type.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/variant.hpp"

namespace bulls {

// How hard a game is made for its player. Easy gives answers in colours, and lifts the limit on
// tries.
enum class Level : std::uint8_t { normal, easy };
inline constexpr std::array<std::string_view, 2> level_names{"normal", "easy"};

// How many more guesses the game allows. Nothing if there is no limit.
using TriesLeft = std::optional<std::size_t>;

inline TriesLeft after_one(TriesLeft tries) {
  return tries ? TriesLeft(*tries - 1) : std::nullopt;
}

// Whether it is a game in the manner of Wordle, whose player thinks in colours and not in bulls.
inline bool are_words_in_colours(const Rules& rules, AnswerKind kind) {
  return rules.list_name() && type_of(kind).tells_positions;
}

// The guesses allowed, as a person asks for them: a policy by its name, or hard mode, whose policy
// depends on the game. `GameTerms::with` decides which that is.
class StatedPolicy {
 public:
  constexpr StatedPolicy(GuessPolicy named) : named_(named) {}
  static constexpr StatedPolicy hard_mode() { return {}; }

  // Nothing for hard mode.
  [[nodiscard]] std::optional<GuessPolicy> named() const { return named_; }
  [[nodiscard]] bool is_hard() const { return !named_ || bulls::is_hard(*named_); }
  // Whether a game that already has `policy` is as asked. Any hard game is in hard mode.
  [[nodiscard]] bool is_met_by(GuessPolicy policy) const {
    return named_ ? policy == *named_ : bulls::is_hard(policy);
  }

  friend bool operator==(const StatedPolicy&, const StatedPolicy&) = default;

 private:
  constexpr StatedPolicy() = default;

  std::optional<GuessPolicy> named_;
};

// What one source, such as a file or the flags, says of the terms.
struct StatedTerms {
  std::optional<NamedRules> rules = std::nullopt;
  std::optional<AnswerKind> answers = std::nullopt;
  std::optional<Level> level = std::nullopt;
  std::optional<StatedPolicy> guess_policy = std::nullopt;
  std::optional<std::size_t> tries = std::nullopt;
  std::optional<std::size_t> last_try_from = std::nullopt;
  // Those that come with the name of the rules. They yield to any other tries, and to easy.
  std::optional<std::size_t> usual_tries = std::nullopt;

  static StatedTerms named(std::string_view rules, const ListResolver& resolver) {
    const RulesName name = parse_rules_name(rules);
    return {.rules = name.resolved(resolver), .usual_tries = name.tries};
  }

  [[nodiscard]] std::optional<StatedPolicy> hard_policy() const {
    return guess_policy && guess_policy->is_hard() ? guess_policy : std::nullopt;
  }
  // The part that can change for a game that has begun. Its turns fix its rules and answers, and
  // a hard policy was settled with them when they were read.
  [[nodiscard]] StatedTerms for_turns_to_come() const {
    return {.level = level,
            .guess_policy = hard_policy() ? std::nullopt : guess_policy,
            .tries = tries};
  }
};

struct GameTerms {
  // These terms, but for what `stated` says. Where several sources meet, the last one applied wins.
  // Give the `turns` of a game that was played elsewhere, since they may be all that shows that its
  // own answers are colours.
  [[nodiscard]] GameTerms with(const StatedTerms& stated, std::span<const Turn> turns = {}) const;
  // With answers in colours, and the same limit on tries.
  [[nodiscard]] GameTerms in_colours() const;
  // The same if any of these turns has colours, since those to come will then have them too.
  [[nodiscard]] GameTerms after(std::span<const Turn> turns) const;

  [[nodiscard]] AnswerKind answer_kind() const {
    return level == Level::easy ? AnswerKind::colours : rules.answer_kind;
  }
  [[nodiscard]] const AnswerType& answer_type() const { return type_of(answer_kind()); }
  // The rules with the kind of answer that this level gives.
  [[nodiscard]] NamedRules rules_as_played() const { return {rules, rules.preset, answer_kind()}; }
  // What the solver needs to know.
  [[nodiscard]] Variant variant() const { return {rules, guess_policy, answer_kind()}; }
  [[nodiscard]] bool is_hard() const { return bulls::is_hard(guess_policy); }
  [[nodiscard]] bool is_wordle() const;
  // False for hints with no colours, and for consistent words with no list, which only a damaged
  // or edited source can name.
  [[nodiscard]] bool has_valid_policy() const;
  // The tries of the whole game, unless the level lifts that limit.
  [[nodiscard]] std::optional<std::size_t> limit() const {
    return level == Level::easy ? std::nullopt : tries;
  }
  [[nodiscard]] TriesLeft tries_after(std::size_t turns) const;

  friend bool operator==(const GameTerms&, const GameTerms&) = default;

  NamedRules rules = {};  // With the word list, and the kind of answer at the normal level.
  Level level = Level::normal;
  GuessPolicy guess_policy = GuessPolicy::secrets;
  std::optional<std::size_t> tries = std::nullopt;  // At the normal level. Nothing for no limit.
  // In a duel, the turns from which the other side's lead leaves this side one try, or two.
  std::optional<std::size_t> last_try_from = std::nullopt;
  std::optional<std::size_t> two_tries_from = std::nullopt;
};

// What the maker of a challenge asks of those who play it.
struct ChallengeTerms {
  GuessPolicy guess_policy = GuessPolicy::secrets;  // Its players may choose a narrower one.
  bool no_easy = false;
  bool no_hints = false;

  [[nodiscard]] std::vector<std::string_view> names() const {
    std::vector<std::string_view> names;
    if (is_hard()) names.emplace_back("hard");
    if (no_easy) names.emplace_back("no-easy");
    if (no_hints) names.emplace_back("no-hints");
    return names;
  }
  [[nodiscard]] bool is_hard() const { return bulls::is_hard(guess_policy); }
  [[nodiscard]] bool any() const { return is_hard() || no_easy || no_hints; }

  friend bool operator==(const ChallengeTerms&, const ChallengeTerms&) = default;
};

}  // namespace bulls
