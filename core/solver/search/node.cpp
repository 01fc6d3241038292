#include "core/solver/search/node.hpp"

namespace bulls {

std::vector<Code> Node::secrets() const {
  std::vector<Code> codes;
  list_secrets(codes);
  return codes;
}

bool Node::recall() {
  thread_local std::vector<Code> codes;
  list_secrets(codes);
  key.emplace(restriction().key_of(engine().rules(), codes), size_, left, context_->width);
  const std::optional<Bound> known = engine().transpositions.find(*key);
  if (known) bound = {std::max(bound.total, known->total), known->exact};
  return known.has_value();
}

void Node::remember() const {
  if (key) engine().transpositions.store(*key, bound);
}

}  // namespace bulls
