#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace bulls {

// Threads that share out the iterations of loops. Loops may nest, and a thread that waits for its
// own loop to end helps with the loops inside it, so an uneven recursion keeps every thread busy.
class Workers {
 public:
  // `threads` counts the caller. The others start with the first loop that can use them.
  explicit Workers(std::size_t threads) : threads_(threads), idle_(threads - 1) {}
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  // Calls `body` with 0 to `count` - 1, started in that order. If a call throws, the rest are
  // dropped, and the exception is thrown again here once the running ones have ended.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& body);

  // Whether a loop would get help just now. It is only a hint, and costs next to nothing.
  [[nodiscard]] bool has_idle() const { return idle_.load(std::memory_order_relaxed) > 0; }

 private:
  struct Loop;

  void start_threads();
  void serve();
  void wait(std::unique_lock<std::mutex>& lock);
  Loop* find_work(const Loop* within) const;
  void take_part(Loop& loop, std::unique_lock<std::mutex>& lock);

  static thread_local const Loop* current_loop;

  std::size_t threads_;
  std::atomic<std::size_t> idle_;  // It counts the threads that have not started, too.
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> open_;  // Outermost first.
  bool closing_ = false;
  std::vector<std::thread> helpers_;  // Not jthreads, which Apple's library lacks.
};

}  // namespace bulls
