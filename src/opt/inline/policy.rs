//! Which functions are inlined.
//!
//! Callees are decided first, so the size and depth that a function will have are known when its
//! own turn comes.

use rspirv::dr::{Instruction, Operand};
use spirv::{Decoration, FunctionControl, LinkageType, Op, StorageClass, Word};

use super::calls::{CallGraph, Node};
use crate::opt::returns::{self, Plan};
use crate::spv::{Body, Effect, IdMap, Index, Inspect, MAX_NESTING, Program, Type};

/// The instructions and decorations that one run may add to a module.
const MAX_GROWTH: usize = 500_000;

/// What `-O` may add to any module. A large one may also double.
const MODEST_GROWTH: usize = 16_384;

/// The instructions of a copy that are expected to fold or merge with the caller's. On glslang's
/// modules anything from 6 to 20 leaves less code than 0 does, or than inlining everything.
const BONUS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    NoCalls,
    /// Inline what leaves the module no larger, asks for it, or passes handles.
    Size,
}

/// What a function amounts to, with all that is inlined into it.
#[derive(Clone, Copy, Default)]
struct Extent {
    /// Its instructions and their decorations.
    size: usize,
    /// The instructions that are likely to survive the other passes.
    weight: usize,
    depth: usize,
}

/// Whether some call is to a function that may be inlined. If not, no call graph is needed.
pub(super) fn has_candidate(Program { index, bodies }: &Program) -> bool {
    let code = bodies.iter().flat_map(Body::instructions).map(|(_, instruction)| instruction);
    let calls = code.filter(|instruction| instruction.op() == Op::FunctionCall);
    let mut callees = calls.filter_map(|call| index.function(call.id(0)));
    callees.any(|callee| is_permitted(index, &bodies[callee]))
}

/// Says for each function whether it is inlined, and gives those that are a single return.
pub(super) fn choose(program: &mut Program, graph: &CallGraph, goal: Goal) -> Vec<bool> {
    let mut allowance = match goal {
        Goal::NoCalls => MAX_GROWTH,
        Goal::Size => MAX_GROWTH.min(MODEST_GROWTH + program.len()),
    };
    let Program { index, bodies } = program;
    let opaque = index.opaque_types();
    let handles = index.types_containing(|ty| index.kind(ty) == Type::Handle);
    // Only for the functions that are inlined.
    let mut extents: Vec<Option<Extent>> = vec![None; bodies.len()];
    for &function in &graph.callees_first {
        let (node, body) = (&graph.nodes[function], &mut bodies[function]);
        if node.callers == 0 || node.is_pinned || !is_permitted(index, body) {
            continue;
        }
        let mut extent = measure(index, body, node, &extents);
        let copies = node.callers - usize::from(!node.is_root);
        let is_wanted = goal == Goal::NoCalls
            || control(body).contains(FunctionControl::INLINE)
            || passes_handles(index, body, &handles)
            || copies * extent.weight <= saving(index, body, node);
        let is_merged = returns::is_merged(index, body);
        extent.depth += usize::from(!is_merged);
        // The caller may yet be wrapped in a construct, if its own returns are merged.
        let is_too_deep = node.call_depth + 1 + extent.depth > MAX_NESTING;
        if !is_wanted || is_too_deep || copies * extent.size > allowance {
            continue;
        }
        if !is_merged {
            let Some(plan) = Plan::new(index, body, &opaque) else { continue };
            let before = body.len();
            returns::merge(index, body, &plan);
            extent.size += body.len() - before;
        }
        if let Some(left) = allowance.checked_sub(copies * extent.size) {
            (allowance, extents[function]) = (left, Some(extent));
        }
    }
    extents.iter().map(Option::is_some).collect()
}

fn control(body: &Body) -> FunctionControl {
    match body.function().def.as_ref().and_then(|definition| definition.operands.first()) {
        Some(&Operand::FunctionControl(control)) => control,
        _ => FunctionControl::NONE,
    }
}

/// Whether a function's declaration allows it to be inlined, and says nothing that would be lost.
fn is_permitted(index: &Index, body: &Body) -> bool {
    let is_dispensable = |annotation: &Instruction| {
        use Decoration::*;
        match annotation.operands[..] {
            // Any other kind of definition may be replaced by the linker.
            [.., Operand::LinkageType(linkage)] => {
                matches!(linkage, LinkageType::Export | LinkageType::LinkOnceODR)
            }
            [_, Operand::Decoration(decoration)] => matches!(
                decoration,
                RelaxedPrecision
                    | NonUniform
                    | NonWritable
                    | NonReadable
                    | Restrict
                    | Aliased
                    | RestrictPointer
                    | AliasedPointer
            ),
            _ => false,
        }
    };
    !body.blocks().is_empty()
        && !control(body).intersects(FunctionControl::DONT_INLINE | FunctionControl::OPT_NONE_EXT)
        && signature(body).flat_map(|id| index.annotations(id)).all(is_dispensable)
}

/// The ids of a function and its parameters.
fn signature(body: &Body) -> impl Iterator<Item = Word> {
    body.function().def.iter().chain(&body.function().parameters).map(Inspect::result)
}

/// Whether a function takes or returns an image or sampler, by value or in a local variable.
/// Vulkan restricts both, while a pointer to a descriptor may be passed freely.
fn passes_handles(index: &Index, body: &Body, handles: &IdMap<bool>) -> bool {
    signature(body).any(|id| match index.pointer(id) {
        Some((StorageClass::Function, pointee)) => handles[pointee],
        _ => handles[index.type_of(id)],
    })
}

fn is_local_pointer(index: &Index, id: Word) -> bool {
    matches!(index.pointer(id), Some((StorageClass::Function, _)))
}

fn measure(index: &Index, body: &Body, node: &Node, inlined: &[Option<Extent>]) -> Extent {
    let mut extent =
        Extent { size: body.len(), weight: body.blocks().len() - 1, depth: node.depth };
    for (_, instruction) in body.instructions() {
        extent.size += index.annotations(instruction.result()).count();
        let is_transient = match instruction.op() {
            Op::Variable | Op::Return | Op::ReturnValue => true,
            Op::Load | Op::Store | Op::AccessChain => is_local_pointer(index, instruction.id(0)),
            _ => index.effect(instruction) == Effect::Debug,
        };
        extent.weight += usize::from(!is_transient);
    }
    for call in &node.calls {
        if let Some(callee) = inlined[call.callee] {
            extent.size += callee.size;
            extent.weight += callee.weight;
            extent.depth = extent.depth.max(call.depth + callee.depth);
        }
    }
    extent
}

/// The instructions that go away with the calls to a function, and with its declaration.
fn saving(index: &Index, body: &Body, node: &Node) -> usize {
    /// `OpFunction`, the first label, the return and `OpFunctionEnd`.
    const DECLARATION: usize = 4;
    let parameters = &body.function().parameters;
    // An argument in memory costs each caller a variable and a store, and the callee a load.
    let in_memory = parameters.iter().filter(|each| is_local_pointer(index, each.result())).count();
    let once = if node.is_root { 0 } else { DECLARATION + parameters.len() + in_memory };
    once + node.callers * (1 + BONUS + 2 * in_memory)
}
