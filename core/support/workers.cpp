#include "core/support/workers.hpp"

#include <atomic>
#include <exception>
#include <system_error>
#include <utility>

namespace bulls {

struct Workers::Loop {
  const std::function<void(std::size_t)>& body;
  std::size_t count;
  const Loop* parent;
  std::atomic<std::size_t> next = 0;
  std::size_t participants = 0;
  std::exception_ptr failure = nullptr;

  [[nodiscard]] bool is_inside(const Loop* outer) const {
    return parent == outer || (parent != nullptr && parent->is_inside(outer));
  }
};

thread_local const Workers::Loop* Workers::current_loop = nullptr;

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& body) {
  Loop loop{body, count, current_loop};
  std::unique_lock lock(mutex_);
  if (count > 1) {
    start_threads();
    open_.push_back(&loop);
    changed_.notify_all();
  }
  take_part(loop, lock);
  std::erase(open_, &loop);
  while (loop.participants > 0) {
    // Only inner loops: an outer iteration could outlast this loop by far, and hold up its caller.
    if (Loop* inner = find_work(&loop)) {
      take_part(*inner, lock);
    } else {
      wait(lock);
    }
  }
  if (loop.failure) std::rethrow_exception(loop.failure);
}

void Workers::start_threads() {
  try {
    while (helpers_.size() + 1 < threads_) helpers_.emplace_back([this] { serve(); });
  } catch (const std::system_error&) {
    // The system allows no more threads. Those that there are can do all the work.
    idle_ -= threads_ - (helpers_.size() + 1);
    threads_ = helpers_.size() + 1;
  }
}

void Workers::wait(std::unique_lock<std::mutex>& lock) {
  ++idle_;
  changed_.wait(lock);
  --idle_;
}

void Workers::serve() {
  --idle_;
  std::unique_lock lock(mutex_);
  while (!closing_) {
    if (Loop* loop = find_work(nullptr)) {
      take_part(*loop, lock);
    } else {
      wait(lock);
    }
  }
}

Workers::Loop* Workers::find_work(const Loop* within) const {
  for (Loop* loop : open_) {
    if (loop->next < loop->count && loop->is_inside(within)) return loop;
  }
  return nullptr;
}

void Workers::take_part(Loop& loop, std::unique_lock<std::mutex>& lock) {
  ++loop.participants;
  lock.unlock();
  const Loop* outer = std::exchange(current_loop, &loop);
  std::exception_ptr failure;
  try {
    for (std::size_t index = loop.next++; index < loop.count; index = loop.next++) loop.body(index);
  } catch (...) {
    failure = std::current_exception();
    loop.next = loop.count;
  }
  current_loop = outer;
  lock.lock();
  if (!loop.failure) loop.failure = std::move(failure);
  failure = nullptr;
  if (--loop.participants == 0) changed_.notify_all();
}

}  // namespace bulls
