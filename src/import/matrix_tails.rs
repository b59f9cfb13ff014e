//! Keeps constant buffers valid in which a member shares a row with the end of a matrix.
//!
//! Direct3D puts a `float` right after the last column of a `float3x3`. The validator counts that
//! column as a whole stride if the matrix is `ColMajor`, and refuses the overlap. It allows the
//! same for an array, so such a matrix stays an array of vectors.

use super::Importer;
use crate::diagnostic::{Code, Origin};
use crate::ir::{HostLayout, Qualifiers, Rules, Storage, Type, TypeKind};

const ROW_BYTES: u64 = 16;

impl Importer<'_> {
    /// The contents of a constant buffer, without the matrices that would seem to overlap.
    pub fn clear_matrix_tails(&mut self, contents: Type) -> Type {
        match Rules::new(self.options.layout, Storage::Uniform) {
            Rules::Rows => self.clear_tails(&mut HostLayout::default(), contents, false),
            _ => contents,
        }
    }

    /// `is_followed` says whether something lies in the last row of `ty`.
    fn clear_tails(&mut self, host: &mut HostLayout, ty: Type, is_followed: bool) -> Type {
        let types = &self.module.pool.types;
        match types.kind(ty) {
            _ if !types.has_requalified_member(ty) => ty,
            TypeKind::Array { element, len, stride } => {
                let element = self.clear_tails(host, element, is_followed);
                self.module.pool.types.intern(TypeKind::Array { element, len, stride })
            }
            TypeKind::Struct(id) => {
                let (mut definition, whole) =
                    (types.struct_type(id).clone(), host.of(types, ty, Rules::Rows));
                let mut starts = whole.offsets.clone();
                starts.extend(is_followed.then_some(whole.size));
                starts.sort_unstable();
                for (member, &offset) in definition.members.iter_mut().zip(&whole.offsets) {
                    let end =
                        offset + host.of(&self.module.pool.types, member.ty, Rules::Rows).size;
                    let next = starts.get(starts.partition_point(|&start| start < end));
                    let is_followed =
                        next.is_some_and(|&next| next < end.next_multiple_of(ROW_BYTES));
                    member.ty = self.clear_tails(host, member.ty, is_followed);
                    let order = member.qualifiers & (Qualifiers::MATRIX | Qualifiers::ROW_MAJOR);
                    if is_followed && order == Qualifiers::MATRIX {
                        member.qualifiers -= Qualifiers::MATRIX;
                        self.warnings.push((
                            Code::MatrixAsArray,
                            Origin::NONE,
                            format!(
                                "the matrix '{}' is declared as an array of vectors, since another \
                             member lies in the padding of its last column",
                                member.name.as_deref().unwrap_or_default()
                            ),
                        ));
                    }
                }
                self.module.pool.types.structure(definition)
            }
            _ => ty,
        }
    }
}
