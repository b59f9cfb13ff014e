//! Refuses an entry point whose variables compete for one place, as Vulkan would.

use rustc_hash::FxHashMap;
use spirv::Decoration;

use super::entry::Stages;
use super::interface::{built_in_of, literal_of};
use super::primitives::element_type;
use crate::error::{Error, Result};
use crate::ir::{GlobalData, Storage, Type, TypeKind, Types};

/// The 32-bit components of one location.
const COMPONENTS: u32 = 4;

/// The place of a variable among the inputs or the outputs.
struct Place<'a> {
    variable: &'a GlobalData,
    /// The input of the blend equation that an output feeds.
    index: u32,
    locations: std::ops::Range<u64>,
    /// One bit for each component that it takes in those locations.
    components: u32,
}

/// Checks the distinct inputs, outputs and push constants that one entry point uses.
pub(super) fn check(types: &Types, variables: &[&GlobalData], stage: Stages) -> Result<()> {
    let stored_in = |storage| variables.iter().copied().filter(move |it| it.storage == storage);
    if let [first, second, ..] = stored_in(Storage::PushConstant).collect::<Vec<_>>()[..] {
        return Err(clash(first, second, "the push constants"));
    }
    for storage in [Storage::Input, Storage::Output] {
        check_lengths(types, stored_in(storage))?;
        let mut places = Vec::new();
        for variable in stored_in(storage).filter(|it| it.has(Decoration::Location)) {
            places.extend(place(types, variable, element_type(types, variable, stage)?));
        }
        places.sort_by_key(|place| (place.index, place.locations.start));
        for (position, first) in places.iter().enumerate() {
            let mut sharers = places[position + 1..].iter().take_while(|later| {
                later.index == first.index && first.locations.contains(&later.locations.start)
            });
            if let Some(second) = sharers.find(|later| later.components & first.components != 0) {
                let location = format!("location {}", second.locations.start);
                return Err(clash(first.variable, second.variable, &location));
            }
        }
    }
    Ok(())
}

/// Only entry points may differ in the length of a built-in array, as each lists it once.
fn check_lengths<'a>(types: &Types, variables: impl Iterator<Item = &'a GlobalData>) -> Result<()> {
    let mut lengths = FxHashMap::default();
    for variable in variables {
        if let (Some(which), TypeKind::Array { len, .. }) =
            (built_in_of(variable), types.kind(variable.ty))
            && *lengths.entry(which).or_insert(len) != len
        {
            return Err(Error::invalid(format!("the built-in {which:?} has two types")));
        }
    }
    Ok(())
}

fn clash(first: &GlobalData, second: &GlobalData, place: &str) -> Error {
    Error::invalid(format!("'{}' and '{}' both take {place}", first.name, second.name))
}

fn place<'a>(types: &Types, variable: &'a GlobalData, ty: Type) -> Option<Place<'a>> {
    let start = u64::from(literal_of(variable, Decoration::Location)?);
    let [index, first] =
        [Decoration::Index, Decoration::Component].map(|it| literal_of(variable, it).unwrap_or(0));
    let is_per_vertex = variable.has(Decoration::PerVertexKHR);
    let (locations, components) = match types.kind(ty) {
        TypeKind::Array { element, .. } if is_per_vertex => extent(types, element),
        _ => extent(types, ty),
    };
    let components = ((1_u32 << components) - 1).unbounded_shl(first);
    Some(Place { variable, index, locations: start..start + locations, components })
}

/// The locations that a type takes, and the most components that it takes of one.
fn extent(types: &Types, ty: Type) -> (u64, u32) {
    match types.kind(ty) {
        TypeKind::Array { element, len, .. } => {
            let (locations, components) = extent(types, element);
            (locations * u64::from(len), components)
        }
        TypeKind::Struct(_) => {
            (types.parts(ty).map(|(part, _)| extent(types, part).0).sum(), COMPONENTS)
        }
        _ => {
            let components = types.lanes(ty) * types.scalar_bits(ty).div_ceil(32);
            (components.div_ceil(COMPONENTS).into(), components.min(COMPONENTS))
        }
    }
}
