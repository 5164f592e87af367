// Runs a grid one block at a time, and a block's threads as fibers that take turns at barriers.
#include <setjmp.h>
#include <sys/mman.h>
#include <ucontext.h>

#include <cstdlib>
#include <cstring>
#include <mutex>
#include <utility>
#include <vector>

#include "core/dtype.hpp"
#include "core/launch.cuh"

namespace baracuda {

Index threadIdx, blockIdx, blockDim, gridDim;

namespace {

constexpr int kMaxThreads = 1024;
constexpr size_t kStackBytes = 64 * 1024, kOpenBytes = 256 * 1024, kFenceBytes = 256 * 1024;

enum class Wait { kWarp, kBlock, kDone };

struct Fiber {
  jmp_buf state;
  bool started;
  Wait wait;
  unsigned shares;  // calls of share_in_warp so far
  std::vector<std::pair<Bytes16*, Bytes16>> copies;
};

std::mutex one_grid;
Fiber fibers[kMaxThreads];
jmp_buf scheduler;
const std::function<void()>* body;
char* shared_memory;
bool votes, last_votes;  // at the coming block barrier, and at the one before
// Two sets, because a lane may give its next value before the others have read its last.
uint64_t shared_values[2][kMaxThreads];

void pause(Wait wait) {
  Fiber& fiber = fibers[threadIdx.x];
  fiber.wait = wait;
  if (!_setjmp(fiber.state)) _longjmp(scheduler, 1);
}

void fiber_main() {
  while (true) {
    (*body)();
    pause(Wait::kDone);
  }
}

void resume(unsigned thread) {
  threadIdx.x = thread;
  Fiber& fiber = fibers[thread];
  if (_setjmp(scheduler)) return;
  if (fiber.started) _longjmp(fiber.state, 1);
  fiber.started = true;
  static ucontext_t context;
  getcontext(&context);
  context.uc_stack = {std::malloc(kStackBytes), 0, kStackBytes};
  makecontext(&context, fiber_main, 0);
  setcontext(&context);
}

// Runs a warp to its next block barrier or its end, and returns which. Lanes that part ways are a fault.
Wait run_warp(unsigned first) {
  while (true) {
    for (unsigned lane = 0; lane < 32; ++lane) resume(first + lane);
    const Wait wait = fibers[first].wait;
    if (std::any_of(fibers + first, fibers + first + 32, [&](const Fiber& f) { return f.wait != wait; })) std::abort();
    if (wait != Wait::kWarp) return wait;
  }
}

// Dynamic shared memory ends where pages that cannot be touched begin.
char* fence() {
  static char* const start = [] {
    auto* pages =
        static_cast<char*>(mmap(nullptr, kOpenBytes + kFenceBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    mprotect(pages, kOpenBytes, PROT_READ | PROT_WRITE);
    return pages + kOpenBytes;
  }();
  return start;
}

}  // namespace

void emulate(const Grid& grid, const std::function<void()>& thread) {
  const std::lock_guard lock(one_grid);
  if (!grid.blocks || grid.threads % 32 || grid.threads > kMaxThreads || grid.shared_bytes > most_shared_bytes())
    std::abort();
  body = &thread;
  blockDim.x = grid.threads;
  gridDim.x = grid.blocks;
  shared_memory = fence() - round_up(grid.shared_bytes, 16);
  for (blockIdx.x = 0; blockIdx.x < grid.blocks; ++blockIdx.x) {
    std::memset(shared_memory, 0xcd, grid.shared_bytes);
    std::vector<unsigned> running;
    for (unsigned first = 0; first < grid.threads; first += 32) running.push_back(first);
    while (!running.empty()) {
      const auto ends = [](unsigned first) { return run_warp(first) == Wait::kDone; };
      running.erase(std::remove_if(running.begin(), running.end(), ends), running.end());
      last_votes = std::exchange(votes, false);
    }
  }
}

char* dynamic_shared() { return shared_memory; }

// A copy lands only when it is waited for, so that a missing wait shows.
void queue_copy(void* shared, const void* global) {
  fibers[threadIdx.x].copies.emplace_back(static_cast<Bytes16*>(shared), *static_cast<const Bytes16*>(global));
}

void finish_copies() {
  auto& copies = fibers[threadIdx.x].copies;
  for (const auto& [to, bytes] : copies) *to = bytes;
  copies.clear();
}

bool __syncthreads_or(bool vote) {
  votes |= vote;
  pause(Wait::kBlock);
  return last_votes;
}

const uint64_t* share_in_warp(uint64_t value) {
  uint64_t* values = shared_values[fibers[threadIdx.x].shares++ % 2];
  values[threadIdx.x] = value;
  pause(Wait::kWarp);
  return values + threadIdx.x / 32 * 32;
}

}  // namespace baracuda
