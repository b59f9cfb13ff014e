//! Random graphs must compute the same values before and after they are structured.

use cranelift_entity::{EntityRef, SecondaryMap};
use fastrand::Rng;
use smallvec::SmallVec;

use super::{FLAT_DEPTH, structure};
use crate::ir::{
    Binary, Block, Builder, Cfg, Edge, Flags, Function, Inst, IntPredicate, Local, Op, Pool,
    Terminator, Transfer, Type, Value,
};
use crate::report::Report;

/// Each block mixes its parameter with a value from a dominator, and records that in a `freeze`.
fn random_function(pool: &mut Pool, rng: &mut Rng) -> Function {
    let mut function = Function::new("random".to_owned(), Type::I32);
    let (len, back_edge_odds) = (rng.usize(2..24), rng.usize(..4));
    for index in 0..len {
        let block = function.add_block();
        function.add_parameter(block, Type::I32);
        let count =
            if index + 1 == len { 0 } else { [0, 1, 1, 1, 2, 2, 2, 2, 2, 4][rng.usize(..10)] };
        let targets = (0..count).map(|_| match rng.usize(..12) {
            draw if draw < back_edge_odds => rng.usize(1..=index + 1),
            ..9 => rng.usize(index + 1..len.min(index + 4)),
            _ => rng.usize(index + 1..len),
        });
        let edges = targets.map(|target| Edge::new(Block::new(target), &[])).collect();
        function.blocks[block].terminator.edges = edges;
    }
    let cfg = Cfg::new(&function);
    let mut results = SecondaryMap::<Block, Option<Value>>::new();
    for block in cfg.blocks() {
        let above = std::iter::successors(Some(block), |&block| cfg.immediate_dominator(block));
        let earlier = above.take(rng.usize(2..5)).last().and_then(|above| results[above]);
        results[block] = Some(fill(&mut Builder::new(pool, &mut function, block), earlier, rng));
    }
    function
}

fn fill(builder: &mut Builder, earlier: Option<Value>, rng: &mut Rng) -> Value {
    let parameter = builder.function.blocks[builder.block].parameters[0].into();
    let mut edges = std::mem::take(&mut builder.function.blocks[builder.block].terminator.edges);
    let mut result = parameter;
    if !edges.is_empty() || rng.bool() {
        let sum = builder.binary(Binary::Add, parameter, earlier.unwrap_or(parameter));
        let product = builder.binary_by(Binary::Mul, sum, (rng.u32(..) | 1).into());
        let mixed = builder.binary_by(Binary::LShr, product, 7);
        result = builder.emit_with(Op::Freeze, Type::I32, &[mixed], Flags::VOLATILE);
    }
    let transfer = match edges.len() {
        0 => Transfer::Return(Some(result)),
        1 => Transfer::Jump,
        2 => Transfer::Branch(builder.compare_to(IntPredicate::ULt, result, 1 << 24)),
        len => {
            let cases = (1..len as u64).map(|case| builder.pool.bits(Type::I32, case)).collect();
            Transfer::Switch(builder.binary_by(Binary::LShr, result, 23), cases)
        }
    };
    for edge in &mut edges {
        edge.args.push(earlier.filter(|_| rng.usize(..4) == 0).unwrap_or(result));
    }
    builder.terminate(Terminator::new(transfer, edges));
    result
}

/// The first values that the function records, and then its result.
fn trace(pool: &Pool, function: &Function, input: u32) -> Vec<u32> {
    const LENGTH: usize = 60;
    let mut values = SecondaryMap::<Inst, u32>::new();
    let mut locals = SecondaryMap::<Local, u32>::new();
    let read = |values: &SecondaryMap<Inst, u32>, value: Value| match value.as_inst() {
        Some(inst) => values[inst],
        None => pool.as_bits(value).unwrap_or(0xdead) as u32,
    };
    let (mut block, mut args, mut trace) = (Block::ENTRY, vec![input], Vec::new());
    while trace.len() < LENGTH {
        let data = &function.blocks[block];
        assert_eq!(data.parameters.len(), args.len());
        data.parameters.iter().zip(args).for_each(|(&parameter, arg)| values[parameter] = arg);
        for &inst in &data.insts {
            let args: Vec<u32> =
                function.insts[inst].args.iter().map(|&a| read(&values, a)).collect();
            values[inst] = match (function.insts[inst].op, &args[..]) {
                (Op::Binary(Binary::Add), &[a, b]) => a.wrapping_add(b),
                (Op::Binary(Binary::Mul), &[a, b]) => a.wrapping_mul(b),
                (Op::Binary(Binary::LShr), &[a, b]) => a >> b,
                (Op::Binary(Binary::Xor), &[a, b]) => a ^ b,
                (Op::IntCompare(IntPredicate::ULt), &[a, b]) => u32::from(a < b),
                (Op::IntCompare(IntPredicate::Eq), &[a, b]) => u32::from(a == b),
                (Op::Select, &[condition, a, b]) => [b, a][condition as usize],
                (Op::Local(local), []) => local.as_u32(),
                (Op::Load { .. }, &[local]) => locals[Local::from_u32(local)],
                (Op::Store { .. }, &[local, value]) => {
                    std::mem::replace(&mut locals[Local::from_u32(local)], value)
                }
                (Op::Freeze, &[value]) => *trace.push_mut(value),
                (op, _) => unreachable!("{op:?} is not generated"),
            };
        }
        let operand = data.terminator.operand().map(|value| read(&values, value));
        let edge = match &data.terminator.transfer {
            Transfer::Unreachable => panic!("{block} is reached"),
            Transfer::Return(_) => return trace.into_iter().chain(operand).collect(),
            Transfer::Jump => 0,
            Transfer::Branch(_) => [1, 0][operand.unwrap() as usize],
            Transfer::Switch(_, cases) => {
                let mut cases = cases.iter().map(|&case| read(&values, case.into()));
                cases.position(|case| Some(case) == operand).map_or(0, |case| case + 1)
            }
        };
        let edge = &data.terminator.edges[edge];
        (block, args) = (edge.target, edge.args.iter().map(|&arg| read(&values, arg)).collect());
    }
    trace
}

