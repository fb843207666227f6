//! How large a picture may be. It is settled by arithmetic, before any level is built.

use crate::map::Size;

/// As many pixels as a picture of this size has, in whatever shape.
#[derive(Clone, Copy, Debug)]
pub struct PixelLimit(Size);

#[derive(Debug, thiserror::Error)]
#[error(
    "a picture of {width}x{height} pixels is too large: the limit is {} pixels ({limit})",
    limit.area()
)]
pub struct TooLarge {
    width: u128,
    height: u128,
    limit: Size,
}

impl PixelLimit {
    /// 256 MiB while it is painted.
    pub const STILL: Self = Self(Size::new(8192, 8192));
    /// Lower, because it is painted some fifty times over.
    pub const ANIMATION: Self = Self(Size::new(4096, 2048));

    /// The size of a picture that is `columns` by `rows` of `cell`.
    pub fn grid(self, columns: u64, rows: u64, cell: Size) -> Result<Size, TooLarge> {
        let width = u128::from(columns) * cell.width as u128;
        let height = u128::from(rows) * cell.height as u128;
        if width.saturating_mul(height) > self.0.area() as u128 {
            return Err(TooLarge { width, height, limit: self.0 });
        }
        Ok(Size::new(width as i32, height as i32))
    }

    /// The size of a picture of `map`, at one `tile` for each cell.
    pub fn map(self, map: Size, tile: Size) -> Result<Size, TooLarge> {
        self.grid(map.width as u64, map.height as u64, tile)
    }
}
