#include "core/words/layout.hpp"

#include "core/support/text.hpp"

namespace bulls {

void for_each_entry(std::string_view text, std::size_t /*length*/, const EntryVisitor& visit) {
  for (const std::string_view line : words(text, "\n"))
    for (const std::string_view entry : words(line.substr(0, line.find('#')), " \t,;\""))
      visit(entry);
}

}  // namespace bulls
