#pragma once

#include "core/store/database.hpp"
#include "core/store/store.hpp"

namespace bulls {

// Stores a result code that was received, under the label that names its player. The same code
// under another label is another player's, but with no label it is only a copy.
inline void keep_result(Database& database, const Store::ReceivedResult& result) {
  database.run("UPDATE OR IGNORE results SET label = ? WHERE code = ? AND label = ''", result.label,
               result.code);
  database.run(
      "INSERT INTO results (code, challenge, label, games_before) SELECT ?1, ?2, ?3, nullif(?4, -1)"
      " WHERE NOT EXISTS (SELECT 1 FROM results WHERE code = ?1 AND ?3 IN (label, ''))",
      result.code, result.challenge, result.label, result.games_before.value_or(-1));
}

}  // namespace bulls
