//! Where the data behind a device address lies.
//!
//! No SPIR-V type describes that memory, so its layout is applied to the address arithmetic itself.

use super::{Binary, Builder, Cast, GepData, HostLayout, Rules, Type, Types, Value};
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum PhysicalLayout {
    /// As the module's data layout says.
    #[default]
    Input,
    /// As in a storage buffer, which is what HLSL has.
    Host(Rules),
}

impl PhysicalLayout {
    /// Moves an address as a GEP with these dynamic indices moves a pointer. Also gives a number
    /// whose low zero bits are those that the address keeps.
    pub fn displace(
        self,
        builder: &mut Builder,
        address: Value,
        gep: &GepData,
        indices: &[Value],
    ) -> Result<(Value, u64)> {
        let gep = match self {
            Self::Input => gep.clone(),
            Self::Host(rules) => {
                HostLayout::default().relocate(builder.types(), gep, rules).ok_or_else(|| {
                    Error::unsupported("in HLSL, a GEP on a device address must stay in its type")
                })?
            }
        };
        let moved = gep.subscripts.iter().zip(indices).fold(address, |sum, (subscript, &index)| {
            let index = builder.resize(index, Type::I64, Cast::SignExtend);
            let bytes = builder.binary_by(Binary::Mul, index, subscript.stride.cast_unsigned());
            builder.binary(Binary::Add, sum, bytes)
        });
        let steps = gep.subscripts.iter().fold(gep.offset, |bits, it| bits | it.stride);
        let moved = builder.binary_by(Binary::Add, moved, gep.offset.cast_unsigned());
        Ok((moved, steps.cast_unsigned()))
    }

    /// The type and offset of each part of an aggregate.
    pub fn parts(self, types: &Types, ty: Type) -> Vec<(Type, u64)> {
        let Self::Host(rules) = self else { return types.parts(ty).collect() };
        let placement = HostLayout::default().of(types, ty, rules);
        types.parts(ty).zip(0..).map(|((part, _), at)| (part, placement.offset_of(at))).collect()
    }

    /// How much of the alignment that an access to a `ty` states holds in this layout.
    pub fn alignment(self, types: &Types, ty: Type, stated: u8) -> u8 {
        let Self::Host(_) = self else { return stated };
        HostLayout::default().of(types, ty, Rules::Scalar).align.min(stated.into()) as u8
    }
}
