/* Generated from the op tables by `make headers`. Do not edit. */
/*
 * Selection: chosen ranks of the order that sort.h defines, without sorting.
 *
 * The lowest index wins a tie, and NaN is the greatest value. There is no limit on k.
 *
 * The general symbols take `dtype`, `index_dtype`, `outputs`, `axis` and `allow_sm90a` as
 * baracuda_kernels_sort_run does. `shape` is that of x. Each array of strides has `rank` entries, or is
 * null for dense row-major; an operand with one element per row has the extent 1 on the axis.
 * Symbols with a type in their name take a dense [batch, row_len] array and write int32 indices.
 * topk and kthvalue need no workspace for dense rows of up to 1024.
 */
#ifndef BARACUDA_KERNELS_SELECT_H
#define BARACUDA_KERNELS_SELECT_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a quantile is when its position lies between two ranks. NEAREST takes the even rank in a tie. */
enum baracuda_interpolation {
  BARACUDA_INTERPOLATE_LINEAR = 0,
  BARACUDA_INTERPOLATE_LOWER = 1,
  BARACUDA_INTERPOLATE_HIGHER = 2,
  BARACUDA_INTERPOLATE_MIDPOINT = 3,
  BARACUDA_INTERPOLATE_NEAREST = 4
};

/*
 * The first k of the descending sort along `axis` if `largest` is set, or else of the ascending one.
 * k:            from 0 to the extent of the axis. The results have it in place of that extent.
 * sorted:       0 allows the same elements in any order, which is the same on every run.
 * has_lengths:  0 ignores `length_dtype`, `stride_lengths` and `lengths`.
 * length_dtype: BARACUDA_I32 or BARACUDA_I64.
 * lengths:      on the device, one per row: how many leading elements take part, clamped to the row.
 *               A row of fewer than k ends in the index -1, beside the type's lowest value for `largest`
 *               and otherwise its highest. Those are the infinities in a type that has them.
 */
