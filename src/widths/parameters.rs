//! Replacing block parameters by ones of other types.
//!
//! An old parameter becomes the first instruction of its block, and computes its value from the
//! new ones. Its users then need no update, and the builder folds away most of what they read.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use crate::ir::{Block, Builder, Cast, Function, Inst, Op, Operands, Pool, Type, Value};

/// How a parameter is passed from now on.
#[derive(Clone, Copy, Debug)]
pub(super) enum Passing {
    /// As this narrower integer type, with zeros above it.
    Truncated(Type),
    /// As the parts of this aggregate, which becomes its type.
    InParts(Type),
}

/// The former parameters of each block whose parameters have changed.
pub(super) struct Replaced(SecondaryMap<Block, SmallVec<[Inst; 4]>>);

impl Replaced {
    /// Changes the parameters that `choose` picks, except the function's own.
    pub fn new(
        pool: &mut Pool,
        function: &mut Function,
        mut choose: impl FnMut(&mut Pool, Inst, Type) -> Option<Passing>,
    ) -> Self {
        let mut replaced = SecondaryMap::new();
        for block in function.blocks.keys().skip(1) {
            let former = std::mem::take(&mut function.blocks[block].parameters);
            let mut definitions = Vec::new();
            for &parameter in &former {
                match choose(pool, parameter, function.insts[parameter].ty) {
                    None => function.blocks[block].parameters.push(parameter),
                    Some(passing) => {
                        redefine(pool, function, block, parameter, passing);
                        definitions.push(parameter);
                    }
                }
            }
            if !definitions.is_empty() {
                function.blocks[block].insts.splice(..0, definitions);
                replaced[block] = former;
            }
        }
        Self(replaced)
    }

    /// Makes the edges that leave the builder's block fit their targets.
    pub fn adapt_edges(&self, builder: &mut Builder) {
        let mut edges =
            std::mem::take(&mut builder.function.blocks[builder.block].terminator.edges);
        for edge in edges.iter_mut().filter(|edge| !self.0[edge.target].is_empty()) {
            let args = std::mem::take(&mut edge.args);
            for (arg, &former) in args.into_iter().zip(&self.0[edge.target]) {
                pass(builder, arg, former, &mut edge.args);
            }
        }
        builder.function.blocks[builder.block].terminator.edges = edges;
    }
}

fn redefine(pool: &Pool, function: &mut Function, block: Block, former: Inst, passing: Passing) {
    let former_type = function.insts[former].ty;
    let mut add = |ty| Value::from(function.add_parameter(block, ty));
    let (op, ty, args) = match passing {
        Passing::Truncated(ty) => {
            (Op::Cast(Cast::ZeroExtend), former_type, Operands::from_elem(add(ty), 1))
        }
        Passing::InParts(ty) => {
            (Op::Construct, ty, pool.types.parts(ty).map(|(part, _)| add(part)).collect())
        }
    };
    let data = &mut function.insts[former];
    (data.op, data.ty, data.args) = (op, ty, args);
}

/// Appends to `args` what stands for `value`, an argument for the parameter `former`.
fn pass(builder: &mut Builder, value: Value, former: Inst, args: &mut Operands) {
    let data = &builder.function.insts[former];
    match data.op {
        Op::Construct => {
            args.extend((0..data.args.len() as u32).map(|index| builder.extract(value, index)));
        }
        Op::Cast(_) => args.push(builder.cast(Cast::Truncate, value, builder.ty(data.args[0]))),
        _ => args.push(value),
    }
}
