/* Generated from the op tables by `make headers`. Do not edit. */
/*
 * Sorting.
 *
 * Numbers compare by value and -0.0 equals +0.0. Every NaN is greater than +infinity and ties with every
 * other NaN. Every sort is stable in both directions. Output values are bit copies of input values.
 *
 * Symbols with a type in their name sort each row of a dense [batch, row_len] array and write int32
 * indices that count from 0 within the row. They need a workspace only when row_len exceeds 1024.
 */
#ifndef BARACUDA_KERNELS_SORT_H
#define BARACUDA_KERNELS_SORT_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Which results baracuda_kernels_sort_run writes. */
enum baracuda_sort_outputs {
  BARACUDA_SORT_NOTHING = 0,
  BARACUDA_SORT_VALUES = 1,
  BARACUDA_SORT_INDICES = 2,
  BARACUDA_SORT_VALUES_AND_INDICES = 3
};

/*
 * Sorts along `axis`, in any layout. Stands for sort, msort and argsort.
 * dtype:       any real type of 8 bits or more but F32_STRICT. For BOOL, any byte but 0 is true.
 * index_dtype: BARACUDA_I32 or BARACUDA_I64.
 * outputs:     a baracuda_sort_outputs. The pointer and strides of any other result are ignored.
 * axis:        in [0, rank), or 0 at rank 0. Its extent is below 2^32, and at most 2^31 for I32 indices.
 * stride_*:    null means dense row-major. An operand whose rows are not dense passes through the workspace.
 * allow_sm90a: 0 forces the sm_80 path on any GPU.
 */
