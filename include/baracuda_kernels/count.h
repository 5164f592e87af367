/* Generated from the op tables by `make headers`. Do not edit. */
/*
 * Counting samples into bins. Every bin is written, and NaN is in none.
 *
 * The general symbols have these parameters in common.
 * dtype:       that of x: any real type of 8 bits or more but F32_STRICT.
 * shape:       that of the samples, and of the weights.
 * scope:       SCOPE_ROWS counts each row along `axis` into the same bins, and y is `shape` with the bins
 *              on that axis. With SCOPE_ALL, y is [bins]. A row has fewer than 2^31 bins.
 * dims:        the coordinates of a sample, from 1 to 64. Above 1, x has one more axis, last, of that
 *              extent, and so `rank` is 7 at most. The bins are then the flattened row-major grid, and a
 *              sample that has any coordinate in no bin is dropped.
 * has_weights: 0 ignores `weights_dtype`, `stride_weights` and `weights`. Otherwise a bin gets the sum of
 *              its samples' weights, which may be of any type that x may. A sum is the same on every run.
 * y_dtype:     I32, I64 or a floating-point type. I32 takes rows of fewer than 2^31 samples, and no
 *              weights. I64 takes weights of an integer type, and their sums are exact up to 2^53.
 * stride_*:    one per axis of the operand, or null for dense row-major. Other operands pass through the
 *              workspace.
 * allow_sm90a: as for baracuda_kernels_sort_run.
 *
 * Symbols with a type in their name take dense arrays, write int32 counts that wrap around, never report
 * a fault, and succeed with no workspace.
 */
#ifndef BARACUDA_KERNELS_COUNT_H
#define BARACUDA_KERNELS_COUNT_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Where the bins of one coordinate come from.
 * IN_RANGE:      equal bins from `lo` to `hi`.
 * OVER_DATA:     equal bins from the least to the greatest sample of all rows, which the device finds.
 * BETWEEN_EDGES: the caller's edges.
 */
enum baracuda_bin_source {
  BARACUDA_BINS_IN_RANGE = 0,
  BARACUDA_BINS_OVER_DATA = 1,
  BARACUDA_BINS_BETWEEN_EDGES = 2
};

/*
 * NumPy's histogram. Bin i is from edge i up to edge i + 1, and the last bin has both its edges.
 * bins:    at least 1.
 * source:  a baracuda_bin_source. Only IN_RANGE uses `lo` and `hi`, which must be finite in `edges_dtype`,
 *          with lo <= hi. A range of one point is widened by 0.5 each way. No samples give 0 to 1.
 * edges:   `bins` + 1 elements on the device, `stride_edges` apart. BETWEEN_EDGES reads them. They may be
 *          of any type that x may, and may repeat; one that falls or is NaN is a FAULT_EDGES. Equal bins
 *          write them, unless `edges` is null, and count by them as rounded to the floating-point
 *          `edges_dtype`. They are numpy.linspace's, bit for bit, worked out in double, or for OVER_DATA
 *          with floating-point samples in their type, with float for BF16 and the 8-bit types.
 *          Those that coincide are a FAULT_TOO_MANY_BINS. OVER_DATA may give a FAULT_RANGE.
 * density: not 0 divides each bin by its width and by its row's total. `y_dtype` is then floating-point.
 * NumPy's `edges_dtype` for equal bins is `dtype` if that is floating-point, and otherwise F64.
 * After a fault the results mean nothing. It always needs a workspace.
 */
