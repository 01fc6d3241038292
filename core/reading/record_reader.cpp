#include "core/reading/record_reader.hpp"

#include <algorithm>

#include "core/reading/json.hpp"
#include "core/reading/table.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

Record record_of_object(std::span<const Field> fields, const Notation& notation) {
  Record record = read_fields(fields, notation);
  const auto is_known = [](const Field& field) {
    return field.heading->role != Heading::Role::unknown;
  };
  const bool has_counts = !record.said.strange.empty() || !record.said.named.empty();
  if (!record.guess && has_counts && std::ranges::none_of(fields, is_known))
    throw bad_input(msg("this JSON object has no guess"));
  return record;
}

}  // namespace

std::string RecordReader::with_zeros_restored(std::string code, std::size_t line) {
  const Notation& notation = builder_.notation();
  const Rules& rules = notation.rules();
  const std::size_t missing = rules.length - std::min(rules.length, code.size());
  if (missing == 0 || !parse_number<std::uint64_t>(code) ||
      (code.starts_with('0') && code != "0") || rules.no_zero || !notation.find_symbol("0") ||
      (rules.distinct && (missing > 1 || code.find('0') != std::string::npos)))
    return code;
  std::string restored = std::string(missing, '0').append(code);
  builder_.warn(msg("{} is read as {}: spreadsheets drop leading zeros", quote(code), restored),
                line);
  return restored;
}

void RecordReader::add(const Record& record, std::size_t line) {
  if (!record.game.empty() || !record.rules.empty() || !record.secret.empty()) turns_.settle();
  if (!record.game.empty()) builder_.enter_game(record.game);
  if (!record.rules.empty()) builder_.set(Key::rules, record.rules, line);
  if (!record.secret.empty())
    builder_.set(Key::secret, with_zeros_restored(plain_code(record.secret), line), line);
  for (const std::string& remark : record.remarks) {
    for (const std::string& code : codes_mentioned_in(remark, builder_.notation()))
      turns_.name_in_warning(code, line);
  }
  if (!record.guess && record.said.empty()) return;
  const std::string text = with_zeros_restored(record.guess.value_or(""), line);
  if (record.guess && text != record.guess) builder_.note_short_guess(*record.guess);
  const Code guess = located([&] { return lines_.place(line); },
                             [&] { return builder_.notation().parse_guess(text); });
  turns_.add_whole({Offer::Role::guess, guess, text, {}, record.number, record.said}, line);
}

void RecordReader::add_object(std::span<const Field> fields, std::size_t line) {
  const Record record = located([&] { return lines_.place(line); },
                                [&] { return record_of_object(fields, builder_.notation()); });
  const auto is_harmless_reply = [](const Field& field) { return field.heading->text == "ok"; };
  // The reply to :board after the end, or to :easy before the start, adds nothing.
  if (!record.guess && record.secret.empty() && std::ranges::any_of(fields, is_harmless_reply))
    return;
  if (!record.game.empty()) {
    builder_.enter_game(record.game);
    builder_.set(Key::id, record.game, line);
  }
  for (const Field& field : fields) {
    if (field.heading->text == "hard" && field.value == "true" && record.guess)
      builder_.set(Key::hard, field.value, line);
  }
  add(record.guess ? record
                   : Record{record.game, record.rules, record.secret, {}, {}, {}, record.remarks},
      line);
}

void RecordReader::read_json(std::string_view first_piece) {
  turns_.settle();
  const auto take_fields = [&](std::span<const Field> fields, std::size_t line) {
    add_object(fields, line);
  };
  const auto take_text = [&](std::string_view folded, std::size_t line) {
    turns_.read(tokenize(folded), line, {});
    turns_.settle();
  };
  const auto end_game = [&] {
    if (!builder_.rows().empty()) builder_.end_game();
  };
  reading::read_json(first_piece, lines_, {take_fields, take_text, end_game});
}

}  // namespace bulls::reading
