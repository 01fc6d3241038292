#include "core/reading/fields.hpp"

#include <algorithm>
#include <cmath>

#include "core/reading/counts.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

using Role = Heading::Role;

Role role_of(Tokens words, Meanings all) {
  const auto has = [&](Meanings meanings) { return all.meet(meanings); };
  if (has({Meaning::secret})) return Role::secret;
  if (has({Meaning::rules_heading})) return Role::rules;
  if (has({Meaning::game_heading})) return Role::game;
  if (has({Meaning::harmless_heading, Meaning::analysis_heading}) ||
      (has({Meaning::quantity}) &&
       (words.size() > 1 || !has({Meaning::guess_heading, Meaning::guess_or_number_heading}))))
    return Role::harmless;
  if (has({Meaning::answer})) return Role::answer;
  if (count_unknown_words(words) > 1) return Role::unknown;
  if (has({Meaning::guess_heading}))
    return has({Meaning::number_heading, Meaning::guess_or_number_heading}) ? Role::guess_or_number
                                                                            : Role::guess;
  if (has({Meaning::number_heading})) return Role::number;
  return has({Meaning::guess_or_number_heading}) ? Role::guess_or_number : Role::unknown;
}

// The field that holds the guess. Some headings name it in one table and the turn's number in
// another.
const Field* guess_among(std::span<const Field> fields, const Notation& notation) {
  const auto merit = [&](const Field& field) {
    const Role role = field.heading->role;
    const bool is_like = resembles_code(field.value, notation);
    const int rank = role == Role::guess ? 4
                                         : (role == Role::guess_or_number
                                                ? (is_like ? 3 : 1)
                                                : (role == Role::unknown && is_like ? 2 : 0));
    return std::pair(rank, role == Role::guess_or_number ? field.value.size() : 0);
  };
  const auto best =
      std::max_element(fields.begin(), fields.end(),
                       [&](const Field& a, const Field& b) { return merit(a) < merit(b); });
  const auto pegs = std::count_if(fields.begin(), fields.end(),
                                  [](const Field& f) { return f.heading->role == Role::peg; });
  return best == fields.end() || merit(*best).first < (pegs >= 2 ? 4 : 1) ? nullptr : &*best;
}

class FieldReader {
 public:
  FieldReader(std::span<const Field> fields, const Notation& notation)
      : length_(notation.rules().length), guess_(guess_among(fields, notation)) {
    for (const Field& field : fields) take(field);
    complete_answer();
  }

  Record record;

 private:
  [[nodiscard]] Tally tally_in(const Field& field) const {
    Tally tally = tally_of(tokenize(field.value), length_);
    if (field.heading->counts.size() == 2) tally.names = field.heading->counts;
    return tally;
  }

  void take(const Field& field) {
    const Role role = field.heading->role;
    if (&field == guess_) {
      record.guess = plain_code(field.value);
    } else if (role == Role::count) {
      take_count(field);
    } else if (field.value.empty() || role == Role::harmless) {
      return;
    } else if (role == Role::peg && guess_ == nullptr) {
      record.guess = record.guess.value_or("") + ' ' + plain_code(field.value);
    } else if (role == Role::number || role == Role::guess_or_number) {
      if (!record.number) record.number = count_in_cell(trim(field.value, "#.) "));
      if (!record.number) record.remarks.push_back(field.value);
    } else if (role == Role::game || role == Role::secret || role == Role::rules) {
      (role == Role::game ? record.game : (role == Role::secret ? record.secret : record.rules)) =
          field.value == "-" ? "" : field.value;
    } else {
      (role == Role::answer ? answers_ : unknown_).push_back(&field);
      record.remarks.push_back(field.value);
    }
  }

  void take_count(const Field& field) {
    const Heading& heading = *field.heading;
    if (const std::optional<std::size_t> count = count_in_cell(field.value)) {
      record.said.is_garbled |= !record.said.named.emplace(heading.counts[0], *count).second;
    } else if (heading.meanings.meet({Meaning::thing}) && heading.meanings.meet({Meaning::loose})) {
      answers_.push_back(
          &field);  // "Couleurs" counts cows in one table, and holds colours in another.
    } else if (field.value.empty()) {
      empty_count_ = &heading;
    } else if (heading.counts[0] != Count::right || !is_among(field.value, "true false")) {
      throw bad_input(msg("{} under {} is not a count", quote(field.value), quote(heading.text)));
    }
  }