int32_t baracuda_kernels_histogram_run(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t *shape,
    int32_t scope, int32_t axis, int64_t bins, int32_t source, double lo, double hi, int32_t edges_dtype,
    int64_t stride_edges, int32_t density, int32_t has_weights, int32_t weights_dtype, const int64_t
    *stride_x, const int64_t *stride_weights, const int64_t *stride_y, int32_t allow_sm90a, const void *x,
    const void *weights, void *edges, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_histogram_can_implement(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t
    *shape, int32_t scope, int32_t axis, int64_t bins, int32_t source, double lo, double hi, int32_t
    edges_dtype, int64_t stride_edges, int32_t density, int32_t has_weights, int32_t weights_dtype, const
    int64_t *stride_x, const int64_t *stride_weights, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_histogram_workspace_size(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t
    *shape, int32_t scope, int32_t axis, int64_t bins, int32_t source, double lo, double hi, int32_t
    edges_dtype, int64_t stride_edges, int32_t density, int32_t has_weights, int32_t weights_dtype, const
    int64_t *stride_x, const int64_t *stride_weights, const int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_histogram_least_workspace_size(int32_t dtype, int32_t y_dtype, int32_t rank, const
    int64_t *shape, int32_t scope, int32_t axis, int64_t bins, int32_t source, double lo, double hi, int32_t
    edges_dtype, int64_t stride_edges, int32_t density, int32_t has_weights, int32_t weights_dtype, const
    int64_t *stride_x, const int64_t *stride_weights, const int64_t *stride_y, int32_t allow_sm90a);

/*
 * histogram with `dims` coordinates. `bins`, `sources`, `lo`, `hi`, `edges_dtypes`, `stride_edges` and
 * `edges` are host arrays with an entry for each, and the last holds device pointers. `lo` and `hi` may be
 * null if no source is IN_RANGE, `stride_edges` for dense edges, and `edges` if none is read or written.
 * `density` divides by a bin's volume. As in NumPy's histogramdd, the edges of equal bins may coincide.
 * NumPy gives them the type they are worked out in.
 */
int32_t baracuda_kernels_histogramdd_run(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t *shape,
    int32_t scope, int32_t axis, int32_t dims, const int64_t *bins, const int32_t *sources, const double *lo,
    const double *hi, const int32_t *edges_dtypes, const int64_t *stride_edges, int32_t density, int32_t
    has_weights, int32_t weights_dtype, const int64_t *stride_x, const int64_t *stride_weights, const int64_t
    *stride_y, int32_t allow_sm90a, const void *x, const void *weights, void *const *edges, void *y, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_histogramdd_can_implement(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t
    *shape, int32_t scope, int32_t axis, int32_t dims, const int64_t *bins, const int32_t *sources, const
    double *lo, const double *hi, const int32_t *edges_dtypes, const int64_t *stride_edges, int32_t density,
    int32_t has_weights, int32_t weights_dtype, const int64_t *stride_x, const int64_t *stride_weights, const
    int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_histogramdd_workspace_size(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t
    *shape, int32_t scope, int32_t axis, int32_t dims, const int64_t *bins, const int32_t *sources, const
    double *lo, const double *hi, const int32_t *edges_dtypes, const int64_t *stride_edges, int32_t density,
    int32_t has_weights, int32_t weights_dtype, const int64_t *stride_x, const int64_t *stride_weights, const
    int64_t *stride_y, int32_t allow_sm90a);
size_t baracuda_kernels_histogramdd_least_workspace_size(int32_t dtype, int32_t y_dtype, int32_t rank, const
    int64_t *shape, int32_t scope, int32_t axis, int32_t dims, const int64_t *bins, const int32_t *sources,
    const double *lo, const double *hi, const int32_t *edges_dtypes, const int64_t *stride_edges, int32_t
    density, int32_t has_weights, int32_t weights_dtype, const int64_t *stride_x, const int64_t
    *stride_weights, const int64_t *stride_y, int32_t allow_sm90a);

/*
 * Equal bins by the formula of torch.histc, which can differ from histogram's next to an edge. A value v
 * from lo to hi is in bin floor((v - lo) * bins / (hi - lo)), or in the last if that is greater. The
 * bounds are rounded to float for floating-point samples of up to 32 bits, and the formula is worked from
 * left to right in that type. For all other samples it is worked in double.
 * bins, lo, hi:   host arrays of `dims` entries. With 0 bins, nothing is written.
 * source:         BINS_IN_RANGE, where lo < hi after rounding, or BINS_OVER_DATA, which ignores `lo` and
 *                 `hi`, widens a range of one point by 1 each way, and may give a FAULT_RANGE.
 * allow_infinite: 0 refuses an infinite bound. Otherwise all that is in such a range is in bin 0.
 * With dense operands, IN_RANGE and an integer `y_dtype`, the least workspace is 0.
 */
int32_t baracuda_kernels_histc_run(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t *shape, int32_t
    scope, int32_t axis, int32_t dims, const int64_t *bins, int32_t source, const double *lo, const double
    *hi, int32_t allow_infinite, const int64_t *stride_x, const int64_t *stride_y, int32_t allow_sm90a, const
    void *x, void *y, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_histc_can_implement(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t
    *shape, int32_t scope, int32_t axis, int32_t dims, const int64_t *bins, int32_t source, const double *lo,
    const double *hi, int32_t allow_infinite, const int64_t *stride_x, const int64_t *stride_y, int32_t
    allow_sm90a);
size_t baracuda_kernels_histc_workspace_size(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t
    *shape, int32_t scope, int32_t axis, int32_t dims, const int64_t *bins, int32_t source, const double *lo,
    const double *hi, int32_t allow_infinite, const int64_t *stride_x, const int64_t *stride_y, int32_t
    allow_sm90a);
size_t baracuda_kernels_histc_least_workspace_size(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t
    *shape, int32_t scope, int32_t axis, int32_t dims, const int64_t *bins, int32_t source, const double *lo,
    const double *hi, int32_t allow_infinite, const int64_t *stride_x, const int64_t *stride_y, int32_t
    allow_sm90a);

/* histc of `n` samples from `lo_d` to `hi_d`, which may be infinite. With no samples, any range will do. */
int32_t baracuda_kernels_histogram_f32_run(int64_t n, int32_t num_bins, double lo_d, double hi_d, const void
    *x, void *output, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_histogram_f32_can_implement(int64_t n, int32_t num_bins, double lo_d, double hi_d,
    const void *x, const void *output);
size_t baracuda_kernels_histogram_f32_workspace_size(int64_t n, int32_t num_bins, double lo_d, double hi_d);
int32_t baracuda_kernels_histogram_f64_run(int64_t n, int32_t num_bins, double lo_d, double hi_d, const void
    *x, void *output, void *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_histogram_f64_can_implement(int64_t n, int32_t num_bins, double lo_d, double hi_d,
    const void *x, const void *output);
size_t baracuda_kernels_histogram_f64_workspace_size(int64_t n, int32_t num_bins, double lo_d, double hi_d);

/*
 * The same for x of the shape [n, ndim], with `ndim` from 1 to 64. `num_bins`, `lo` and `hi` are host
 * arrays of `ndim` entries, and `output` is the row-major grid.
 */
int32_t baracuda_kernels_histogramdd_f32_run(int64_t n, int32_t ndim, const int32_t *num_bins, const double
    *lo, const double *hi, const void *x, void *output, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_histogramdd_f32_can_implement(int64_t n, int32_t ndim, const int32_t *num_bins, const
    double *lo, const double *hi, const void *x, const void *output);
size_t baracuda_kernels_histogramdd_f32_workspace_size(int64_t n, int32_t ndim, const int32_t *num_bins, const
    double *lo, const double *hi);
int32_t baracuda_kernels_histogramdd_f64_run(int64_t n, int32_t ndim, const int32_t *num_bins, const double
    *lo, const double *hi, const void *x, void *output, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_histogramdd_f64_can_implement(int64_t n, int32_t ndim, const int32_t *num_bins, const
    double *lo, const double *hi, const void *x, const void *output);
size_t baracuda_kernels_histogramdd_f64_workspace_size(int64_t n, int32_t ndim, const int32_t *num_bins, const
    double *lo, const double *hi);

/*
 * Counts each value v from 0 to `bins` - 1 into bin v, and skips the others. With 0 bins it does nothing.
 * dtype:           an integer type or BOOL.
 * report_negative: not 0 makes a negative value a FAULT_NEGATIVE_VALUE.
 * With dense operands, no weights and an integer `y_dtype`, the least workspace is 0.
 */
int32_t baracuda_kernels_bincount_run(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t *shape,
    int32_t scope, int32_t axis, int64_t bins, int32_t report_negative, int32_t has_weights, int32_t
    weights_dtype, const int64_t *stride_x, const int64_t *stride_weights, const int64_t *stride_y, int32_t
    allow_sm90a, const void *x, const void *weights, void *y, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_bincount_can_implement(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t
    *shape, int32_t scope, int32_t axis, int64_t bins, int32_t report_negative, int32_t has_weights, int32_t
    weights_dtype, const int64_t *stride_x, const int64_t *stride_weights, const int64_t *stride_y, int32_t
    allow_sm90a);
size_t baracuda_kernels_bincount_workspace_size(int32_t dtype, int32_t y_dtype, int32_t rank, const int64_t
    *shape, int32_t scope, int32_t axis, int64_t bins, int32_t report_negative, int32_t has_weights, int32_t
    weights_dtype, const int64_t *stride_x, const int64_t *stride_weights, const int64_t *stride_y, int32_t
    allow_sm90a);
size_t baracuda_kernels_bincount_least_workspace_size(int32_t dtype, int32_t y_dtype, int32_t rank, const
    int64_t *shape, int32_t scope, int32_t axis, int64_t bins, int32_t report_negative, int32_t has_weights,
    int32_t weights_dtype, const int64_t *stride_x, const int64_t *stride_weights, const int64_t *stride_y,
    int32_t allow_sm90a);

/* bincount of `n` values. */
int32_t baracuda_kernels_bincount_i32_run(int64_t n, int32_t num_bins, const void *x, void *output, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_bincount_i32_can_implement(int64_t n, int32_t num_bins, const void *x, const void
    *output);
size_t baracuda_kernels_bincount_i32_workspace_size(int64_t n, int32_t num_bins);
int32_t baracuda_kernels_bincount_i64_run(int64_t n, int32_t num_bins, const void *x, void *output, void
    *workspace, size_t workspace_bytes, void *stream);
int32_t baracuda_kernels_bincount_i64_can_implement(int64_t n, int32_t num_bins, const void *x, const void
    *output);
size_t baracuda_kernels_bincount_i64_workspace_size(int64_t n, int32_t num_bins);

/*
 * Writes the least and then the greatest element of x, which may not be empty, to two adjacent elements of
 * `dtype` at y. They tell how many bins bincount needs. NaN is the greatest value, and is written with any
 * payload. A zero is written as +0. It always needs a workspace.
 */
int32_t baracuda_kernels_extremes_run(int32_t dtype, int32_t rank, const int64_t *shape, const int64_t
    *stride_x, int32_t allow_sm90a, const void *x, void *y, void *workspace, size_t workspace_bytes, void
    *stream);
int32_t baracuda_kernels_extremes_can_implement(int32_t dtype, int32_t rank, const int64_t *shape, const
    int64_t *stride_x, int32_t allow_sm90a);
size_t baracuda_kernels_extremes_workspace_size(int32_t dtype, int32_t rank, const int64_t *shape, const
    int64_t *stride_x, int32_t allow_sm90a);
size_t baracuda_kernels_extremes_least_workspace_size(int32_t dtype, int32_t rank, const int64_t *shape, const
    int64_t *stride_x, int32_t allow_sm90a);

#ifdef __cplusplus
}
#endif

#endif
