#include "core/game/challenge.hpp"

#include <algorithm>

#include "core/game/daily.hpp"
#include "core/game/shared_codes.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

constexpr std::size_t preset_bits = 4;
constexpr std::uint64_t word_game = 14;
constexpr std::uint64_t custom = 15;
constexpr std::size_t fingerprint_bits = 32;
constexpr std::size_t length_bits = 4;
constexpr std::size_t symbols_bits = 6;

constexpr std::size_t answer_kind_bits = 3;
constexpr std::size_t character_bits = 7;
constexpr std::size_t hue_bits = 4;

void append_spelling(PackedCode& code, const Spelling& spelling) {
  code.append(spelling.alphabet.empty() ? 0 : 1, 1);
  for (const char character : spelling.alphabet)
    code.append(static_cast<unsigned char>(character), character_bits);
  code.append(spelling.palette.empty() ? 0 : 1, 1);
  for (const Hue hue : spelling.palette) code.append(static_cast<std::uint64_t>(hue), hue_bits);
}

Spelling take_spelling(PayloadReader& payload, const NamedRules& rules) {
  Spelling spelling;
  if (payload.take(1) != 0) spelling.alphabet.resize(rules.symbols);
  for (char& character : spelling.alphabet)
    character = static_cast<char>(payload.take(character_bits));
  if (payload.take(1) != 0) spelling.palette.resize(rules.symbols);
  for (Hue& hue : spelling.palette) {
    const std::size_t number = payload.take(hue_bits);
    if (number > static_cast<std::size_t>(Hue::cyan)) throw code_too_new();
    hue = static_cast<Hue>(number);
  }
  if (!spelling.palette.empty()) parse_palette(format_palette(spelling.palette));
  static_cast<void>(Notation(rules, spelling));
  return spelling;
}

NamedRules take_rules(std::size_t preset, PayloadReader& payload) {
  if (preset < presets().size()) return presets()[preset].rules;
  if (preset != custom) throw code_too_new();
  const std::size_t length = payload.take(length_bits);
  const std::size_t symbols = payload.take(symbols_bits);
  const bool distinct = payload.take(1) != 0;
  return custom_rules(length, symbols, distinct, payload.take(1) != 0);
}

// These two take the rules, the tries and the secret.
Challenge take_word_game(PayloadReader& payload) {
  const bool distinct = payload.take(1) != 0;
  const auto fingerprint = static_cast<std::uint32_t>(payload.take_wide(fingerprint_bits));
  Challenge challenge;
  challenge.tries = payload.take(count_bits);
  challenge.secret = payload.take_word();
  const std::size_t length = characters_of(challenge.secret).size();
  if (length < shortest_word || length > max_length) throw miscopied();
  challenge.rules = {Rules{}};
  challenge.rules.list = {length, distinct, fingerprint};
  return challenge;
}

Challenge take_code_game(std::size_t preset, PayloadReader& payload) {
  const NamedRules rules = take_rules(preset, payload);
  const std::size_t tries = payload.take(count_bits);
  const std::uint64_t index = payload.take_wide(bits_for(rules.secret_count() - 1));
  if (index >= rules.secret_count()) throw miscopied();
  return {rules, tries, rules.secret_at(index), 0};
}

}  // namespace

Challenge::Challenge(const NamedRules& game_rules, std::size_t game_tries, Code game_secret,
                     std::uint64_t any_salt, ChallengeTerms asked, Spelling symbols)
    : rules(game_rules),
      tries(game_tries),
      secret(Notation(game_rules).format(game_secret)),
      salt(any_salt),
      terms(asked),
      spelling(std::move(symbols)) {}

PackedCode Challenge::packed_as(std::uint8_t kind) const {
  const NamedRules& named = rules.rules;
  PackedCode code{kind, static_cast<std::uint32_t>(salt % (1U << PackedCode::salt_bits)), {}};
  const auto preset = std::find_if(presets().begin(), presets().end(), [&](const Preset& known) {
    return known.rules.preset == named.preset;
  });
  if (preset != presets().end()) {
    code.append(static_cast<std::uint64_t>(preset - presets().begin()), preset_bits);
  } else if (rules.list) {
    code.append(word_game, preset_bits);
    code.append(rules.list->distinct ? 1 : 0, 1);
    code.append(rules.list->fingerprint.value(), fingerprint_bits);
  } else {
    code.append(custom, preset_bits);
    code.append(named.length, length_bits);
    code.append(named.symbols, symbols_bits);
    code.append(named.distinct ? 1 : 0, 1);
    code.append(named.no_zero ? 1 : 0, 1);
  }
  code.append(tries, count_bits);
  if (rules.list) {
    code.append_word(secret);
  } else {
    code.append(named.index_of(Notation(named).parse_secret(secret)),
                bits_for(named.secret_count() - 1));
  }
  if (format_of(kind) >= 2) {
    append_policy(code, terms.guess_policy);
    for (const bool term : {terms.no_easy, terms.no_hints}) code.append(term ? 1 : 0, 1);
  }
  if (format_of(kind) >= 3) {
    code.append(static_cast<std::uint64_t>(named.answer_kind), answer_kind_bits);
    append_spelling(code, spelling);
  }
  return code;
}

