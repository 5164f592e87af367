// Sorts the buckets of spread.cuh, and writes their runs.
#include "sort/network.cuh"
#include "unique/spread.cuh"

namespace baracuda::unique {
namespace {

constexpr uint32_t kBins = 8 * kThreads;
constexpr int kMaxRounds = 256;  // enough for a bin of 4000

struct BucketMemory {
  union alignas(16) {
    uint32_t counters[kBins + 32];
    char list[Marked::bytes(kCapacity)];
  };
  alignas(16) uint32_t cells[kCapacity + kItems];

  // Each window's vectors are shuffled, so that threads can read their own with no bank conflicts.
  __device__ __forceinline__ uint32_t& key(uint32_t i) { return cells[i ^ (i >> 3 & 28)]; }

  __device__ __forceinline__ void read_window(uint32_t first, uint32_t (&keys)[kItems]) {
#pragma unroll
    for (int i = 0; i < kItems; i += 4) {
      const Bytes16 four = reinterpret_cast<Bytes16&>(key(first + i));
#pragma unroll
      for (int j = 0; j < 4; ++j) keys[i + j] = four.word[j];
    }
  }

  // Sorts the window at `first`. Unless `rough`, its halves are in order. Returns whether it was not.
  __device__ __forceinline__ bool sort_window(uint32_t first, bool rough) {
    if (!rough && key(first + kItems / 2 - 1) <= key(first + kItems / 2)) return false;
    uint32_t keys[kItems];
    read_window(first, keys);
    if (rough) sort::sort_in_lane<0, kItems / 2>(keys), sort::sort_in_lane<kItems / 2, kItems / 2>(keys);
    sort::odd_even_merge<0, kItems, 1>(keys);
#pragma unroll
    for (int i = 0; i < kItems; i += 4) {
      reinterpret_cast<Bytes16&>(key(first + i)) = {keys[i], keys[i + 1], keys[i + 2], keys[i + 3]};
    }
    return true;
  }

  // Loads a bucket that is not empty, in order of bin, and fills up its last two windows. Ends with a barrier.
  __device__ __forceinline__ void distribute(const uint32_t* from, uint32_t size) {
    // The last busy warp is filled up with the bucket's first key. That goes to spare words, which takes no branch.
    uint32_t* spare = counters + kBins + threadIdx.x % 32;
    const bool full = (warp_id() + 1) * 32 * kItems <= size, busy = warp_id() * 32 * kItems < size;
    const uint32_t filler = from[0];
    uint32_t keys[kItems] = {}, least = ~0u, greatest = 0;
    const auto for_groups = [&](auto f) {
      if (full) f([](int) { return true; });
      if (busy && !full) f([&](int e) { return place_of_key(e) < size; });
    };
    if (busy) load_keys(from, size, cells, keys);
    for_groups([&](auto has) {
#pragma unroll
      for (int e = 0; e < kItems; ++e) keys[e] = has(e) ? keys[e] : filler;
#pragma unroll
      for (uint32_t key : keys) least = min(least, key), greatest = max(greatest, key);
    });
    block_extremes(least, greatest);
    const int skip = __clz((greatest - least) | 1);
    const uint32_t scale = (kBins << 16) / (((greatest - least) << skip >> 16) + 1), lift = 1u << skip,
                   drop = -least * lift;
    const auto counter = [&](uint32_t key) { return counters + __umulhi(key * lift + drop, scale); };
    for_groups([&](auto has) {
#pragma unroll
      for (int e = 0; e < kItems; ++e) {
        atomicAdd(has(e) ? counter(keys[e]) : spare, 1);
      }
    });
    __syncthreads();
    sort::scan_counters<2>(counters, true);
    __syncthreads();
    for_groups([&](auto has) {
      constexpr int kGroup = 8;
#pragma unroll
      for (int group = 0; group < kItems; group += kGroup) {
        uint32_t places[kGroup] = {};
#pragma unroll
        for (int e = 0; e < kGroup; ++e) {
          places[e] = atomicAdd(has(group + e) ? counter(opaque(keys[group + e])) : spare, 1);
        }
#pragma unroll
        for (int e = 0; e < kGroup; ++e) {
          *(has(group + e) ? &key(sort::start_of(places[e])) : spare) = keys[group + e];
        }
      }
    });
    if (size + threadIdx.x < round_up(size, kItems) + kItems) key(size + threadIdx.x) = ~0u;
    __syncthreads();
  }

  // Returns whether that has sorted them. Ends with a barrier.
  __device__ __forceinline__ bool merge_windows(uint32_t size) {
#pragma unroll 1
    for (int round = 0; round < kMaxRounds; ++round) {
      const uint32_t first = threadIdx.x * kItems + round % 2 * kItems / 2;
      if (!__syncthreads_or(first < size && sort_window(first, round == 0))) return true;
    }
    return false;
  }

  // A bit for each key of this thread's window that starts a run.
  __device__ __forceinline__ uint32_t marks(uint32_t size) {
    const uint32_t first = threadIdx.x * kItems;
    if (first >= size) return 0;
    uint32_t keys[kItems];
    read_window(first, keys);
    uint32_t marks = !first || key(first - 1) != keys[0];
#pragma unroll
    for (int e = 1; e < kItems; ++e) {
      if (keys[e] != keys[e - 1]) marks |= 1u << e;
    }
    return marks & first_bits(size - first);
  }
};

// Mapping: a block per bucket. One that gives up counts as empty, so no block writes past the row's last run.
__global__ __launch_bounds__(kThreads, 2) void encode_each_bucket(const __grid_constant__ Spread p) {
  auto& memory = *reinterpret_cast<BucketMemory*>(dynamic_shared());
  __builtin_assume(blockDim.x == kThreads);
  sort::clear_counters<2>(memory.counters);
  await_inputs();
  uint32_t size = p.sizes[blockIdx.x];
  if (p.stopped()) {
    if (threadIdx.x == 0) p.board.post(blockIdx.x, 0, 0);
    return;
  }
  if (size) memory.distribute(p.keys + blockIdx.x * kCapacity, size);
  if (!memory.merge_windows(size)) p.give_up(), size = 0;
  const Marked marked(memory.marks(size), kItems, memory.list);
  if (threadIdx.x == 0) p.board.post(blockIdx.x, marked.count, 0), marked.end_with(size);
  const uint32_t earlier = p.board.add_up(0, blockIdx.x).marks;
  const uint32_t kept = max(min(p.capacity - earlier, int64_t{marked.count}), int64_t{0});
  if (p.values) {
    uint32_t* to = opaque_global(static_cast<uint32_t*>(p.values) + earlier);
    marked.for_each(
        kept, [&](uint32_t cell, uint32_t) { return memory.key(cell); },
        [&](uint32_t i, uint32_t key) { to[i] = p.format.element(key); });
  }
  if (p.counts) marked.write_lengths(kept, {p.counts, p.index_width}, earlier);
  if (blockIdx.x + 1 < p.buckets || threadIdx.x) return;
  p.lengths[2] = earlier + marked.count;
  if (p.totals) Indices{p.totals, p.index_width}.set(0, earlier + marked.count);
}

}  // namespace

Status encode_buckets(const Spread& p, const Context& context) {
  return launch(encode_each_bucket, {p.buckets, kThreads, sizeof(BucketMemory)}, p, context);
}

}  // namespace baracuda::unique
