#include "core/game/challenge.hpp"

#include <algorithm>

#include "core/game/code_kinds.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

constexpr std::size_t preset_bits = 4;
constexpr std::uint64_t custom = 15;
constexpr std::size_t length_bits = 4;
constexpr std::size_t symbols_bits = 6;

bool has_terms(std::uint8_t kind) {
  return kind == challenge_2_kind || kind == result_2_kind;
}

NamedRules take_rules(PayloadReader& payload) {
  const std::size_t preset = payload.take(preset_bits);
  if (preset < presets().size()) return presets()[preset].rules;
  if (preset != custom) throw code_too_new();
  const std::size_t length = payload.take(length_bits);
  const std::size_t symbols = payload.take(symbols_bits);
  const bool distinct = payload.take(1) != 0;
  return custom_rules(length, symbols, distinct, payload.take(1) != 0);
}

}  // namespace

SealedCode Challenge::sealed_as(std::uint8_t kind) const {
  SealedCode code{kind, static_cast<std::uint32_t>(salt % (1U << SealedCode::salt_bits)), {}};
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
  code.append(tries, count_bits);
  code.append(rules.index_of(secret), bits_for(rules.secret_count() - 1));
  if (has_terms(kind))
    for (const bool term : {terms.hard, terms.no_easy, terms.no_hints})
      code.append(term ? 1 : 0, 1);
  return code;
}

Challenge Challenge::unsealed(const SealedCode& code, PayloadReader& payload) {
  const NamedRules rules = take_rules(payload);
  const std::size_t tries = payload.take(count_bits);
  const std::uint64_t index = payload.take_wide(bits_for(rules.secret_count() - 1));
  if (tries < 1 || tries > max_turns || index >= rules.secret_count()) throw miscopied();
  Terms terms;
  if (has_terms(code.kind))
    for (bool* term : {&terms.hard, &terms.no_easy, &terms.no_hints}) *term = payload.take(1) != 0;
  return {rules, tries, rules.secret_at(index), code.salt, terms};
}

std::string Challenge::code() const {
  return sealed_as(terms.any() ? challenge_2_kind : challenge_kind).to_text();
}

Game Challenge::new_game() const {
  Game game(Mode::challenge, rules, secret);
  game.tries = tries;
  game.challenge = code();
  game.terms = terms;
  if (terms.hard) game.variant.among = Among::candidates;
  return game;
}

Challenge challenge_from(const Game& game) {
  if (game.mode != Mode::play)
    throw bad_input(
        msg("only a practice game can become a challenge; 'bulls challenge new' makes any other"));
  if (game.evil) throw bad_input(msg("an evil game has no fixed secret to pass on"));
  return {game.rules(), game.tries, game.secret, checksum(game.id)};
}

Challenge parse_challenge(std::string_view text) {
  const SealedCode code = only_challenge_in(text);
  PayloadReader payload(code.payload);
  const Challenge challenge = Challenge::unsealed(code, payload);
  if (challenge.code() != code.to_text()) throw miscopied();
  return challenge;
}

}  // namespace bulls