Challenge Challenge::unpacked(const PackedCode& code, PayloadReader& payload) {
  const std::size_t preset = payload.take(preset_bits);
  Challenge challenge =
      preset == word_game ? take_word_game(payload) : take_code_game(preset, payload);
  if (challenge.tries < 1 || challenge.tries > max_turns) throw miscopied();
  challenge.salt = code.salt;
  ChallengeTerms& terms = challenge.terms;
  if (format_of(code.kind) >= 2) {
    terms.guess_policy = take_policy(payload, code.kind);
    for (bool* term : {&terms.no_easy, &terms.no_hints}) *term = payload.take(1) != 0;
  }
  if (format_of(code.kind) >= 3) {
    const std::size_t kind = payload.take(answer_kind_bits);
    if (kind >= answer_types().size()) throw code_too_new();
    challenge.rules.rules.answer_kind = static_cast<AnswerKind>(kind);
    WordLists scratch;
    const Game bare = challenge.bare_game(scratch);
    if (!bare.terms.has_valid_policy()) throw miscopied();
    challenge.spelling = take_spelling(payload, bare.rules());
  }
  return challenge;
}

bool Challenge::is_played_in(const Game& game) const {
  return rules.name() == game.rules().name() &&
         rules.rules.answer_kind == game.rules().answer_kind && tries == game.tries() &&
         secret == Notation(game.rules()).format(game.secret);
}

int Challenge::format() const {
  if (!spelling.alphabet.empty() || !spelling.palette.empty() || rules.list ||
      !type_of(rules.rules.answer_kind).is_default())
    return std::max(3, format_for(terms.guess_policy));
  return terms.any() ? 2 : 1;
}

std::string Challenge::code() const {
  return packed_as(static_cast<std::uint8_t>(challenge_kind + format() - 1)).to_text();
}

Game Challenge::new_game(const ListResolver& resolver) const {
  const NamedRules played = rules.resolved(resolver, secret);
  Game game(Mode::challenge, {.rules = played, .guess_policy = terms.guess_policy, .tries = tries},
            Notation(played).parse_secret(secret));
  game.challenge = code();
  game.challenge_terms = terms;
  game.spelling = spelling;
  return game;
}

Game Challenge::bare_game(WordLists& lists, Words more) const {
  more.secrets.push_back(secret);
  return new_game([&](const ListName& list, std::string_view) {
    return lists.make(list.length, list.distinct, more);
  });
}

Game Challenge::under_setters_list(Game game, const ListResolver& resolver,
                                   WordLists& lists) const {
  NamedRules setters = rules.resolved(resolver);
  if (setters == game.rules()) return game;

  // The player's list may have had words that the setter's lacks, and even letters.
  std::vector<std::string> guesses;
  guesses.reserve(game.turns.size());
  for (const Turn& turn : game.turns) guesses.push_back(game.notation().format(turn.guess));
  const auto has_its_letters = [notation = Notation(setters)](const std::string& guess) {
    return notation.parse_plain(guess).has_value();
  };
  if (!std::ranges::all_of(guesses, has_its_letters))
    setters = lists.extend(setters, {.unlisted = guesses});

  game.change_list(setters);
  return game;
}

Challenge challenge_from(const Game& game) {
  if (!game.traits().can_be_passed_on)
    throw bad_input(
        msg("only a practice game can become a challenge; 'bulls challenge new' makes any other"));
  if (game.evil) throw bad_input(msg("an evil game has no fixed secret to pass on"));
  return {game.rules(), game.tries(), game.secret, checksum(game.id), {}, game.spelling};
}

Challenge daily_challenge(const Game& game) {
  return {game.rules(), game.tries(), game.secret,
          static_cast<std::uint64_t>(game.daily_number.value())};
}

std::optional<Daily> daily_of(const Challenge& challenge) {
  // The salt of any other challenge is random, and seldom so small.
  constexpr std::uint64_t latest_number = 20'000;
  if (challenge.salt < 1 || challenge.salt > latest_number || challenge.terms.any() ||
      !challenge.spelling.alphabet.empty() || !challenge.spelling.palette.empty())
    return std::nullopt;
  const Daily daily = daily_with(static_cast<std::int64_t>(challenge.salt), challenge.rules.name(),
                                 challenge.secret);
  const bool is_it = are_terms_of(daily.kind, challenge.rules, challenge.tries) &&
                     challenge.secret == daily_secret(daily);
  return is_it ? std::optional(daily) : std::nullopt;
}

Challenge parse_challenge(std::string_view text) {
  const PackedCode code = only_challenge_in(text);
  PayloadReader payload(code.payload);
  Challenge challenge = Challenge::unpacked(code, payload);
  if (challenge.code() != code.to_text()) throw miscopied();
  return challenge;
}

}  // namespace bulls