  void complete_answer() {
    Tally& said = record.said;
    if (!said.named.empty() && empty_count_ != nullptr)
      throw bad_input(
          msg("the cell under {} is empty; write 0 if that is meant", quote(empty_count_->text)));
    const bool has_counts = said.named.size() >= 2;
    for (const Field* field : answers_) {
      // Beside counts, a column such as "Result" may hold colours, or a remark.
      const Tally more = tally_in(*field);
      if (!has_counts || (more.marks && more.marks->answer.colors))
        said.is_garbled |= !said.add(more);
    }
    if (said.is_whole() || !said.bare.empty() || said.says_win() ||
        (!answers_.empty() && !said.empty()) || empty_count_ != nullptr)
      return;
    // Those after the guess first: a number before it is likelier to be the turn's.
    std::stable_partition(unknown_.begin(), unknown_.end(),
                          [&](const Field* field) { return guess_ != nullptr && field > guess_; });
    for (const Field* field : unknown_) {
      const std::optional<std::size_t> count = count_in_cell(field->value);
      if (count && *count <= length_ && said.named.size() + said.strange.size() < 2)
        said.strange.push_back(*count);
    }
    // In a sentence a count of zero may be left out, but a column that is missing says nothing.
    if (said.named.size() == 1 && said.strange.empty())
      throw bad_input(msg("this row has only one count; the header needs both Bulls and Cows"));
    for (const Field* field : unknown_) {
      if (!said.empty() || said.strange.size() == 2) break;
      if (Tally more = tally_in(*field); more.has_counts() || more.says_none)
        said = std::move(more);
    }
  }

  std::size_t length_;
  const Field* guess_;
  const Heading* empty_count_ = nullptr;
  std::vector<const Field*> answers_;
  std::vector<const Field*> unknown_;
};

}  // namespace

Heading::Heading(std::string_view folded) : text(trim(folded, " \t*`'")) {
  std::vector<Token> tokens = tokenize(text);
  std::erase_if(tokens, [](const Token& t) { return t.is_sign("_-.:?"); });
  // "Cows (B)" and "Bulls (right place)" give one count two names.
  const Tokens main(tokens.begin(),
                    std::find_if(tokens.begin() + (tokens.empty() ? 0 : 1), tokens.end(),
                                 [](const Token& t) { return t.is_sign("("); }));
  for (const Token& token : main) meanings.add(token.word.meanings);
  const std::optional<Count> count = count_named_by(main);
  counts = counts_listed_in(tokens);
  if (main.size() == 2 && main[0].is({Meaning::peg_heading}) && main[1].is_digits()) {
    role = Role::peg;
  } else if (counts.size() == 2 && (main.size() == tokens.size() || !count)) {
    role = Role::answer;
    return;
  } else if (count && count != Count::absent &&
             !(main.size() == 1 && main[0].is({Meaning::number_heading}))) {
    role = Role::count;
    counts = {*count};
    return;
  } else {
    role = role_of(main, meanings);
  }
  counts.clear();
}

std::string plain_code(std::string_view cell) {
  cell = trim(cell, " \t*`'=\"");
  for (const std::string_view zeros : {".0", ".00", ",00"}) {
    if (cell.size() > zeros.size() && cell.ends_with(zeros) && is_digit(cell[0]))
      cell.remove_suffix(zeros.size());
  }
  if (const std::size_t e = cell.find("e+"); e != std::string_view::npos && cell[1] == '.' &&
                                             parse_number<std::size_t>(cell.substr(e + 2)) == e - 2)
    return cell[0] + std::string(cell.substr(2, e - 2));  // No digit was rounded away.
  const std::vector<std::string_view> groups = words(cell, ",.' ");
  const auto is_group = [](std::string_view group) {
    return group.size() == 3 && parse_number<unsigned>(group);
  };
  if (groups.size() < 2 || groups[0].size() > 3 || !parse_number<unsigned>(groups[0]) ||
      !std::all_of(groups.begin() + 1, groups.end(), is_group))
    return std::string(cell);
  std::string digits;
  for (const std::string_view group : groups) digits += group;
  return digits;
}

std::string without_quoted_separators(std::string line) {
  for (std::size_t open = line.find('"'); open != std::string::npos;) {
    const std::size_t close = line.find('"', open + 1);
    if (close == std::string::npos) break;
    const std::size_t size = close - open - 1;
    std::string code = plain_code(std::string_view(line).substr(open + 1, size));
    if (std::all_of(code.begin(), code.end(), is_digit))
      line.replace(open + 1, size, code.append(size - code.size(), ' '));
    open = line.find('"', close + 1);
  }
  return line;
}

bool resembles_code(std::string_view cell, const Notation& notation) {
  const std::string code = plain_code(cell);
  const std::size_t length = notation.rules().length;
  if (std::all_of(code.begin(), code.end(), is_digit))
    return code.size() >= std::min<std::size_t>(length, 3) && code.size() <= length + 1;
  try {
    static_cast<void>(notation.parse_guess(code));
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::optional<std::size_t> count_in_cell(std::string_view cell) {
  std::string text(trim(cell, " \t*`'=\""));
  if (text.ends_with(",0") || text.ends_with(",00")) text[text.rfind(',')] = '.';
  const double number = parse_decimal(text).value_or(-1);
  if (number < 0 || number > max_turns || std::floor(number) != number) return std::nullopt;
  return static_cast<std::size_t>(number);
}

Record read_fields(std::span<const Field> fields, const Notation& notation) {
  return FieldReader(fields, notation).record;
}

}  // namespace bulls::reading
