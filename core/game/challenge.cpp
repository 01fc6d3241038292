#include "core/game/challenge.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "core/game/sealed_code.hpp"
#include "core/rules/notation.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// As the first character of a code, these read C and R.
constexpr std::uint8_t challenge_kind = 12;
constexpr std::uint8_t result_kind = 24;

constexpr std::size_t preset_bits = 4;
constexpr std::uint64_t custom = 15;
constexpr std::size_t length_bits = 4;
constexpr std::size_t symbols_bits = 6;
constexpr std::size_t count_bits = 14;

std::size_t bits_for(std::uint64_t greatest) {
  return static_cast<std::size_t>(64 - std::countl_zero(greatest));
}

SealedCode seal(const Challenge& challenge, std::uint8_t kind) {
  const NamedRules& rules = challenge.rules;
  SealedCode code{
      kind, static_cast<std::uint32_t>(challenge.salt % (1U << SealedCode::salt_bits)), {}};
  const auto preset = std::find_if(presets().begin(), presets().end(),
                                   [&](const Preset& known) { return known.rules == rules; });
  if (preset != presets().end()) {
    code.append(static_cast<std::uint64_t>(preset - presets().begin()), preset_bits);
  } else {
    code.append(custom, preset_bits);
    code.append(rules.length, length_bits);
    code.append(rules.symbols, symbols_bits);
    code.append(rules.distinct ? 1 : 0, 1);
    code.append(rules.no_zero ? 1 : 0, 1);
  }
  code.append(challenge.tries, count_bits);
  code.append(rules.index_of(challenge.secret), bits_for(rules.secret_count() - 1));
  return code;
}

Error miscopied() {
  return bad_input(
      msg("this is not a valid code; check it for a wrong, missing or extra character"));
}

Error too_new() {
  return bad_input(msg("this code was made by a newer version of bulls"));
}

NamedRules take_rules(PayloadReader& payload) {
  const std::uint64_t preset = payload.take(preset_bits);
  if (preset < presets().size()) return presets()[preset].rules;
  if (preset != custom) throw too_new();
  const std::size_t length = payload.take(length_bits);
  const std::size_t symbols = payload.take(symbols_bits);
  const bool distinct = payload.take(1) != 0;
  return custom_rules(length, symbols, distinct, payload.take(1) != 0);
}

Challenge take_challenge(PayloadReader& payload, std::uint32_t salt) {
  const NamedRules rules = take_rules(payload);
  const std::size_t tries = payload.take(count_bits);
  const std::uint64_t index = payload.take(bits_for(rules.secret_count() - 1));
  if (tries < 1 || tries > max_turns || index >= rules.secret_count()) throw miscopied();
  return {rules, tries, rules.secret_at(index), salt};
}

// Each is in its standard spelling.
std::set<std::string> codes_in(std::string_view text) {
  if (const auto bare = SealedCode::from_text(text)) return {bare->to_text()};
  std::string folded = fold(text);
  std::replace_if(
      folded.begin(), folded.end(), [](char c) { return !is_alphanumeric(c) && c != '-'; }, ' ');
  std::set<std::string> codes;
  for (const std::string_view word : words(folded)) {
    if (const auto code = SealedCode::from_text(word)) codes.insert(code->to_text());
  }
  return codes;
}

SealedCode only_code_in(std::string_view text, std::uint8_t kind) {
  const std::set<std::string> codes = codes_in(text);
  if (codes.size() > 1) throw bad_input(msg("the text holds {} codes; give one", codes.size()));
  const auto code = codes.empty() ? std::nullopt : SealedCode::from_text(*codes.begin());
  if (!code) throw miscopied();
  if (code->kind == kind) return *code;
  if (code->kind == result_kind)
    throw bad_input(msg("this is a result code; give it to 'bulls analyze'"));
  if (code->kind == challenge_kind) {
    throw bad_input(msg("this is a challenge code; give it to 'bulls challenge play'"));
  }
  throw too_new();
}

}  // namespace

std::string Challenge::code() const {
  return seal(*this, challenge_kind).to_text();
}

Game Challenge::new_game() const {
  Game game(Mode::challenge, rules, secret);
  game.tries = tries;
  game.challenge = code();
  return game;
}

Challenge parse_challenge(std::string_view text) {
  const SealedCode code = only_code_in(text, challenge_kind);
  PayloadReader payload(code.payload);
  const Challenge challenge = take_challenge(payload, code.salt);
  if (challenge.code() != code.to_text()) throw miscopied();
  return challenge;
}

std::string result_code(const Game& game) {
  SealedCode code = seal(parse_challenge(game.challenge), result_kind);
  code.append(game.variant.level == Level::easy ? 1 : 0, 1);
  code.append(std::min(game.hints, max_turns), count_bits);
  code.append(game.turns.size(), count_bits);
  for (const Turn& turn : game.turns) {
    for (std::size_t p = 0; p < game.rules().length; ++p) {
      code.append(std::min<std::size_t>(turn.guess[p], game.rules().symbols),
                  bits_for(game.rules().symbols));
    }
  }
  return code.to_text();
}

Game parse_result(std::string_view text) {
  const SealedCode code = only_code_in(text, result_kind);
  PayloadReader payload(code.payload);
  Game game = take_challenge(payload, code.salt).new_game();
  game.variant.level = payload.take(1) != 0 ? Level::easy : Level::normal;
  game.hints = payload.take(count_bits);
  const Notation notation(game.rules());
  for (std::size_t turns = payload.take(count_bits); turns > 0; --turns) {
    Code guess;
    for (std::size_t p = 0; p < game.rules().length; ++p) {
      const auto symbol = static_cast<Symbol>(payload.take(bits_for(game.rules().symbols)));
      if (symbol >= game.rules().symbols && game.rules().distinct) throw miscopied();
      guess.set(p, symbol < game.rules().symbols ? symbol : hole);
    }
    notation.require_allowed(game.variant, guess);
    game.play(guess, {});
  }
  game.give_up({});
  if (result_code(game) != code.to_text()) throw miscopied();
  return game;
}

bool holds_code(std::string_view text) {
  return !codes_in(text).empty();
}

}  // namespace bulls
