//! Joins an access chain with the chain that it starts from.
//!
//! Indices are appended. The element of a pointer chain is first added to the step before it,
//! which is the same address only if that step strides as the pointer does: through an array with
//! the pointer's `ArrayStride`, never through a struct. Inner chains are left for their other
//! users, or for dead-code removal.

use rspirv::dr::Instruction;
use spirv::{Decoration, Op, Word};

use crate::bits::sign_extend;
use crate::spv::{Body, Index, Inspect, Program, Site, Type, id_operands, is_access_chain};

/// SPIR-V's universal limit.
const MAX_INDICES: usize = 255;

pub(super) fn run(program: &mut Program) -> bool {
    program.edit_bodies(|index, body| {
        for &block in body.cfg(index).order() {
            for site in body.sites(block) {
                if is_access_chain(body.get(site).op()) {
                    body.resolve(index, site);
                    simplify(index, body, site);
                }
            }
        }
    })
}

struct Chain {
    base: Word,
    /// The element, if there is one, and then the indices.
    steps: Vec<Word>,
    has_element: bool,
    is_in_bounds: bool,
}

impl Chain {
    /// An element of zero goes nowhere, and is dropped.
    fn new(index: &Index, chain: &Instruction) -> Self {
        let op = chain.op();
        let is_pointer_chain = matches!(op, Op::PtrAccessChain | Op::InBoundsPtrAccessChain);
        let is_idle = is_pointer_chain && index.scalar(chain.id(1)) == Some(0);
        Self {
            base: chain.id(0),
            steps: chain.ids().skip(1 + usize::from(is_idle)).collect(),
            has_element: is_pointer_chain && !is_idle,
            is_in_bounds: matches!(op, Op::InBoundsAccessChain | Op::InBoundsPtrAccessChain),
        }
    }

    fn op(&self) -> Op {
        match (self.has_element, self.is_in_bounds) {
            (false, false) => Op::AccessChain,
            (false, true) => Op::InBoundsAccessChain,
            (true, false) => Op::PtrAccessChain,
            (true, true) => Op::InBoundsPtrAccessChain,
        }
    }
}

fn simplify(index: &mut Index, body: &mut Body, site: Site) {
    let instruction = body.get(site);
    let inner = body.definition(index, instruction.id(0)).filter(|def| is_access_chain(def.op()));
    if inner.is_none() && instruction.op() == Op::AccessChain && instruction.operands.len() > 1 {
        return;
    }
    let (result, outer) = (instruction.result(), Chain::new(index, instruction));
    if outer.steps.is_empty() && index.type_of(outer.base) == instruction.ty() {
        return body.replace(index, site, outer.base);
    }
    let Some(mut chain) = inner.map(|inner| Chain::new(index, inner)) else { return };
    if chain.steps.len() + outer.steps.len() > MAX_INDICES {
        return;
    }
    let mut steps = &outer.steps[..];
    if outer.has_element {
        let Some(sum) = add_element(index, body, site, &chain, &outer) else { return };
        chain.steps.pop();
        chain.steps.push(sum);
        steps = &steps[1..];
    }
    chain.steps.extend(steps);
    chain.is_in_bounds &= outer.is_in_bounds;
    if index.has(outer.base, Decoration::NonUniform) {
        index.decorate(result, Decoration::NonUniform);
    }
    body.rewrite(site, chain.op(), id_operands([chain.base].into_iter().chain(chain.steps)));
}

/// The sum of the last step of `inner` and the element of `outer`, if it can stand for both.
fn add_element(
    index: &mut Index,
    body: &mut Body,
    site: Site,
    inner: &Chain,
    outer: &Chain,
) -> Option<Word> {
    let (&last, leading) = inner.steps.split_last()?;
    // The type whose stride the last step takes, and the values that the step may have.
    let (strided, range) = if inner.has_element && leading.is_empty() {
        (index.type_of(inner.base), i64::MIN..i64::MAX)
    } else {
        let mut indices = leading.iter().skip(inner.has_element.into());
        let (_, pointee) = index.pointer(inner.base)?;
        let array =
            indices.try_fold(pointee, |ty, &subscript| index.indexed_type(ty, subscript))?;
        let Type::Array { length, .. } = index.kind(array) else { return None };
        (array, 0..length.map_or(i64::MAX, i64::from))
    };
    let stride = |ty| index.decoration_value(ty, Decoration::ArrayStride);
    if stride(strided) != stride(index.type_of(outer.base)) {
        return None;
    }

    let element = outer.steps[0];
    let width_of = |id| index.width(index.type_of(id));
    let wider = if width_of(element)? > width_of(last)? { element } else { last };
    let (ty, width) = (index.type_of(wider), width_of(wider)?);
    if let (Some(left), Some(right)) = (index.signed(last), index.signed(element)) {
        let fits = |sum: &i64| range.contains(sum) && sign_extend(*sum as u64, width) == *sum;
        return index.constant(ty, &[left.checked_add(right).filter(fits)? as u64]);
    }
    // A narrower sum could wrap within an array of ordinary size.
    if width < 32 {
        return None;
    }
    let terms = [last, element].map(|term| widen(index, body, site, term, ty));
    Some(body.compute(index, site, (Op::IAdd, ty), id_operands(terms)))
}

fn widen(index: &mut Index, body: &mut Body, site: Site, value: Word, ty: Word) -> Word {
    if index.width(index.type_of(value)) == index.width(ty) {
        return value;
    }
    let constant = index.signed(value).and_then(|value| index.constant(ty, &[value as u64]));
    constant.unwrap_or_else(|| body.compute(index, site, (Op::SConvert, ty), id_operands([value])))
}
