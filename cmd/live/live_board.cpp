#include "cmd/live/live_board.hpp"

#include <algorithm>
#include <future>

#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"

namespace bulls::live {
namespace {

using namespace std::chrono_literals;
using ui::tr;

// How far a key scrolls, towards the start if negative.
std::ptrdiff_t steps_for(Key key, std::size_t page) {
  const auto most = static_cast<std::ptrdiff_t>(std::max<std::size_t>(page, 2) - 1);
  switch (key) {
    case Key::page_up:
      return -most;
    case Key::page_down:
      return most;
    case Key::wheel_up:
    case Key::up:
      return -1;
    case Key::wheel_down:
    case Key::down:
      return 1;
    default:
      return 0;
  }
}

std::size_t moved(std::size_t place, std::ptrdiff_t steps, std::size_t last) {
  return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
      static_cast<std::ptrdiff_t>(place) + steps, 0, static_cast<std::ptrdiff_t>(last)));
}

}  // namespace

Request LiveBoard::next(const Content& content, const Checker& check) {
  while (requests_.empty()) {
    Content shown = content;
    if (const auto slip = check ? check(editor_.text()) : std::nullopt) shown.message = *slip;
    draw(shown, false);
    handle(read_input(), content);
  }
  Request request = std::move(requests_.front());
  requests_.pop_front();
  return request;
}

void LiveBoard::wait_for(const std::function<void(Deadline)>& work, Content content) {
  std::atomic<bool> cancelled = false;
  const CancelOnInterrupt on_interrupt(cancelled);
  std::future<void> done = std::async(std::launch::async, work, Deadline().or_when(cancelled));
  content.message = tr("Thinking") + std::string(console_.glyph("…", "..."));
  // Quick work shows nothing.
  for (auto pause = 10ms; done.wait_for(pause) != std::future_status::ready; pause = 0ms) {
    draw(content, true);
    const Input input = read_input(10ms);
    if (input.key == Key::escape || input.key == Key::hang_up) cancelled = true;
    if (input.key != Key::escape) handle(input, content);
  }
  done.get();
}

void LiveBoard::show_page(const std::function<ui::Lines(std::size_t width)>& text) {
  for (std::size_t first = 0; requests_.empty();) {
    const TerminalSize size = Screen::size();
    ui::Lines lines = text(std::clamp<std::size_t>(size.columns, 30, 100));
    const std::size_t rows = std::max<std::size_t>(size.rows, 2) - 1;
    const std::size_t last = lines.size() - std::min(rows, lines.size());
    first = std::min(first, last);
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(first));
    lines.resize(rows);
    std::vector<std::string> keys{tr("Enter or Esc: back")};
    if (last > 0) keys.insert(keys.begin(), tr("arrows, PgUp, PgDn: scroll"));
    lines.push_back(key_line(console_, keys, size.columns));
    screen_.draw({lines});

    const Input input = read_input();
    const std::ptrdiff_t steps = steps_for(input.key, rows);
    first = moved(first, steps, last);
    // What is typed here is meant for the prompt.
    if (input.key == Key::text && input.text != " ") editor_.apply(input);
    if (steps == 0 && input.key != Key::none) return;
  }
}

void LiveBoard::draw(const Content& content, bool is_busy) {
  const auto lay_out_now = [&] {
    return lay_out(
        console_, content,
        {editor_.text(), editor_.cursor(), selected_, turns_below_, key_help(content, is_busy)},
        Screen::size());
  };
  // The help names the keys for scrolling only if there is something to scroll to.
  const std::size_t shown_before = std::exchange(layout_, lay_out_now()).turns_shown;
  if (layout_.turns_shown != shown_before) layout_ = lay_out_now();
  screen_.draw(layout_.frame);
}

std::vector<std::string> LiveBoard::key_help(const Content& content, bool is_busy) const {
  if (is_busy) return {tr("Esc: cancel")};
  std::vector<std::string> keys =
      selected_ ? std::vector{tr("arrows: move"), tr("Space: change"), tr("Tab: prompt")}
                : std::vector{content.takes_answers ? tr("Enter: answer") : tr("Enter: guess"),
                              tr("Tab: notebook")};
  if (layout_.turns_shown < content.scene.game.turns.size())
    keys.push_back(tr("PgUp, PgDn: scroll"));
  if (selected_) return keys;
  keys.insert(keys.end(), {tr(":help"), tr("Ctrl-D: leave")});
  if (!content.scene.game.terms.no_hints)
    keys.push_back(content.takes_answers ? tr(":edit") : tr(":hint"));
  return keys;
}

void LiveBoard::handle(const Input& input, const Content& content) {
  const Key key = input.key;
  if (key == Key::none) return;
  if (key == Key::hang_up || (key == Key::end_of_input && editor_.text().empty())) {
    requests_.emplace_back(Leave{});
  } else if (key == Key::click) {
    click(input.at, content);
  } else if (key == Key::page_up || key == Key::page_down || key == Key::wheel_up ||
             key == Key::wheel_down) {
    scroll(key, content.scene.game.turns.size());
  } else if (key == Key::tab) {
    selected_ = selected_ ? std::nullopt : std::optional(NotebookPlace{});
  } else if (!selected_ || !handle_in_notebook(input, content.scene.notation.rules())) {
    selected_.reset();
    if (key != Key::enter) return editor_.apply(input);
    requests_.emplace_back(editor_.take());
    turns_below_ = 0;
  }
}

// False for a key that belongs to the prompt.
bool LiveBoard::handle_in_notebook(const Input& input, const Rules& rules) {
  NotebookPlace& place = *selected_;
  const auto move_across = [&](std::ptrdiff_t steps) {
    place.symbol = static_cast<Symbol>(moved(place.symbol, steps, rules.symbols - 1));
  };
  switch (input.key) {
    case Key::up:
    case Key::down:
      place.row = moved(place.row, steps_for(input.key, 0), rules.length);
      return true;
    case Key::left:
    case Key::right:
      move_across(input.key == Key::left ? -1 : 1);
      return true;
    case Key::home:
    case Key::end:
      move_across(input.key == Key::home ? -std::ptrdiff_t{max_symbols}
                                         : std::ptrdiff_t{max_symbols});
      return true;
    case Key::escape:
      selected_.reset();
      return true;
    default:
      if (input.text == " ") requests_.emplace_back(place);
      return input.text == " ";
  }
}

void LiveBoard::click(Point at, const Content& content) {
  const auto target =
      std::find_if(layout_.targets.begin(), layout_.targets.end(), [&](const Target& t) {
        return t.at.row == at.row && at.column >= t.at.column && at.column < t.at.column + t.width;
      });
  if (target == layout_.targets.end()) return;
  if (!target->cycles) return handle(Input(target->types), content);
  if (selected_) selected_ = target->cycles;
  requests_.emplace_back(*target->cycles);
}

void LiveBoard::scroll(Key key, std::size_t turns) {
  turns_below_ = moved(turns_below_, -steps_for(key, layout_.turns_shown),
                       turns - std::min(turns, layout_.turns_shown));
}

}  // namespace bulls::live
