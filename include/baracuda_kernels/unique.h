/* Generated from the op tables by `make headers`. Do not edit. */
/*
 * Distinct elements, and runs of equal neighbours.
 *
 * -0.0 equals +0.0. NaN equals nothing, so each NaN is a run of its own, as in PyTorch.
 * The general symbols take `dtype`, `index_dtype`, `axis` and `allow_sm90a` as baracuda_kernels_sort_run
 * does. A null array of strides means dense row-major, and other operands pass through the workspace.
 */
#ifndef BARACUDA_KERNELS_UNIQUE_H
#define BARACUDA_KERNELS_UNIQUE_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The results of unique and unique_consecutive, to be joined with |. SORTED stands for two arrays. */
enum baracuda_unique_outputs {
  BARACUDA_UNIQUE_VALUES = 1,
  BARACUDA_UNIQUE_COUNTS = 2,
  BARACUDA_UNIQUE_FIRSTS = 4,
  BARACUDA_UNIQUE_INVERSE = 8,
  BARACUDA_UNIQUE_TOTALS = 16,
  BARACUDA_UNIQUE_SORTED = 32
};

/*
 * Collapses each run of equal neighbours. Runs are numbered from 0 in each row, in the order they come.
 * outputs:   baracuda_unique_outputs, without SORTED. The pointer and strides of any other are ignored.
 * scope:     a baracuda_scope. With SLICES, the axis has fewer than 2^31 coordinates.
 * capacity:  how many runs of each row are written. A row with more keeps its first, with true counts.
 * pad:       0 leaves the slots past a row's last run as they are. Otherwise they get `fill` as the
 *            value, 0 as the count and -1 as the first position.
 * fill:      one host element of `dtype`, or null for zero bits.
 * y_vals:    each run's first element. The other results are of `index_dtype`:
 * y_counts:  each run's length.
 * y_firsts:  the position in the row of each run's first element.
 * y_inverse: the number of each element's run, even beyond the capacity.
 * y_totals:  the number of runs in each row, even beyond the capacity.
 * Each result has one stride per axis of its shape, where shape(k) is `shape` with k on the axis:
 *            y_vals           y_counts, y_firsts  y_inverse      y_totals
 *   ROWS     shape(capacity)  shape(capacity)     shape          shape(1)
 *   ALL      [capacity]       [capacity]          shape          [1]
 *   SLICES   shape(capacity)  [capacity]          [shape[axis]]  [1]
 * With dense operands, a scope other than SLICES, and TOTALS or no `pad`, the least workspace is 0.
 */
