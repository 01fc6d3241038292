#include "core/game/shared_codes.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/support/text.hpp"

namespace bulls {
namespace {

// In the order of their numbers in a code.
constexpr std::array coded_policies{GuessPolicy::secrets, GuessPolicy::candidates,
                                    GuessPolicy::consistent, GuessPolicy::hints};

constexpr std::size_t policy_bits(std::uint8_t kind) {
  return format_of(kind) >= 4 ? 2 : 1;
}

// The words that may be codes, in small letters.
std::vector<std::string> words_in(std::string_view text) {
  std::string folded = fold(text);
  std::replace_if(
      folded.begin(), folded.end(), [](char c) { return !is_alphanumeric(c) && c != '-'; }, ' ');
  const std::vector<std::string_view> found = words(folded);
  return {found.begin(), found.end()};
}

// Each is in its standard spelling.
std::set<std::string> codes_in(std::string_view text) {
  if (const auto bare = PackedCode::from_text(text)) return {bare->to_text()};
  std::set<std::string> codes;
  for (const std::string& word : words_in(text))
    if (const auto code = PackedCode::from_text(word)) codes.insert(code->to_text());
  return codes;
}

PackedCode only_code_in(std::string_view text) {
  const std::set<std::string> codes = codes_in(text);
  if (codes.size() > 1) throw bad_input(msg("the text holds {} codes; give one", codes.size()));
  const auto code = codes.empty() ? std::nullopt : PackedCode::from_text(*codes.begin());
  if (!code) throw miscopied();
  if (!is_challenge(code->kind) && !is_result(code->kind)) throw code_too_new();
  return *code;
}

}  // namespace

void append_policy(PackedCode& code, GuessPolicy policy) {
  const auto number = std::ranges::find(coded_policies, policy) - coded_policies.begin();
  code.append(static_cast<std::uint64_t>(number), policy_bits(code.kind));
}

GuessPolicy take_policy(PayloadReader& payload, std::uint8_t kind) {
  return coded_policies.at(payload.take(policy_bits(kind)));
}

PackedCode only_challenge_in(std::string_view text) {
  PackedCode code = only_code_in(text);
  if (is_result(code.kind))
    throw bad_input(msg("this is a result code; give it to 'bulls analyze'"));
  return code;
}

PackedCode only_result_in(std::string_view text) {
  PackedCode code = only_code_in(text);
  if (!is_result(code.kind))
    throw bad_input(msg("this is a challenge code; give it to 'bulls challenge play'"));
  return code;
}

std::vector<std::string> challenges_in(std::string_view text) {
  const std::vector<std::string> all = words_in(text);
  std::vector<std::string> codes;
  std::set<std::string> seen;
  for (const std::string& word : all) {
    const std::optional<PackedCode> code = PackedCode::from_text(word);
    if (code && is_challenge(code->kind) && seen.insert(code->to_text()).second)
      codes.push_back(code->to_text());
  }
  for (const std::string& word : all) {
    const auto resembles = [&](const std::string& code) {
      return word[0] == to_lower(code[0]) && word.size() + 2 >= code.size() &&
             word.size() <= code.size() + 2;
    };
    if (std::ranges::any_of(word, is_digit) && !PackedCode::from_text(word) &&
        std::ranges::any_of(codes, resembles))
      throw miscopied().at(quote(word));
  }
  return codes;
}

bool is_challenge_code(std::string_view text) {
  const std::optional<PackedCode> code = PackedCode::from_text(text);
  return code && is_challenge(code->kind);
}

bool holds_code(std::string_view text) {
  return !codes_in(text).empty();
}

Error miscopied() {
  return bad_input(
      msg("this is not a valid code; check it for a wrong, missing or extra character"));
}

Error code_too_new() {
  return bad_input(msg("this code was made by a newer version of bulls"));
}

}  // namespace bulls
