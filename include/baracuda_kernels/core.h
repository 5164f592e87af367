/* Generated from the op tables by `make headers`. Do not edit. */
/*
 * Statuses, element types and library information.
 *
 * Every symbol follows these rules:
 * - It never allocates, waits for the GPU, prints, throws or aborts, and any thread may call it.
 * - A `_run` symbol queues its work on `stream` (a cudaStream_t) of the current device, and can be
 *   captured in a CUDA graph. In the CPU library it ignores `stream` and works on host pointers.
 * - A `_can_implement` symbol is the validation step of `_run`, and needs no tensor pointer.
 * - A `_workspace_size` symbol gives bytes, or 0 for an empty or invalid problem. A workspace may have
 *   any alignment and contents, and one sized for a problem serves every smaller one.
 * - That size makes the op fastest. Where there is a `_least_workspace_size` symbol, `_run` accepts any
 *   size from that one up.
 * - A refused call writes nothing. baracuda_kernels_last_error() says why it was refused.
 * - Shapes and strides are host arrays that count elements, outermost axis first, of rank 0 to 8.
 *   Strides are signed. A pointer to something with no elements may be null.
 * - Outputs must not overlap an input, each other or the workspace.
 */
#ifndef BARACUDA_KERNELS_CORE_H
#define BARACUDA_KERNELS_CORE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What `_run` and `_can_implement` return. */
enum baracuda_status {
  BARACUDA_SUCCESS = 0,
  BARACUDA_MISALIGNED_OPERAND = 1,
  BARACUDA_INVALID_PROBLEM = 2,
  BARACUDA_UNSUPPORTED = 3,
  BARACUDA_WORKSPACE_TOO_SMALL = 4,
  BARACUDA_INTERNAL_ERROR = 5
};

/*
 * Element types. S4 and U4 pack two elements to a byte and BIN eight, the first in the low bits.
 * COMPLEX32 and COMPLEX64 are named for the width of one part.
 */
enum baracuda_dtype {
  BARACUDA_F16 = 0,
  BARACUDA_BF16 = 1,
  BARACUDA_F32 = 2,
  BARACUDA_F32_STRICT = 3,
  BARACUDA_F64 = 4,
  BARACUDA_I8 = 5,
  BARACUDA_U8 = 6,
  BARACUDA_I32 = 7,
  BARACUDA_I64 = 8,
  BARACUDA_BOOL = 9,
  BARACUDA_FP8E4M3 = 10,
  BARACUDA_FP8E5M2 = 11,
  BARACUDA_S4 = 12,
  BARACUDA_U4 = 13,
  BARACUDA_BIN = 14,
  BARACUDA_COMPLEX32 = 15,
  BARACUDA_COMPLEX64 = 16,
  BARACUDA_I16 = 17,
  BARACUDA_U16 = 18,
  BARACUDA_U32 = 19,
  BARACUDA_U64 = 20
};

/*
 * What an op works on.
 * ROWS:   each row along `axis` by itself. Rank 0 counts as the shape (1).
 * ALL:    the whole array as one row, in row-major order. `axis` is ignored.
 * SLICES: one row, whose elements are the whole slices at each coordinate of `axis`.
 */
enum baracuda_scope {
  BARACUDA_SCOPE_ROWS = 0,
  BARACUDA_SCOPE_ALL = 1,
  BARACUDA_SCOPE_SLICES = 2
};

/*
 * Bad data that only a kernel can see, and the detail that comes with each kind.
 * NEGATIVE_VALUE: bincount met a negative value. The detail is the value.
 * RANGE:          a range taken from the data is not finite, or its width is not. The coordinate, from 0.
 * EDGES:          an edge is NaN, or below the one before it. The edge's position, from 0.
 * INDEX:          an index is outside its row. The index.
 * TOO_MANY_BINS:  the range is too narrow for equal bins to have distinct edges. The number of bins.
 * Of the counts of repeat_interleave:
 * NEGATIVE_COUNT:  one is negative. The count.
 * OUTPUT_SIZE:     their sum is not the size given. That size.
 * TOO_MANY_COPIES: their sum is above 2^56. No detail.
 */
enum baracuda_fault {
  BARACUDA_NO_FAULT = 0,
  BARACUDA_FAULT_NEGATIVE_VALUE = 1,
  BARACUDA_FAULT_RANGE = 2,
  BARACUDA_FAULT_EDGES = 3,
  BARACUDA_FAULT_INDEX = 4,
  BARACUDA_FAULT_TOO_MANY_BINS = 5,
  BARACUDA_FAULT_NEGATIVE_COUNT = 6,
  BARACUDA_FAULT_OUTPUT_SIZE = 7,
  BARACUDA_FAULT_TOO_MANY_COPIES = 8
};

/*
 * Registers the uint64_t that kernels report bad data to, for every thread of the process. Null
 * unregisters it, and then nothing is reported. Returns 1 if `word` is not aligned to 8 bytes, or else 0.
 * Kernels on every device in use must be able to reach the word, as they can mapped pinned memory, and it
 * must outlive the work queued and the graphs captured while it is registered.
 * A report is one 64-bit store, with a baracuda_fault in the low byte and a signed detail in the other 56
 * bits. Of several reports any one may stay. The library never reads or clears the word. A call that
 * reports still returns 0 and stays within its arrays.
 */
int32_t baracuda_kernels_set_fault_word(void *word);

/* The registered fault word, or null. */
void *baracuda_kernels_fault_word(void);

/* This thread's last refusal or failure in words. Valid until the thread's next call. */
const char *baracuda_kernels_last_error(void);

/* The library's version, as major.minor.patch. */
const char *baracuda_kernels_version(void);

/* What the library was compiled for, such as "sm_80 sm_90 compute_90", or "cpu". */
const char *baracuda_kernels_architectures(void);

/*
 * The architecture whose code runs on the current device: 80, 90 and so on, or 0 in the CPU library.
 * It is -1 when there is no usable driver or no code for the device.
 */
int32_t baracuda_kernels_kernel_arch(void);

#ifdef __cplusplus
}
#endif

#endif
