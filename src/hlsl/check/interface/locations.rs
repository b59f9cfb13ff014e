//! Gives locations to the stage variables that are not built-ins.
//!
//! Either all of a signature's have `vk::location`, or none has. Without it a render target takes
//! its index, and the others follow each other, whether or not any code uses them.

use super::semantics::Point;
use crate::hlsl::diagnostics::Diagnostics;
use crate::hlsl::interface::{Slot, StageVariable};
use crate::hlsl::profile::Stage;
use crate::hlsl::types::{Declared, Type};
use crate::hlsl::{Options, StageIoOrder};

/// The 32-bit components of one location.
const COMPONENTS: u32 = 4;

/// A variable that needs a location.
pub(super) struct Claim<'a> {
    pub variable: usize,
    pub declared: &'a Declared<'a>,
    /// The index of its `SV_Target`.
    pub target: Option<u32>,
}

pub(super) fn assign(
    variables: &mut [StageVariable],
    mut claims: Vec<Claim>,
    point: Point,
    options: &Options,
    diagnostics: &mut Diagnostics,
) {
    let stated =
        |claim: &Claim| claim.declared.attribute("vk::location").and_then(|it| it.integer(0));
    if let (Some(with), Some(without)) = (
        claims.iter().find(|it| stated(it).is_some()),
        claims.iter().find(|it| stated(it).is_none()),
    ) {
        let semantic = variables[without.variable].semantic;
        let message = format!(
            "'{semantic}' needs 'vk::location', since another {} has it",
            point.direction()
        );
        diagnostics
            .error(without.declared.span, message)
            .note(with.declared.span, "that one is here");
        return;
    }
    let is_packed = options.packs_signatures && point.is_between_stages();
    // A domain shader may declare a patch's constants before its points, or after them.
    let is_patch =
        matches!((point.stage, point.is_input), (Stage::Hull, false) | (Stage::Domain, true));
    let is_alphabetical = options.stage_io_order == StageIoOrder::Alphabetical;
    if is_patch || is_alphabetical {
        claims.sort_by_key(|claim| variables[claim.variable].semantic);
    }
    if is_packed && !is_alphabetical && claims.iter().all(|claim| stated(claim).is_none()) {
        let mut filled = Vec::new();
        for claim in &claims {
            blend_index(claim, point, diagnostics);
            let variable = &mut variables[claim.variable];
            variable.slot = pack(&mut filled, variable.ty);
        }
        return;
    }
    let (mut next, mut ranges) = (0, Vec::new());
    for claim in &claims {
        let variable = &mut variables[claim.variable];
        let index = blend_index(claim, point, diagnostics);
        let start = stated(claim).or(claim.target).map_or(next, u64::from);
        next = start.saturating_add(location_count(variable.ty));
        if u32::try_from(next).is_err() {
            diagnostics.limit(
                claim.declared.span,
                format!("the locations of '{}' do not fit in 32 bits", variable.semantic),
            );
            return;
        }
        variable.slot = Slot::Location(start as u32, index);
        ranges.push((index.unwrap_or(0), start..next, variable.semantic, claim.declared.span));
    }
    ranges.sort_by_key(|(index, range, ..)| (*index, range.start));
    for pair in
        ranges.windows(2).filter(|pair| pair[0].0 == pair[1].0 && pair[0].1.end > pair[1].1.start)
    {
        let ((.., first, _), (_, range, second, span)) = (&pair[0], &pair[1]);
        diagnostics
            .error(*span, format!("'{first}' and '{second}' both take location {}", range.start));
    }
}

/// The first locations that have room for a `ty`. `filled` has the components in use in each.
fn pack(filled: &mut Vec<u32>, ty: Type) -> Slot {
    let (count, row) = (location_count(ty) as usize, ty.innermost());
    let words = row.scalar().map_or(1, |it| it.bits().div_ceil(32));
    let width = (row.shape().extents().1 * words).min(COMPONENTS);
    let first_free = |run: &[u32]| run.iter().max().map_or(0, |it| it.next_multiple_of(words));
    let Some(start) = filled.windows(count).position(|run| first_free(run) + width <= COMPONENTS)
    else {
        filled.resize(filled.len() + count, width);
        return Slot::Location((filled.len() - count) as u32, None);
    };
    let component = first_free(&filled[start..][..count]);
    filled[start..][..count].fill(component + width);
    Slot::Shared(start as u32, component)
}

/// The input of the blend equation that `vk::index` names.
fn blend_index(claim: &Claim, point: Point, diagnostics: &mut Diagnostics) -> Option<u32> {
    let attribute = claim.declared.attribute("vk::index")?;
    let location = claim.declared.attribute("vk::location").and_then(|it| it.integer(0));
    let message = match attribute.integer(0)? {
        _ if point != Point::new(Stage::Pixel, false) => {
            "only a pixel shader's output can have 'vk::index'"
        }
        _ if location != Some(0) => "'vk::index' needs 'vk::location(0)'",
        index @ (0 | 1) => return Some(index),
        _ => "'vk::index' must be 0 or 1",
    };
    diagnostics.error(attribute.span, message);
    None
}

/// Each row of a matrix takes a location, or two if it is longer than 16 bytes.
fn location_count(ty: Type) -> u64 {
    if let Type::Array(element, length) = ty {
        return location_count(*element).saturating_mul(length.into());
    }
    let (rows, columns) = ty.shape().extents();
    (rows * (columns * ty.scalar().map_or(32, |it| it.bits())).div_ceil(128)).into()
}
