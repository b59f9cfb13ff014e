//! Re-encodes the initial value of a variable whose type has changed.
//!
//! The constant is written out as little-endian bits and read back as the new type, so that `{ i16
//! 1, i16 2, float 1.0 }` becomes `[i32 0x00020001, i32 0x3f800000]`. Undefined parts are zero.

use crate::error::{Error, Result};
use crate::ir::{Constant, ConstantKind, Pool, Type};
use crate::limits::MAX_REENCODED_BYTES;

/// The constant of type `ty` that has the bytes of `value`.
pub(super) fn convert(pool: &mut Pool, value: Constant, ty: Type) -> Result<Constant> {
    let size = pool.types.size(ty).max(pool.types.size(pool.constants.ty(value)));
    match pool.constants.kind(value) {
        _ if pool.constants.ty(value) == ty => Ok(value),
        ConstantKind::Undef => Ok(pool.undef(ty)),
        ConstantKind::Zero => Ok(pool.zero(ty)),
        _ if size > MAX_REENCODED_BYTES => Err(Error::limit(format!(
            "a variable whose type must change has an initial value of more than \
             {MAX_REENCODED_BYTES} bytes"
        ))),
        _ => {
            let mut bits = Bits(vec![0; size.div_ceil(4) as usize + 2]);
            bits.write(pool, value, 0);
            Ok(bits.read(pool, ty, 0))
        }
    }
}

/// The bits of a variable, with two spare words so that no access needs a bounds check.
struct Bits(Vec<u32>);

/// The type and bit offset of each part of a vector or aggregate.
fn part(pool: &Pool, ty: Type, index: u32) -> (Type, u64) {
    let (part, offset) = pool.types.part(ty, index);
    let lane_offset = u64::from(index) * u64::from(pool.types.bits(part));
    (part, if pool.types.is_vector(ty) { lane_offset } else { 8 * offset })
}

impl Bits {
    fn write(&mut self, pool: &Pool, value: Constant, at: u64) {
        let ty = pool.constants.ty(value);
        match pool.constants.kind(value) {
            ConstantKind::Undef | ConstantKind::Zero | ConstantKind::Address(_) => {}
            &ConstantKind::Bits(bits) => {
                let shifted = u128::from(bits) << (at % 32);
                for (word, shift) in self.0[(at / 32) as usize..].iter_mut().zip([0, 32, 64]) {
                    *word |= (shifted >> shift) as u32;
                }
            }
            ConstantKind::Composite(parts) => {
                for (&each, index) in parts.iter().zip(0..) {
                    let is_limb = pool.types.part_count(ty) == 0;
                    let offset =
                        if is_limb { 32 * u64::from(index) } else { part(pool, ty, index).1 };
                    self.write(pool, each, at + offset);
                }
            }
        }
    }

    fn read(&self, pool: &mut Pool, ty: Type, at: u64) -> Constant {
        if pool.types.is_aggregate(ty) || pool.types.is_vector(ty) {
            let parts = (0..pool.types.part_count(ty)).map(|index| {
                let (part, offset) = part(pool, ty, index);
                self.read(pool, part, at + offset)
            });
            let parts = parts.collect();
            return pool.composite(ty, parts);
        }
        let pairs = self.0[(at / 32) as usize..].windows(2);
        let limbs =
            pairs.map(|pair| ((u64::from(pair[1]) << 32 | u64::from(pair[0])) >> (at % 32)) as u32);
        match pool.types.bits(ty).div_ceil(32) {
            0 => pool.undef(ty),
            count => pool.limbs(ty, &limbs.take(count as usize).collect::<Vec<_>>()),
        }
    }
}