int32_t baracuda_kernels_topk_run(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank, const
    int64_t *shape, int32_t axis, int64_t k, int32_t largest, int32_t sorted, int32_t has_lengths, int32_t
    length_dtype, const int64_t *stride_x, const int64_t *stride_lengths, const int64_t *stride_vals, const
    int64_t *stride_idx, int32_t allow_sm90a, const void *x, const void *lengths, void *y_vals, void *y_idx,
    void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_topk_can_implement(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank,
    const int64_t *shape, int32_t axis, int64_t k, int32_t largest, int32_t sorted, int32_t has_lengths,
    int32_t length_dtype, const int64_t *stride_x, const int64_t *stride_lengths, const int64_t *stride_vals,
    const int64_t *stride_idx, int32_t allow_sm90a);
size_t baracuda_kernels_topk_workspace_size(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank,
    const int64_t *shape, int32_t axis, int64_t k, int32_t largest, int32_t sorted, int32_t has_lengths,
    int32_t length_dtype, const int64_t *stride_x, const int64_t *stride_lengths, const int64_t *stride_vals,
    const int64_t *stride_idx, int32_t allow_sm90a);

/* The k largest or smallest of each row, sorted. Both results are [batch, k], and both are required. */
int32_t baracuda_kernels_topk_f32_run(int32_t batch, int32_t row_len, int32_t k, int32_t largest, const void
    *x, void *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_topk_f32_can_implement(int32_t batch, int32_t row_len, int32_t k, int32_t largest);
size_t baracuda_kernels_topk_f32_workspace_size(int32_t batch, int32_t row_len, int32_t k);
int32_t baracuda_kernels_topk_f64_run(int32_t batch, int32_t row_len, int32_t k, int32_t largest, const void
    *x, void *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_topk_f64_can_implement(int32_t batch, int32_t row_len, int32_t k, int32_t largest);
size_t baracuda_kernels_topk_f64_workspace_size(int32_t batch, int32_t row_len, int32_t k);

/* The element of rank k in the ascending sort along `axis`, with k counted from 0. */
int32_t baracuda_kernels_kthvalue_run(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank, const
    int64_t *shape, int32_t axis, int64_t k, const int64_t *stride_x, const int64_t *stride_vals, const
    int64_t *stride_idx, int32_t allow_sm90a, const void *x, void *y_vals, void *y_idx, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_kthvalue_can_implement(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t
    rank, const int64_t *shape, int32_t axis, int64_t k, const int64_t *stride_x, const int64_t *stride_vals,
    const int64_t *stride_idx, int32_t allow_sm90a);
size_t baracuda_kernels_kthvalue_workspace_size(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t
    rank, const int64_t *shape, int32_t axis, int64_t k, const int64_t *stride_x, const int64_t *stride_vals,
    const int64_t *stride_idx, int32_t allow_sm90a);

/* Column k of each row's ascending sort, counted from 0. Both results are [batch], and both are required. */
int32_t baracuda_kernels_kthvalue_f32_run(int32_t batch, int32_t row_len, int32_t k, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_kthvalue_f32_can_implement(int32_t batch, int32_t row_len, int32_t k);
size_t baracuda_kernels_kthvalue_f32_workspace_size(int32_t batch, int32_t row_len, int32_t k);
int32_t baracuda_kernels_kthvalue_f64_run(int32_t batch, int32_t row_len, int32_t k, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_kthvalue_f64_can_implement(int32_t batch, int32_t row_len, int32_t k);
size_t baracuda_kernels_kthvalue_f64_workspace_size(int32_t batch, int32_t row_len, int32_t k);

/*
 * The lower median along `axis`: the element of rank (n - 1) / 2 in the ascending sort.
 * skip_nan: 0 gives a row's first NaN if it has one. Otherwise, as in nanmedian, n counts only the
 *           numbers, and only a row of nothing else gives its first NaN.
 * Empty rows are refused, unless only floating-point values are asked for. Those are then NaN.
 * Floating-point input needs a workspace at every row length.
 */
int32_t baracuda_kernels_median_run(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank, const
    int64_t *shape, int32_t axis, int32_t skip_nan, const int64_t *stride_x, const int64_t *stride_vals, const
    int64_t *stride_idx, int32_t allow_sm90a, const void *x, void *y_vals, void *y_idx, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_median_can_implement(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t
    rank, const int64_t *shape, int32_t axis, int32_t skip_nan, const int64_t *stride_x, const int64_t
    *stride_vals, const int64_t *stride_idx, int32_t allow_sm90a);
size_t baracuda_kernels_median_workspace_size(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t
    rank, const int64_t *shape, int32_t axis, int32_t skip_nan, const int64_t *stride_x, const int64_t
    *stride_vals, const int64_t *stride_idx, int32_t allow_sm90a);

/*
 * Quantiles along `axis`, whose extent may not be 0. Each lies at the position q * (n - 1) of the ascending
 * sort. That product is rounded to float for floating-point types of up to 32 bits in rows of up to 2^24,
 * as in PyTorch, and otherwise to double. Results are worked out in double and rounded to their type.
 * Between a number and an infinity lies that infinity, and between opposite infinities NaN.
 * q_values:      `q_count` host values from 0 to 1, which are read before the call returns. If null, `q`
 *                is on the device, of the floating-point type `q_dtype`, with elements `stride_q` apart.
 *                One there that is not from 0 to 1 gives NaN.
 * interpolation: a baracuda_interpolation.
 * skip_nan:      as for median. It makes this nanquantile.
 * stride_y:      rank + 1 entries. y has an axis of `q_count` in front of the axes of x.
 * y:             of `dtype` if that is floating-point, and otherwise double.
 * It needs a workspace at every row length.
 */
int32_t baracuda_kernels_quantile_run(int32_t dtype, int32_t rank, const int64_t *shape, int32_t axis, int64_t
    q_count, const double *q_values, int32_t q_dtype, int64_t stride_q, int32_t interpolation, int32_t
    skip_nan, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a, const void *x, const void
    *q, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_quantile_can_implement(int32_t dtype, int32_t rank, const int64_t *shape, int32_t
    axis, int64_t q_count, const double *q_values, int32_t q_dtype, int64_t stride_q, int32_t interpolation,
    int32_t skip_nan, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_quantile_workspace_size(int32_t dtype, int32_t rank, const int64_t *shape, int32_t
    axis, int64_t q_count, const double *q_values, int32_t q_dtype, int64_t stride_q, int32_t interpolation,
    int32_t skip_nan, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);

#ifdef __cplusplus
}
#endif

#endif
