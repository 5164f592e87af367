/* Generated from the op tables by `make headers`. Do not edit. */
/*
 * Shape and layout.
 *
 * These ops need no workspace unless stated, and all but the sums and the ranges copy bits exactly. A tensor pointer addresses
 * the element at coordinate 0. An input stride may be 0. Output strides must give each coordinate its own cell;
 * memory that they skip is left alone. An output that is certain to overlap an input gives 2.
 *
 * In the symbols that take a `dtype`:
 * dtype:        any but BIN, unless stated. For S4 and U4 all counts are in nibbles, the even element is the low
 *               half of its byte, and the other half of a shared byte is kept.
 * stride_*:     null means dense row-major.
 * allow_sm90a:  0 forces the sm_80 path on any GPU.
 *
 * In those with a dtype in their name, a leading count is the product of the shape that it is named for. When it is 0,
 * nothing else is checked. The `_strided` forms of flip, roll and permute are synonyms.
 */
#ifndef BARACUDA_KERNELS_LAYOUT_H
#define BARACUDA_KERNELS_LAYOUT_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * What lies outside an axis. `1 2 3`, padded by 4 on the low side, becomes:
 * CONSTANT  v v v v 1 2 3    REFLECT    1 2 3 2 1 2 3    REPLICATE  1 1 1 1 1 2 3
 * CIRCULAR  3 1 2 3 1 2 3    SYMMETRIC  3 3 2 1 1 2 3
 */
enum baracuda_pad_mode {
  BARACUDA_PAD_CONSTANT = 0,
  BARACUDA_PAD_REFLECT = 1,
  BARACUDA_PAD_REPLICATE = 2,
  BARACUDA_PAD_CIRCULAR = 3,
  BARACUDA_PAD_SYMMETRIC = 4
};

/*
 * Copies a view: dest[c] is element source_offset + sum(c[d] * source_strides[d]) of `source`.
 * The pointers may have any byte address. For S4 and U4, `dest` must be dense, and an unused last half of it is
 * set to 0.
 */
int32_t baracuda_kernels_contiguize_run(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t
    *source_strides, int64_t source_offset, const int64_t *dest_strides, int32_t allow_sm90a, const void
    *source, void *dest, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_contiguize_can_implement(int32_t dtype, int32_t rank, const int64_t *shape, const
    int64_t *source_strides, int64_t source_offset, const int64_t *dest_strides, int32_t allow_sm90a);
size_t baracuda_kernels_contiguize_workspace_size(int32_t dtype, int32_t rank, const int64_t *shape, const
    int64_t *source_strides, int64_t source_offset, const int64_t *dest_strides, int32_t allow_sm90a);

/*
 * Copies a view of 1-, 2-, 4-, 8- or 16-byte or 4-bit elements into the dense array `dest`.
 * The pointers may have any byte address. For nibble, all counts are in nibbles, `rank` is at least 1, the
 * even element is the low half of its byte, and an unused last half of `dest` is set to 0.
 */
int32_t baracuda_kernels_contiguize_b1_run(void *dest, const void *source, const int32_t *shape, const int64_t
    *source_strides, int64_t source_offset, int32_t rank, void *stream);
int32_t baracuda_kernels_contiguize_b1_can_implement(const void *dest, const void *source, const int32_t
    *shape, const int64_t *source_strides, int64_t source_offset, int32_t rank);
int32_t baracuda_kernels_contiguize_b2_run(void *dest, const void *source, const int32_t *shape, const int64_t
    *source_strides, int64_t source_offset, int32_t rank, void *stream);
int32_t baracuda_kernels_contiguize_b2_can_implement(const void *dest, const void *source, const int32_t
    *shape, const int64_t *source_strides, int64_t source_offset, int32_t rank);
int32_t baracuda_kernels_contiguize_b4_run(void *dest, const void *source, const int32_t *shape, const int64_t
    *source_strides, int64_t source_offset, int32_t rank, void *stream);
int32_t baracuda_kernels_contiguize_b4_can_implement(const void *dest, const void *source, const int32_t
    *shape, const int64_t *source_strides, int64_t source_offset, int32_t rank);
int32_t baracuda_kernels_contiguize_b8_run(void *dest, const void *source, const int32_t *shape, const int64_t
    *source_strides, int64_t source_offset, int32_t rank, void *stream);
int32_t baracuda_kernels_contiguize_b8_can_implement(const void *dest, const void *source, const int32_t
    *shape, const int64_t *source_strides, int64_t source_offset, int32_t rank);
int32_t baracuda_kernels_contiguize_b16_run(void *dest, const void *source, const int32_t *shape, const
    int64_t *source_strides, int64_t source_offset, int32_t rank, void *stream);
int32_t baracuda_kernels_contiguize_b16_can_implement(const void *dest, const void *source, const int32_t
    *shape, const int64_t *source_strides, int64_t source_offset, int32_t rank);
int32_t baracuda_kernels_contiguize_nibble_run(void *dest, const void *source, const int32_t *shape, const
    int64_t *source_strides, int64_t source_offset, int32_t rank, void *stream);
int32_t baracuda_kernels_contiguize_nibble_can_implement(const void *dest, const void *source, const int32_t
    *shape, const int64_t *source_strides, int64_t source_offset, int32_t rank);

/*
 * Pads `x` to `output_shape`: output coordinate c looks at input coordinate c - pad_low.
 * Either side may be negative, which crops, or wider than the axis.
 * mode:   a baracuda_pad_mode. Only CONSTANT accepts an empty input for an output that is not empty.
 * value:  a host pointer to one element, for CONSTANT. Null means all bits zero.
 */
int32_t baracuda_kernels_pad_run(int32_t dtype, int32_t mode, int32_t rank, const int64_t *input_shape, const
    int64_t *output_shape, const int64_t *pad_low, const int64_t *stride_x, const int64_t *stride_y, const
    void *value, int32_t allow_sm90a, const void *x, void *y, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_pad_can_implement(int32_t dtype, int32_t mode, int32_t rank, const int64_t
    *input_shape, const int64_t *output_shape, const int64_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *value, int32_t allow_sm90a);
size_t baracuda_kernels_pad_workspace_size(int32_t dtype, int32_t mode, int32_t rank, const int64_t
    *input_shape, const int64_t *output_shape, const int64_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *value, int32_t allow_sm90a);

/* Pads with `value`, which for f16 and bf16 is the element's bit pattern. */
int32_t baracuda_kernels_pad_constant_f16_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, uint16_t value, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_constant_f16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y, uint16_t value);
int32_t baracuda_kernels_pad_constant_bf16_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, uint16_t value, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_constant_bf16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y, uint16_t value);
int32_t baracuda_kernels_pad_constant_f32_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, float value, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_constant_f32_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y, float value);
int32_t baracuda_kernels_pad_constant_f64_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, double value, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_constant_f64_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y, double value);

