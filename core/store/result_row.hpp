#pragma once

#include "core/store/database.hpp"
#include "core/store/store.hpp"

namespace bulls {

// A code is kept once, with the first label that is not empty.
inline void keep_result(Database& database, const Store::ReceivedResult& result) {
  database.run(
      "INSERT INTO results (code, challenge, label) VALUES (?1, ?2, ?3)"
      " ON CONFLICT (code) DO UPDATE SET label = ?3 WHERE label = ''",
      result.code, result.challenge, result.label);
}

}  // namespace bulls