fn assert_definitions_dominate(function: &Function, seed: u64) {
    let cfg = Cfg::new(function);
    let mut homes = SecondaryMap::<Inst, Option<Block>>::new();
    for &block in &function.order {
        let data = &function.blocks[block];
        let check = |homes: &SecondaryMap<Inst, Option<Block>>, value: Value| {
            let home = value.as_inst().map_or(Some(block), |inst| homes[inst]);
            assert!(home.is_some_and(|home| cfg.dominates(home, block)), "seed {seed}");
        };
        for &inst in data.parameters.iter().chain(&data.insts) {
            function.insts[inst].operands().for_each(|value| check(&homes, value));
            homes[inst] = Some(block);
        }
        data.terminator.operands().for_each(|value| check(&homes, value));
    }
}

#[test]
fn random_graphs_keep_their_traces() {
    for seed in 0..1500 {
        let (mut pool, mut rng) = (Pool::default(), Rng::with_seed(seed));
        let before = random_function(&mut pool, &mut rng);
        let mut after = before.clone();
        let flat_depth = [0, 2, 4, 6, FLAT_DEPTH][seed as usize % 5];
        structure(&mut pool, &mut after, flat_depth, &mut Report::default()).unwrap();
        assert_definitions_dominate(&after, seed);
        for input in (0..8).map(|_| rng.u32(..)) {
            let (expected, found) = (trace(&pool, &before, input), trace(&pool, &after, input));
            let shared = expected.len().min(60);
            assert_eq!(expected[..shared], found[..shared.min(found.len())], "seed {seed}");
        }
    }
}

/// Case `i` of `len` passes `3 * i` to a block that records and returns it.
fn wide_choice(pool: &mut Pool, len: u32, as_switch: bool) -> Function {
    let mut function = Function::new("wide".to_owned(), Type::I32);
    let [mut test, join] = [(); 2].map(|()| function.add_block());
    let [input, result] = [test, join].map(|block| function.add_parameter(block, Type::I32).into());
    let mut builder = Builder::new(pool, &mut function, join);
    let result = builder.emit_with(Op::Freeze, Type::I32, &[result], Flags::VOLATILE);
    builder.terminate(Terminator::new(Transfer::Return(Some(result)), SmallVec::new()));
    let edges: SmallVec<_> = (0..len).map(|i| Edge::new(join, &[builder.u32(3 * i)])).collect();
    if as_switch {
        let cases = (1..len).map(|case| builder.pool.bits(Type::I32, case.into())).collect();
        function.blocks[test].terminator = Terminator::new(Transfer::Switch(input, cases), edges);
        return function;
    }
    for (case, edge) in (0..).zip(edges) {
        builder.block = std::mem::replace(&mut test, builder.function.add_block());
        let matches = builder.compare_to(IntPredicate::Eq, input, case);
        builder.terminate(Terminator::branch(matches, edge, Edge::new(test, &[])));
    }
    function
}

#[test]
fn switches_and_phis_fit_in_an_instruction() {
    const LEN: u32 = 40_000;
    for as_switch in [true, false] {
        let mut pool = Pool::default();
        let mut function = wide_choice(&mut pool, LEN, as_switch);
        structure(&mut pool, &mut function, FLAT_DEPTH, &mut Report::default()).unwrap();
        let cfg = Cfg::new(&function);
        for (block, data) in &function.blocks {
            assert!(data.terminator.edges.len() <= 1 + 16_383);
            assert!(data.parameters.is_empty() || cfg.predecessors(block).count() <= 32_766);
        }
        for case in [0, 1, 7_233, 7_234, 23_616, 23_617, LEN - 1] {
            assert_eq!(trace(&pool, &function, case), [3 * case; 2]);
        }
    }
}