/* Pads from the input itself, which must not be empty. The parameters are those of pad_constant. */
int32_t baracuda_kernels_pad_reflect_f16_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_reflect_f16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_reflect_bf16_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_reflect_bf16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_reflect_f32_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_reflect_f32_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_reflect_f64_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_reflect_f64_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_replicate_f16_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_replicate_f16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_replicate_bf16_run(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_replicate_bf16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_replicate_f32_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_replicate_f32_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_replicate_f64_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_replicate_f64_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_circular_f16_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_circular_f16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_circular_bf16_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_circular_bf16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_circular_f32_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_circular_f32_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_pad_circular_f64_run(int64_t output_numel, int32_t rank, const int32_t *input_shape,
    const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t *stride_y,
    const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_circular_f64_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_x, const int64_t
    *stride_y, const void *x, const void *y);

/* dx[c] = dy[c + pad_low], or 0 where that coordinate is negative. `dy` must reach far enough. */
int32_t baracuda_kernels_pad_constant_backward_f16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_constant_backward_f16_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t *stride_dx, const
    void *dy, const void *dx);
int32_t baracuda_kernels_pad_constant_backward_bf16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_constant_backward_bf16_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t *stride_dx, const
    void *dy, const void *dx);
int32_t baracuda_kernels_pad_constant_backward_f32_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_constant_backward_f32_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t *stride_dx, const
    void *dy, const void *dx);
int32_t baracuda_kernels_pad_constant_backward_f64_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_constant_backward_f64_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t *stride_dx, const
    void *dy, const void *dx);

/*
 * dx[c] is the sum of the cells of `dy` that pad copies from x[c], or 0 if there are none.
 * dtype:  any for CONSTANT, and otherwise F16, BF16, F32, F64 or a complex type.
 * Sums are kept in at least F32, or in F64 for F64, and rounded once. Their order depends only on the problem, the
 * alignment of the pointers and whether there is a workspace, which speeds up long sums into a small `dx`.
 */
int32_t baracuda_kernels_pad_backward_run(int32_t dtype, int32_t mode, int32_t rank, const int64_t
    *input_shape, const int64_t *output_shape, const int64_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, int32_t allow_sm90a, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_pad_backward_can_implement(int32_t dtype, int32_t mode, int32_t rank, const int64_t
    *input_shape, const int64_t *output_shape, const int64_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, int32_t allow_sm90a);
size_t baracuda_kernels_pad_backward_workspace_size(int32_t dtype, int32_t mode, int32_t rank, const int64_t
    *input_shape, const int64_t *output_shape, const int64_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, int32_t allow_sm90a);
size_t baracuda_kernels_pad_backward_least_workspace_size(int32_t dtype, int32_t mode, int32_t rank, const
    int64_t *input_shape, const int64_t *output_shape, const int64_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, int32_t allow_sm90a);

/* The same sums, which ignore the workspace. `output_shape` is that of `dy`. */
int32_t baracuda_kernels_pad_reflect_backward_f16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_reflect_backward_f16_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_reflect_backward_bf16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_reflect_backward_bf16_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_reflect_backward_f32_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_reflect_backward_f32_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_reflect_backward_f64_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_reflect_backward_f64_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_replicate_backward_f16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_replicate_backward_f16_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_replicate_backward_bf16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_replicate_backward_bf16_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_replicate_backward_f32_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_replicate_backward_f32_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_replicate_backward_f64_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_replicate_backward_f64_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_circular_backward_f16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_circular_backward_f16_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_circular_backward_bf16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_circular_backward_bf16_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_circular_backward_f32_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_circular_backward_f32_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);
int32_t baracuda_kernels_pad_circular_backward_f64_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const int64_t
    *stride_dx, const void *dy, void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_pad_circular_backward_f64_can_implement(int64_t input_numel, int32_t rank, const
    int32_t *input_shape, const int32_t *output_shape, const int32_t *pad_low, const int64_t *stride_dy, const
    int64_t *stride_dx, const void *dy, const void *dx);

