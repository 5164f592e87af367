/* Generated from the op tables by `make headers`. Do not edit. */
/*
 * Shape and layout.
 *
 * These ops copy bits exactly and need no workspace. A tensor pointer addresses the element at coordinate 0.
 * An input stride may be 0. Output strides must give each coordinate its own cell; memory that they skip is
 * left alone.
 */
#ifndef BARACUDA_KERNELS_LAYOUT_H
#define BARACUDA_KERNELS_LAYOUT_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * What lies outside an axis. `1 2 3`, padded by 4 on the low side, becomes:
 * CONSTANT  v v v v 1 2 3    REFLECT  1 2 3 2 1 2 3    REPLICATE  1 1 1 1 1 2 3    CIRCULAR  3 1 2 3 1 2 3
 */
enum baracuda_pad_mode {
  BARACUDA_PAD_CONSTANT = 0,
  BARACUDA_PAD_REFLECT = 1,
  BARACUDA_PAD_REPLICATE = 2,
  BARACUDA_PAD_CIRCULAR = 3
};

/*
 * Copies a view: dest[c] is element source_offset + sum(c[d] * source_strides[d]) of `source`.
 * dtype:        any but BIN. The pointers may have any byte address.
 * *_strides:    null means dense row-major. For S4 and U4 all counts are in nibbles and `dest` must be dense.
 * allow_sm90a:  0 forces the sm_80 path on any GPU.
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
 * dtype:       any of 8 bits or more.
 * mode:        a baracuda_pad_mode. Only CONSTANT accepts an empty input for an output that is not empty.
 * stride_*:    null means dense row-major.
 * value:       a host pointer to one element, for CONSTANT. Null means all bits zero.
 * allow_sm90a: 0 forces the sm_80 path on any GPU.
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

/*
 * Pads with `value`, which for f16 and bf16 is the element's bit pattern.
 * `output_numel` is the product of `output_shape`; when it is 0, nothing else is checked.
 */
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

#ifdef __cplusplus
}
#endif

#endif
