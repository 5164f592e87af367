//! The best three of each row of scores, on the CPU library.

use std::ffi::{c_char, CStr};
use std::ptr::null_mut;

#[allow(dead_code)]
mod sys {
    include!(env!("BARACUDA_KERNELS_RS"));
}

/// Copies a string that the library has just returned.
unsafe fn text(string: *const c_char) -> String {
    CStr::from_ptr(string).to_string_lossy().into_owned()
}

/// Returns the `k` largest of each row, and their columns.
fn top_k(scores: &[f32], columns: usize, k: usize) -> Result<(Vec<f32>, Vec<i32>), String> {
    let rows = scores.len() / columns;
    let (mut values, mut indices) = (vec![0f32; rows * k], vec![0i32; rows * k]);
    let narrow = |n: usize| i32::try_from(n).map_err(|error| error.to_string());
    let (rows, columns, k) = (narrow(rows)?, narrow(columns)?, narrow(k)?);
    // SAFETY: each buffer has the size that the symbol asks for, and a call of the CPU library is done when it returns.
    unsafe {
        let mut workspace = vec![0u8; sys::baracuda_kernels_topk_f32_workspace_size(rows, columns, k)];
        let status = sys::baracuda_kernels_topk_f32_run(
            rows,
            columns,
            k,
            1, // largest
            scores.as_ptr().cast(),
            values.as_mut_ptr().cast(),
            indices.as_mut_ptr().cast(),
            workspace.as_mut_ptr().cast(),
            workspace.len(),
            null_mut(),
        );
        match status {
            sys::BARACUDA_SUCCESS => Ok((values, indices)),
            _ => Err(text(sys::baracuda_kernels_last_error())),
        }
    }
}

fn main() -> Result<(), String> {
    let (columns, k) = (50_000, 3);
    let scores: Vec<f32> = (0..2 * columns).map(|i| (i * 7919 % 100_003) as f32).collect();
    let (values, indices) = top_k(&scores, columns, k)?;
    let version = unsafe { text(sys::baracuda_kernels_version()) };
    let built_for = unsafe { text(sys::baracuda_kernels_architectures()) };
    println!("baracuda {version} for {built_for}");
    for (row, (values, indices)) in values.chunks(k).zip(indices.chunks(k)).enumerate() {
        let best: Vec<_> = values.iter().zip(indices).map(|(v, i)| format!("{v} at {i}")).collect();
        println!("row {row}: {}", best.join(" "));
    }
    Ok(())
}