int32_t baracuda_kernels_unique_consecutive_run(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t
    rank, const int64_t *shape, int32_t scope, int32_t axis, int64_t capacity, int32_t pad, const void *fill,
    const int64_t *stride_x, const int64_t *stride_vals, const int64_t *stride_counts, const int64_t
    *stride_firsts, const int64_t *stride_inverse, const int64_t *stride_totals, int32_t allow_sm90a, const
    void *x, void *y_vals, void *y_counts, void *y_firsts, void *y_inverse, void *y_totals, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_unique_consecutive_can_implement(int32_t dtype, int32_t index_dtype, int32_t outputs,
    int32_t rank, const int64_t *shape, int32_t scope, int32_t axis, int64_t capacity, int32_t pad, const void
    *fill, const int64_t *stride_x, const int64_t *stride_vals, const int64_t *stride_counts, const int64_t
    *stride_firsts, const int64_t *stride_inverse, const int64_t *stride_totals, int32_t allow_sm90a);
size_t baracuda_kernels_unique_consecutive_workspace_size(int32_t dtype, int32_t index_dtype, int32_t outputs,
    int32_t rank, const int64_t *shape, int32_t scope, int32_t axis, int64_t capacity, int32_t pad, const void
    *fill, const int64_t *stride_x, const int64_t *stride_vals, const int64_t *stride_counts, const int64_t
    *stride_firsts, const int64_t *stride_inverse, const int64_t *stride_totals, int32_t allow_sm90a);
size_t baracuda_kernels_unique_consecutive_least_workspace_size(int32_t dtype, int32_t index_dtype, int32_t
    outputs, int32_t rank, const int64_t *shape, int32_t scope, int32_t axis, int64_t capacity, int32_t pad,
    const void *fill, const int64_t *stride_x, const int64_t *stride_vals, const int64_t *stride_counts, const
    int64_t *stride_firsts, const int64_t *stride_inverse, const int64_t *stride_totals, int32_t allow_sm90a);

/*
 * unique_consecutive on each row of a dense [batch, row_len] array, with no padding. `y_vals` and the
 * int32 `y_counts`, which may be null, are [batch, max_unique]. `counter` gets each row's int32 total.
 * It succeeds with no workspace.
 */
int32_t baracuda_kernels_unique_consecutive_f32_run(int32_t batch, int32_t row_len, int32_t max_unique, const
    void *x, void *y_vals, void *y_counts, void *counter, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_unique_consecutive_f32_can_implement(int32_t batch, int32_t row_len, int32_t
    max_unique, const void *x, const void *y_vals, const void *y_counts, const void *counter);
size_t baracuda_kernels_unique_consecutive_f32_workspace_size(int32_t batch, int32_t row_len, int32_t
    max_unique);
int32_t baracuda_kernels_unique_consecutive_f64_run(int32_t batch, int32_t row_len, int32_t max_unique, const
    void *x, void *y_vals, void *y_counts, void *counter, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_unique_consecutive_f64_can_implement(int32_t batch, int32_t row_len, int32_t
    max_unique, const void *x, const void *y_vals, const void *y_counts, const void *counter);
size_t baracuda_kernels_unique_consecutive_f64_workspace_size(int32_t batch, int32_t row_len, int32_t
    max_unique);
int32_t baracuda_kernels_unique_consecutive_i32_run(int32_t batch, int32_t row_len, int32_t max_unique, const
    void *x, void *y_vals, void *y_counts, void *counter, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_unique_consecutive_i32_can_implement(int32_t batch, int32_t row_len, int32_t
    max_unique, const void *x, const void *y_vals, const void *y_counts, const void *counter);
size_t baracuda_kernels_unique_consecutive_i32_workspace_size(int32_t batch, int32_t row_len, int32_t
    max_unique);

/*
 * unique_consecutive of each row's stable ascending sort, for rows of fewer than 2^32 elements. So the
 * values rise, with the NaNs last. `y_firsts` and `y_inverse` refer to the positions in x, and the first
 * is where a value first occurs. When neither is asked for, nor SORTED, +0 may stand for -0,
 * and NaNs may come in another order.
 * Slices are in lexicographic order of their row-major elements. One that holds a NaN equals no other,
 * and those that are equal up to a NaN in the same place stay in the order they came.
 * y_sorted, y_sorted_idx: with SORTED, the values and indices of the sort, in `shape`. Not for SLICES.
 * With SORTED and rows of up to 1024, the least workspace is that of unique_consecutive.
 */
int32_t baracuda_kernels_unique_run(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank, const
    int64_t *shape, int32_t scope, int32_t axis, int64_t capacity, int32_t pad, const void *fill, const
    int64_t *stride_x, const int64_t *stride_vals, const int64_t *stride_counts, const int64_t *stride_firsts,
    const int64_t *stride_inverse, const int64_t *stride_totals, const int64_t *stride_sorted, const int64_t
    *stride_sorted_idx, int32_t allow_sm90a, const void *x, void *y_vals, void *y_counts, void *y_firsts, void
    *y_inverse, void *y_totals, void *y_sorted, void *y_sorted_idx, void *workspace, size_t workspace_bytes,
    void *stream);
int32_t baracuda_kernels_unique_can_implement(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t
    rank, const int64_t *shape, int32_t scope, int32_t axis, int64_t capacity, int32_t pad, const void *fill,
    const int64_t *stride_x, const int64_t *stride_vals, const int64_t *stride_counts, const int64_t
    *stride_firsts, const int64_t *stride_inverse, const int64_t *stride_totals, const int64_t *stride_sorted,
    const int64_t *stride_sorted_idx, int32_t allow_sm90a);
size_t baracuda_kernels_unique_workspace_size(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t
    rank, const int64_t *shape, int32_t scope, int32_t axis, int64_t capacity, int32_t pad, const void *fill,
    const int64_t *stride_x, const int64_t *stride_vals, const int64_t *stride_counts, const int64_t
    *stride_firsts, const int64_t *stride_inverse, const int64_t *stride_totals, const int64_t *stride_sorted,
    const int64_t *stride_sorted_idx, int32_t allow_sm90a);
size_t baracuda_kernels_unique_least_workspace_size(int32_t dtype, int32_t index_dtype, int32_t outputs,
    int32_t rank, const int64_t *shape, int32_t scope, int32_t axis, int64_t capacity, int32_t pad, const void
    *fill, const int64_t *stride_x, const int64_t *stride_vals, const int64_t *stride_counts, const int64_t
    *stride_firsts, const int64_t *stride_inverse, const int64_t *stride_totals, const int64_t *stride_sorted,
    const int64_t *stride_sorted_idx, int32_t allow_sm90a);

#ifdef __cplusplus
}
#endif

#endif