int32_t baracuda_kernels_sort_run(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank, const
    int64_t *shape, int32_t axis, int32_t descending, const int64_t *stride_x, const int64_t *stride_vals,
    const int64_t *stride_idx, int32_t allow_sm90a, const void *x, void *y_vals, void *y_idx, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_sort_can_implement(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank,
    const int64_t *shape, int32_t axis, int32_t descending, const int64_t *stride_x, const int64_t
    *stride_vals, const int64_t *stride_idx, int32_t allow_sm90a);
size_t baracuda_kernels_sort_workspace_size(int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank,
    const int64_t *shape, int32_t axis, int32_t descending, const int64_t *stride_x, const int64_t
    *stride_vals, const int64_t *stride_idx, int32_t allow_sm90a);

/* Sorts each row. A null `y_vals` or `y_idx` skips that output. msort is a synonym. */
int32_t baracuda_kernels_sort_f32_run(int32_t batch, int32_t row_len, int32_t descending, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_sort_f32_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_sort_f32_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_sort_f64_run(int32_t batch, int32_t row_len, int32_t descending, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_sort_f64_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_sort_f64_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_sort_i32_run(int32_t batch, int32_t row_len, int32_t descending, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_sort_i32_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_sort_i32_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_sort_i64_run(int32_t batch, int32_t row_len, int32_t descending, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_sort_i64_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_sort_i64_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_msort_f32_run(int32_t batch, int32_t row_len, int32_t descending, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_msort_f32_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_msort_f32_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_msort_f64_run(int32_t batch, int32_t row_len, int32_t descending, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_msort_f64_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_msort_f64_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_msort_i32_run(int32_t batch, int32_t row_len, int32_t descending, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_msort_i32_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_msort_i32_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_msort_i64_run(int32_t batch, int32_t row_len, int32_t descending, const void *x, void
    *y_vals, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_msort_i64_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_msort_i64_workspace_size(int32_t batch, int32_t row_len);

/* Writes the indices that sort each row. A null `y_idx` skips the work. */
int32_t baracuda_kernels_argsort_f32_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_f32_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_f32_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_f64_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_f64_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_f64_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_f16_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_f16_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_f16_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_bf16_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_bf16_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_bf16_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_fp8e4m3_run(int32_t batch, int32_t row_len, int32_t descending, const void
    *x, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_fp8e4m3_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_fp8e4m3_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_i8_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_i8_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_i8_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_u8_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_u8_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_u8_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_i16_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_i16_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_i16_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_i32_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_i32_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_i32_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_u32_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_u32_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_u32_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_i64_run(int32_t batch, int32_t row_len, int32_t descending, const void *x,
    void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_i64_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_i64_workspace_size(int32_t batch, int32_t row_len);

/* The same as argsort at any row length, except that `y_idx` is required. */
int32_t baracuda_kernels_argsort_f32_big_run(int32_t batch, int32_t row_len, int32_t descending, const void
    *x, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_f32_big_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_f32_big_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_f64_big_run(int32_t batch, int32_t row_len, int32_t descending, const void
    *x, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_f64_big_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_f64_big_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_i32_big_run(int32_t batch, int32_t row_len, int32_t descending, const void
    *x, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_i32_big_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_i32_big_workspace_size(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_argsort_i64_big_run(int32_t batch, int32_t row_len, int32_t descending, const void
    *x, void *y_idx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_argsort_i64_big_can_implement(int32_t batch, int32_t row_len);
size_t baracuda_kernels_argsort_i64_big_workspace_size(int32_t batch, int32_t row_len);

/*
 * The backward of sort, msort, topk, kthvalue and median along `axis`, from the indices that they wrote.
 * Along each row dx[indices[j]] = dy[j], and every other cell of dx is +0. An index outside the row, such
 * as -1, is skipped. A cell that is named twice gets one of its values.
 * dtype:       any real floating-point type but F32_STRICT.
 * shape:       that of dx. dy and indices have `k` in place of its extent on the axis.
 * stride_*:    `rank` entries each. These and the other parameters are as for sort.
 */
int32_t baracuda_kernels_sort_backward_run(int32_t dtype, int32_t index_dtype, int32_t rank, const int64_t
    *shape, int32_t axis, int64_t k, const int64_t *stride_dy, const int64_t *stride_indices, const int64_t
    *stride_dx, int32_t allow_sm90a, const void *dy, const void *indices, void *dx, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_sort_backward_can_implement(int32_t dtype, int32_t index_dtype, int32_t rank, const
    int64_t *shape, int32_t axis, int64_t k, const int64_t *stride_dy, const int64_t *stride_indices, const
    int64_t *stride_dx, int32_t allow_sm90a);
size_t baracuda_kernels_sort_backward_workspace_size(int32_t dtype, int32_t index_dtype, int32_t rank, const
    int64_t *shape, int32_t axis, int64_t k, const int64_t *stride_dy, const int64_t *stride_indices, const
    int64_t *stride_dx, int32_t allow_sm90a);

/* sort_backward with every array [batch, row_len]. It needs no workspace. */
int32_t baracuda_kernels_sort_backward_f32_run(int32_t batch, int32_t row_len, const void *dy, const void
    *indices, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_sort_backward_f32_can_implement(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_sort_backward_f64_run(int32_t batch, int32_t row_len, const void *dy, const void
    *indices, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_sort_backward_f64_can_implement(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_msort_backward_f32_run(int32_t batch, int32_t row_len, const void *dy, const void
    *indices, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_msort_backward_f32_can_implement(int32_t batch, int32_t row_len);
int32_t baracuda_kernels_msort_backward_f64_run(int32_t batch, int32_t row_len, const void *dy, const void
    *indices, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_msort_backward_f64_can_implement(int32_t batch, int32_t row_len);

/*
 * sort_backward with `dy` and `indices` [batch, k], and `dx` [batch, row_len]. It needs no workspace.
 * The sizes come in another order than topk's. With k = 1 it is the backward of kthvalue.
 */
int32_t baracuda_kernels_topk_backward_f32_run(int32_t batch, int32_t k, int32_t row_len, const void *dy,
    const void *indices, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_topk_backward_f32_can_implement(int32_t batch, int32_t k, int32_t row_len);
int32_t baracuda_kernels_topk_backward_f64_run(int32_t batch, int32_t k, int32_t row_len, const void *dy,
    const void *indices, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_topk_backward_f64_can_implement(int32_t batch, int32_t k, int32_t row_len);

#ifdef __cplusplus
}
#endif

#endif