/* Reverses each axis d whose flip_axes[d] is not 0. */
int32_t baracuda_kernels_flip_run(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t *flip_axes,
    const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a, const void *x, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_flip_can_implement(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t
    *flip_axes, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_flip_workspace_size(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t
    *flip_axes, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);

/* Reverses each axis d whose flip_axes[d] is not 0. */
int32_t baracuda_kernels_flip_f16_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_flip_f16_can_implement(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_flip_bf16_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_flip_bf16_can_implement(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_flip_f32_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_flip_f32_can_implement(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_flip_f64_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_flip_f64_can_implement(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_flip_f16_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_flip_f16_strided_can_implement(int64_t numel, int32_t rank, const int32_t *shape,
    const int32_t *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_flip_bf16_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_flip_bf16_strided_can_implement(int64_t numel, int32_t rank, const int32_t *shape,
    const int32_t *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_flip_f32_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_flip_f32_strided_can_implement(int64_t numel, int32_t rank, const int32_t *shape,
    const int32_t *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_flip_f64_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_flip_f64_strided_can_implement(int64_t numel, int32_t rank, const int32_t *shape,
    const int32_t *flip_axes, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);

/* y[c] = x[(c - shifts) mod shape] on each axis. A shift may have any sign and size. */
int32_t baracuda_kernels_roll_run(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t *shifts,
    const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a, const void *x, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_roll_can_implement(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t
    *shifts, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_roll_workspace_size(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t
    *shifts, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);

/* y[c] = x[(c - shifts) mod shape] on each axis. A shift may have any sign and size. */
int32_t baracuda_kernels_roll_f16_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_roll_f16_can_implement(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_roll_bf16_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_roll_bf16_can_implement(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_roll_f32_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_roll_f32_can_implement(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_roll_f64_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_roll_f64_can_implement(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_roll_f16_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_roll_f16_strided_can_implement(int64_t numel, int32_t rank, const int32_t *shape,
    const int32_t *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_roll_bf16_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const
    int32_t *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_roll_bf16_strided_can_implement(int64_t numel, int32_t rank, const int32_t *shape,
    const int32_t *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_roll_f32_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_roll_f32_strided_can_implement(int64_t numel, int32_t rank, const int32_t *shape,
    const int32_t *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);
int32_t baracuda_kernels_roll_f64_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int32_t
    *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_roll_f64_strided_can_implement(int64_t numel, int32_t rank, const int32_t *shape,
    const int32_t *shifts, const int64_t *stride_x, const int64_t *stride_y, const void *x, const void *y);

/* Axis d of `y` is axis dims[d] of `x`. `stride_y` follows the axes of `y`. */
int32_t baracuda_kernels_permute_run(int32_t dtype, int32_t rank, const int64_t *input_shape, const int64_t
    *dims, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a, const void *x, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_permute_can_implement(int32_t dtype, int32_t rank, const int64_t *input_shape, const
    int64_t *dims, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_permute_workspace_size(int32_t dtype, int32_t rank, const int64_t *input_shape, const
    int64_t *dims, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);

/* Axis d of `y` is axis dims[d] of `x`. `stride_y` follows the axes of `y`. */
int32_t baracuda_kernels_permute_f16_run(int64_t input_numel, int32_t rank, const int32_t *input_shape, const
    int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_permute_f16_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, const
    void *y);
int32_t baracuda_kernels_permute_bf16_run(int64_t input_numel, int32_t rank, const int32_t *input_shape, const
    int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_permute_bf16_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, const
    void *y);
int32_t baracuda_kernels_permute_f32_run(int64_t input_numel, int32_t rank, const int32_t *input_shape, const
    int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_permute_f32_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, const
    void *y);
int32_t baracuda_kernels_permute_f64_run(int64_t input_numel, int32_t rank, const int32_t *input_shape, const
    int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_permute_f64_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, const
    void *y);
int32_t baracuda_kernels_permute_f16_strided_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, void
    *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_permute_f16_strided_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, const
    void *y);
int32_t baracuda_kernels_permute_bf16_strided_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, void
    *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_permute_bf16_strided_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, const
    void *y);
int32_t baracuda_kernels_permute_f32_strided_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, void
    *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_permute_f32_strided_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, const
    void *y);
int32_t baracuda_kernels_permute_f64_strided_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, void
    *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_permute_f64_strided_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *dims, const int64_t *stride_x, const int64_t *stride_y, const void *x, const
    void *y);

/* Tiles `x`: y[c] = x[c mod input_shape]. An output extent need not be a multiple of the input's. */
int32_t baracuda_kernels_repeat_run(int32_t dtype, int32_t rank, const int64_t *input_shape, const int64_t
    *output_shape, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a, const void *x, void
    *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_can_implement(int32_t dtype, int32_t rank, const int64_t *input_shape, const
    int64_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_repeat_workspace_size(int32_t dtype, int32_t rank, const int64_t *input_shape, const
    int64_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);

/* Tiles `x`: y[c] = x[c mod input_shape]. An output extent need not be a multiple of the input's. */
int32_t baracuda_kernels_repeat_f16_run(int64_t output_numel, int32_t rank, const int32_t *input_shape, const
    int32_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_f16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, const void
    *x, const void *y);
int32_t baracuda_kernels_repeat_bf16_run(int64_t output_numel, int32_t rank, const int32_t *input_shape, const
    int32_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_bf16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, const void
    *x, const void *y);
int32_t baracuda_kernels_repeat_f32_run(int64_t output_numel, int32_t rank, const int32_t *input_shape, const
    int32_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_f32_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, const void
    *x, const void *y);
int32_t baracuda_kernels_repeat_f64_run(int64_t output_numel, int32_t rank, const int32_t *input_shape, const
    int32_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, const void *x, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_f64_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *output_shape, const int64_t *stride_x, const int64_t *stride_y, const void
    *x, const void *y);

/*
 * `dy` has the shape input_shape * repeats, and dx[c] is the sum of every tile's copy of c. A repeat of 0 gives zeros.
 * The types, the precision and the workspace are those of pad_backward's sums.
 */
int32_t baracuda_kernels_repeat_backward_run(int32_t dtype, int32_t rank, const int64_t *input_shape, const
    int64_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, int32_t allow_sm90a, const void *dy,
    void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_backward_can_implement(int32_t dtype, int32_t rank, const int64_t
    *input_shape, const int64_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, int32_t
    allow_sm90a);
size_t baracuda_kernels_repeat_backward_workspace_size(int32_t dtype, int32_t rank, const int64_t
    *input_shape, const int64_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, int32_t
    allow_sm90a);
size_t baracuda_kernels_repeat_backward_least_workspace_size(int32_t dtype, int32_t rank, const int64_t
    *input_shape, const int64_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, int32_t
    allow_sm90a);

/* The same sums, which ignore the workspace. */
int32_t baracuda_kernels_repeat_backward_f16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_backward_f16_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    const void *dx);
int32_t baracuda_kernels_repeat_backward_bf16_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_backward_bf16_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    const void *dx);
int32_t baracuda_kernels_repeat_backward_f32_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_backward_f32_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    const void *dx);
int32_t baracuda_kernels_repeat_backward_f64_run(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    void *dx, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_backward_f64_can_implement(int64_t input_numel, int32_t rank, const int32_t
    *input_shape, const int32_t *repeats, const int64_t *stride_dy, const int64_t *stride_dx, const void *dy,
    const void *dx);

/*
 * Copies each slice of `x` along `axis` `repeats` times in a row.
 * scope:  SCOPE_ROWS, or SCOPE_ALL, which repeats the elements in row-major order into a `y` of rank 1.
 */
int32_t baracuda_kernels_repeat_interleave_run(int32_t dtype, int32_t rank, const int64_t *input_shape,
    int32_t scope, int32_t axis, int64_t repeats, const int64_t *stride_x, const int64_t *stride_y, int32_t
    allow_sm90a, const void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_interleave_can_implement(int32_t dtype, int32_t rank, const int64_t
    *input_shape, int32_t scope, int32_t axis, int64_t repeats, const int64_t *stride_x, const int64_t
    *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_repeat_interleave_workspace_size(int32_t dtype, int32_t rank, const int64_t
    *input_shape, int32_t scope, int32_t axis, int64_t repeats, const int64_t *stride_x, const int64_t
    *stride_y, int32_t allow_sm90a);

/*
 * The same, with a count for each slice in device memory. It needs a workspace.
 * output_size:   the extent of `y` on the axis. If the counts have another sum, that reports FAULT_OUTPUT_SIZE, and a
 *                negative one reports FAULT_NEGATIVE_COUNT. The contents of `y` are then unspecified.
 * count_dtype:   I32 or I64.
 * count_stride:  in elements. It may be 0.
 */
int32_t baracuda_kernels_repeat_interleave_by_run(int32_t dtype, int32_t rank, const int64_t *input_shape,
    int32_t scope, int32_t axis, int64_t output_size, int32_t count_dtype, int64_t count_stride, const int64_t
    *stride_x, const int64_t *stride_y, int32_t allow_sm90a, const void *x, const void *counts, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_interleave_by_can_implement(int32_t dtype, int32_t rank, const int64_t
    *input_shape, int32_t scope, int32_t axis, int64_t output_size, int32_t count_dtype, int64_t count_stride,
    const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_repeat_interleave_by_workspace_size(int32_t dtype, int32_t rank, const int64_t
    *input_shape, int32_t scope, int32_t axis, int64_t output_size, int32_t count_dtype, int64_t count_stride,
    const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);

/* The same for the numbers from 0 to `length` - 1, in the type of the counts. */
int32_t baracuda_kernels_repeat_interleave_indices_run(int32_t count_dtype, int64_t length, int64_t
    count_stride, int64_t output_size, int64_t stride_y, int32_t allow_sm90a, const void *counts, void *y,
    void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_repeat_interleave_indices_can_implement(int32_t count_dtype, int64_t length, int64_t
    count_stride, int64_t output_size, int64_t stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_repeat_interleave_indices_workspace_size(int32_t count_dtype, int64_t length, int64_t
    count_stride, int64_t output_size, int64_t stride_y, int32_t allow_sm90a);

/*
 * Writes the sum of the counts to the int64_t `size`, in device memory. It needs a workspace. A negative count reports
 * FAULT_NEGATIVE_COUNT, and a sum above 2^56 FAULT_TOO_MANY_COPIES.
 */
int32_t baracuda_kernels_repeat_interleave_size_run(int32_t count_dtype, int64_t length, int64_t count_stride,
    int32_t allow_sm90a, const void *counts, void *size, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_repeat_interleave_size_can_implement(int32_t count_dtype, int64_t length, int64_t
    count_stride, int32_t allow_sm90a);
size_t baracuda_kernels_repeat_interleave_size_workspace_size(int32_t count_dtype, int64_t length, int64_t
    count_stride, int32_t allow_sm90a);

/*
 * Joins `count` inputs along `concat_dim`, many in each launch.
 * extents:   each input's on that axis, which may be 0. They add up to that of `output_shape`.
 * stride_x:  `rank` strides for each input in turn, or null if all are dense.
 * x:         a host array of `count` tensor pointers. It may be freed once the call returns.
 */
int32_t baracuda_kernels_concat_run(int32_t dtype, int32_t rank, const int64_t *output_shape, int32_t
    concat_dim, int64_t count, const int64_t *extents, const int64_t *stride_x, const int64_t *stride_y,
    int32_t allow_sm90a, const void *const *x, void *y, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_concat_can_implement(int32_t dtype, int32_t rank, const int64_t *output_shape,
    int32_t concat_dim, int64_t count, const int64_t *extents, const int64_t *stride_x, const int64_t
    *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_concat_workspace_size(int32_t dtype, int32_t rank, const int64_t *output_shape,
    int32_t concat_dim, int64_t count, const int64_t *extents, const int64_t *stride_x, const int64_t
    *stride_y, int32_t allow_sm90a);

/* Cuts `dy` into the `count` tensors `dx`. The parameters are those of concat. */
int32_t baracuda_kernels_concat_backward_run(int32_t dtype, int32_t rank, const int64_t *output_shape, int32_t
    concat_dim, int64_t count, const int64_t *extents, const int64_t *stride_dx, const int64_t *stride_dy,
    int32_t allow_sm90a, const void *dy, void *const *dx, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_concat_backward_can_implement(int32_t dtype, int32_t rank, const int64_t
    *output_shape, int32_t concat_dim, int64_t count, const int64_t *extents, const int64_t *stride_dx, const
    int64_t *stride_dy, int32_t allow_sm90a);
size_t baracuda_kernels_concat_backward_workspace_size(int32_t dtype, int32_t rank, const int64_t
    *output_shape, int32_t concat_dim, int64_t count, const int64_t *extents, const int64_t *stride_dx, const
    int64_t *stride_dy, int32_t allow_sm90a);

/* Joins `a`, which has `split_offset` elements along `concat_dim`, and `b`, which has the rest. */
int32_t baracuda_kernels_concat2_f16_run(int64_t output_numel, int32_t rank, const int32_t *output_shape,
    int32_t concat_dim, int32_t split_offset, const int64_t *stride_a, const int64_t *stride_b, const int64_t
    *stride_y, const void *a, const void *b, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_concat2_f16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_a, const int64_t *stride_b,
    const int64_t *stride_y, const void *a, const void *b, const void *y);
int32_t baracuda_kernels_concat2_bf16_run(int64_t output_numel, int32_t rank, const int32_t *output_shape,
    int32_t concat_dim, int32_t split_offset, const int64_t *stride_a, const int64_t *stride_b, const int64_t
    *stride_y, const void *a, const void *b, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_concat2_bf16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_a, const int64_t *stride_b,
    const int64_t *stride_y, const void *a, const void *b, const void *y);
int32_t baracuda_kernels_concat2_f32_run(int64_t output_numel, int32_t rank, const int32_t *output_shape,
    int32_t concat_dim, int32_t split_offset, const int64_t *stride_a, const int64_t *stride_b, const int64_t
    *stride_y, const void *a, const void *b, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_concat2_f32_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_a, const int64_t *stride_b,
    const int64_t *stride_y, const void *a, const void *b, const void *y);
int32_t baracuda_kernels_concat2_f64_run(int64_t output_numel, int32_t rank, const int32_t *output_shape,
    int32_t concat_dim, int32_t split_offset, const int64_t *stride_a, const int64_t *stride_b, const int64_t
    *stride_y, const void *a, const void *b, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_concat2_f64_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_a, const int64_t *stride_b,
    const int64_t *stride_y, const void *a, const void *b, const void *y);

/* The first `split_offset` slices of `dy` along `concat_dim` go to `da`, and the rest to `db`. */
int32_t baracuda_kernels_concat2_backward_f16_run(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_dy, const int64_t
    *stride_da, const int64_t *stride_db, const void *dy, void *da, void *db, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_concat2_backward_f16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_dy, const int64_t
    *stride_da, const int64_t *stride_db, const void *dy, const void *da, const void *db);
int32_t baracuda_kernels_concat2_backward_bf16_run(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_dy, const int64_t
    *stride_da, const int64_t *stride_db, const void *dy, void *da, void *db, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_concat2_backward_bf16_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_dy, const int64_t
    *stride_da, const int64_t *stride_db, const void *dy, const void *da, const void *db);
int32_t baracuda_kernels_concat2_backward_f32_run(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_dy, const int64_t
    *stride_da, const int64_t *stride_db, const void *dy, void *da, void *db, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_concat2_backward_f32_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_dy, const int64_t
    *stride_da, const int64_t *stride_db, const void *dy, const void *da, const void *db);
int32_t baracuda_kernels_concat2_backward_f64_run(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_dy, const int64_t
    *stride_da, const int64_t *stride_db, const void *dy, void *da, void *db, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_concat2_backward_f64_can_implement(int64_t output_numel, int32_t rank, const int32_t
    *output_shape, int32_t concat_dim, int32_t split_offset, const int64_t *stride_dy, const int64_t
    *stride_da, const int64_t *stride_db, const void *dy, const void *da, const void *db);

/*
 * Sets every element of `y`, whose strides may be 0.
 * value:  a host pointer to one element, or for S4 and U4 to a byte whose low half it is. Null means all bits zero.
 */
int32_t baracuda_kernels_fill_run(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t *stride_y,
    const void *value, int32_t allow_sm90a, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_can_implement(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t
    *stride_y, const void *value, int32_t allow_sm90a);
size_t baracuda_kernels_fill_workspace_size(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t
    *stride_y, const void *value, int32_t allow_sm90a);

/* Sets `numel` adjacent elements to `value`, which for f16, bf16 and fp8e4m3 is the element's bit pattern. */
int32_t baracuda_kernels_fill_f16_run(int64_t numel, void *y, uint16_t value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_f16_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_bf16_run(int64_t numel, void *y, uint16_t value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_bf16_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_f32_run(int64_t numel, void *y, float value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_f32_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_f64_run(int64_t numel, void *y, double value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_f64_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_fp8e4m3_run(int64_t numel, void *y, uint8_t value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_fp8e4m3_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_i8_run(int64_t numel, void *y, int8_t value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_i8_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_u8_run(int64_t numel, void *y, uint8_t value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_u8_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_i16_run(int64_t numel, void *y, int16_t value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_i16_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_i32_run(int64_t numel, void *y, int32_t value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_i32_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_u32_run(int64_t numel, void *y, uint32_t value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_u32_can_implement(int64_t numel, const void *y);
int32_t baracuda_kernels_fill_i64_run(int64_t numel, void *y, int64_t value, void *workspace, size_t
    workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_i64_can_implement(int64_t numel, const void *y);

/* The same for a view, whose strides may be 0. */
int32_t baracuda_kernels_fill_f16_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int64_t
    *stride_y, uint16_t value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_f16_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_bf16_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const
    int64_t *stride_y, uint16_t value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_bf16_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_f32_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int64_t
    *stride_y, float value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_f32_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_f64_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int64_t
    *stride_y, double value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_f64_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_fp8e4m3_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const
    int64_t *stride_y, uint8_t value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_fp8e4m3_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_i8_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int64_t
    *stride_y, int8_t value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_i8_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_u8_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int64_t
    *stride_y, uint8_t value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_u8_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_i16_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int64_t
    *stride_y, int16_t value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_i16_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_i32_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int64_t
    *stride_y, int32_t value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_i32_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_u32_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int64_t
    *stride_y, uint32_t value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_u32_strided_can_implement(int64_t numel, int32_t rank);
int32_t baracuda_kernels_fill_i64_strided_run(int64_t numel, int32_t rank, const int32_t *shape, const int64_t
    *stride_y, int64_t value, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_fill_i64_strided_can_implement(int64_t numel, int32_t rank);

/*
 * y[i] = start + i * step for each i below `count`. Integers wrap. Other types are computed in F64 with one rounding.
 * dtype:    any of 8 bits or more but BOOL.
 * numbers:  a host pointer to start and then step. Each is an int64_t for an integer type (a uint64_t for U64), a double
 *           for a floating type, and two doubles for a complex one.
 */
int32_t baracuda_kernels_arange_run(int32_t dtype, int64_t count, int64_t stride_y, const void *numbers,
    int32_t allow_sm90a, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_arange_can_implement(int32_t dtype, int64_t count, int64_t stride_y, const void
    *numbers, int32_t allow_sm90a);
size_t baracuda_kernels_arange_workspace_size(int32_t dtype, int64_t count, int64_t stride_y, const void
    *numbers, int32_t allow_sm90a);

/*
 * `count` evenly spaced numbers from start to end, which are in `numbers` as for arange. The first half is measured from
 * start and the second from end, in F64, so both ends are exact. Integers are the exact values, truncated.
 */
int32_t baracuda_kernels_linspace_run(int32_t dtype, int64_t count, int64_t stride_y, const void *numbers,
    int32_t allow_sm90a, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_linspace_can_implement(int32_t dtype, int64_t count, int64_t stride_y, const void
    *numbers, int32_t allow_sm90a);
size_t baracuda_kernels_linspace_workspace_size(int32_t dtype, int64_t count, int64_t stride_y, const void
    *numbers, int32_t allow_sm90a);

/*
 * Masks the last two axes, row i and column j. triu keeps j - i >= diagonal, and tril j - i <= diagonal. Every other
 * cell becomes all-zero bits. `y` may be `x` itself, if the strides are equal.
 */
int32_t baracuda_kernels_triu_run(int32_t dtype, int32_t rank, const int64_t *shape, int64_t diagonal, const
    int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_triu_can_implement(int32_t dtype, int32_t rank, const int64_t *shape, int64_t
    diagonal, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_triu_workspace_size(int32_t dtype, int32_t rank, const int64_t *shape, int64_t
    diagonal, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);
int32_t baracuda_kernels_tril_run(int32_t dtype, int32_t rank, const int64_t *shape, int64_t diagonal, const
    int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a, const void *x, void *y, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_tril_can_implement(int32_t dtype, int32_t rank, const int64_t *shape, int64_t
    diagonal, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_tril_workspace_size(int32_t dtype, int32_t rank, const int64_t *shape, int64_t
    diagonal, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a);

/* The same for dense tensors. */
int32_t baracuda_kernels_triu_f16_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_f16_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_triu_bf16_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_bf16_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_triu_f32_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_f32_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_triu_f64_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_f64_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_triu_i32_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_i32_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_triu_i64_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_i64_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_triu_bool_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_bool_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_tril_f16_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_f16_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_tril_bf16_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_bf16_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_tril_f32_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_f32_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_tril_f64_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_f64_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_tril_i32_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_i32_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_tril_i64_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_i64_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);
int32_t baracuda_kernels_tril_bool_run(const void *input, void *output, const int32_t *shape, int32_t rank,
    int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_bool_can_implement(const void *input, const void *output, const int32_t *shape,
    int32_t rank, int32_t diagonal);

/* The same for views. */
int32_t baracuda_kernels_triu_f16_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_f16_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_triu_bf16_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_bf16_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_triu_f32_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_f32_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_triu_f64_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_f64_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_triu_i32_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_i32_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_triu_i64_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_i64_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_triu_bool_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_triu_bool_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_tril_f16_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_f16_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_tril_bf16_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_bf16_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_tril_f32_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_f32_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_tril_f64_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_f64_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_tril_i32_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_i32_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_tril_i64_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_i64_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);
int32_t baracuda_kernels_tril_bool_strided_run(const void *input, void *output, const int32_t *shape, int32_t
    rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal, void *stream);
int32_t baracuda_kernels_tril_bool_strided_can_implement(const void *input, const void *output, const int32_t
    *shape, int32_t rank, const int64_t *stride_x, const int64_t *stride_y, int32_t diagonal);

/*
 * dest[range_start + c] = source[c] for every c in `source_shape`. The rest of `dest` is left alone.
 * range_start:  null means all 0.
 * *_offset:     the elements from the pointer to coordinate 0, so that a 4-bit view may start inside a byte.
 */
int32_t baracuda_kernels_write_slice_run(int32_t dtype, int32_t rank, const int64_t *dest_shape, const int64_t
    *source_shape, const int64_t *range_start, const int64_t *source_strides, int64_t source_offset, const
    int64_t *dest_strides, int64_t dest_offset, int32_t allow_sm90a, const void *source, void *dest, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_write_slice_can_implement(int32_t dtype, int32_t rank, const int64_t *dest_shape,
    const int64_t *source_shape, const int64_t *range_start, const int64_t *source_strides, int64_t
    source_offset, const int64_t *dest_strides, int64_t dest_offset, int32_t allow_sm90a);
size_t baracuda_kernels_write_slice_workspace_size(int32_t dtype, int32_t rank, const int64_t *dest_shape,
    const int64_t *source_shape, const int64_t *range_start, const int64_t *source_strides, int64_t
    source_offset, const int64_t *dest_strides, int64_t dest_offset, int32_t allow_sm90a);

/*
 * The same, with each row's window moved by a position that is read on the device, as when appending to a KV cache.
 * Row r is coordinate r of `source` on `row_axis`, and its window starts at range_start + positions[r] on
 * `position_axis`. A row with a negative position is skipped. So is one whose window would leave `dest`, which reports
 * FAULT_INDEX. If `dest` has one coordinate on `row_axis`, all rows go to it, as in a paged cache; where their windows
 * overlap, each byte comes from one of them.
 * index_dtype:      I32 or I64, of `positions`.
 * position_stride:  in elements. With 0, all rows have one position.
 */
int32_t baracuda_kernels_write_slice_at_run(int32_t dtype, int32_t rank, const int64_t *dest_shape, const
    int64_t *source_shape, const int64_t *range_start, const int64_t *source_strides, int64_t source_offset,
    const int64_t *dest_strides, int64_t dest_offset, int32_t row_axis, int32_t position_axis, int32_t
    index_dtype, int64_t position_stride, int32_t allow_sm90a, const void *source, const void *positions, void
    *dest, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_write_slice_at_can_implement(int32_t dtype, int32_t rank, const int64_t *dest_shape,
    const int64_t *source_shape, const int64_t *range_start, const int64_t *source_strides, int64_t
    source_offset, const int64_t *dest_strides, int64_t dest_offset, int32_t row_axis, int32_t position_axis,
    int32_t index_dtype, int64_t position_stride, int32_t allow_sm90a);
size_t baracuda_kernels_write_slice_at_workspace_size(int32_t dtype, int32_t rank, const int64_t *dest_shape,
    const int64_t *source_shape, const int64_t *range_start, const int64_t *source_strides, int64_t
    source_offset, const int64_t *dest_strides, int64_t dest_offset, int32_t row_axis, int32_t position_axis,
    int32_t index_dtype, int64_t position_stride, int32_t allow_sm90a);

/*
 * dest[range_start + c] = source[c] for dense tensors of 1-, 2-, 4-, 8- or 16-byte or 4-bit elements. `rank` is at
 * least 1. b16 needs pointers aligned to only 8 bytes. For nibble_unaligned, all counts are in nibbles.
 */
int32_t baracuda_kernels_write_slice_b1_run(void *dest, const void *source, int64_t source_numel, int32_t
    rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t *range_start, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_write_slice_b1_can_implement(const void *dest, const void *source, int64_t
    source_numel, int32_t rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t
    *range_start);
int32_t baracuda_kernels_write_slice_b2_run(void *dest, const void *source, int64_t source_numel, int32_t
    rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t *range_start, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_write_slice_b2_can_implement(const void *dest, const void *source, int64_t
    source_numel, int32_t rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t
    *range_start);
int32_t baracuda_kernels_write_slice_b4_run(void *dest, const void *source, int64_t source_numel, int32_t
    rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t *range_start, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_write_slice_b4_can_implement(const void *dest, const void *source, int64_t
    source_numel, int32_t rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t
    *range_start);
int32_t baracuda_kernels_write_slice_b8_run(void *dest, const void *source, int64_t source_numel, int32_t
    rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t *range_start, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_write_slice_b8_can_implement(const void *dest, const void *source, int64_t
    source_numel, int32_t rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t
    *range_start);
int32_t baracuda_kernels_write_slice_b16_run(void *dest, const void *source, int64_t source_numel, int32_t
    rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t *range_start, void *workspace,
    size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_write_slice_b16_can_implement(const void *dest, const void *source, int64_t
    source_numel, int32_t rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t
    *range_start);
int32_t baracuda_kernels_write_slice_nibble_unaligned_run(void *dest, const void *source, int64_t
    source_numel, int32_t rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t
    *range_start, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_write_slice_nibble_unaligned_can_implement(const void *dest, const void *source,
    int64_t source_numel, int32_t rank, const int32_t *dest_shape, const int32_t *source_shape, const int32_t
    *range_start);

/* write_slice_b1, for windows of 4-bit elements that start and end on a byte. The caller counts in bytes. */
int32_t baracuda_kernels_write_slice_nibble_run(void *dest, const void *source, int64_t source_byte_numel,
    int32_t rank, const int32_t *dest_byte_shape, const int32_t *source_byte_shape, const int32_t
    *range_start_bytes, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_write_slice_nibble_can_implement(const void *dest, const void *source, int64_t
    source_byte_numel, int32_t rank, const int32_t *dest_byte_shape, const int32_t *source_byte_shape, const
    int32_t *range_start_bytes);

#ifdef __cplusplus
}
#endif

#endif
