//! Computes what the functions give, lane by lane.
//!
//! LLVM's rule for convergence tokens is that lanes run an operation together when they hold the
//! same instance of its token: they made the same call together, and have passed each enclosing
//! loop's header equally often since they entered that loop. So each lane can run alone and note
//! the instance of each wave operation, and the results are filled in afterwards.

use super::graph::{
    ARGUMENTS, FUEL, Function, INITIAL_VALUE, Operand, STEADY, Statement, TABLE, VARIABLES, Wave,
};
use crate::generators::frame::HASH_FACTOR;

/// One execution of a statement: for each call and loop around it, its place and a count.
type Instance = Vec<(usize, usize)>;

/// Something that a lane adds to its hash.
enum Entry {
    Word(u32),
    Wave { instance: Instance, operation: Wave, operand: u32 },
}

/// The final hash of each lane.
pub fn run(functions: &[Function], input: &[u32]) -> Vec<u32> {
    let run_lane = |arguments: &[u32]| {
        let mut lane = Lane { functions, entries: Vec::new() };
        let result = lane.call(functions.len() - 1, arguments, Vec::new());
        lane.entries.push(Entry::Word(result));
        lane.entries
    };
    let lanes: Vec<_> = input.chunks(ARGUMENTS).map(run_lane).collect();
    let hash = |lane: usize| {
        let words = lanes[lane].iter().map(|entry| resolve(entry, lane, &lanes));
        words.fold(0u32, |hash, word| hash.wrapping_mul(HASH_FACTOR).wrapping_add(word))
    };
    (0..lanes.len()).map(hash).collect()
}

fn resolve(entry: &Entry, lane: usize, lanes: &[Vec<Entry>]) -> u32 {
    let (wanted, operation) = match entry {
        Entry::Word(word) => return *word,
        Entry::Wave { instance, operation, .. } => (instance, operation),
    };
    let operand_of = |entries: &Vec<Entry>| {
        entries.iter().find_map(|entry| match entry {
            Entry::Wave { instance, operand, .. } if instance == wanted => Some(*operand),
            _ => None,
        })
    };
    let operands = lanes.iter().filter_map(operand_of);
    match operation {
        Wave::Sum => operands.fold(0, u32::wrapping_add),
        Wave::Maximum => operands.fold(0, u32::max),
        Wave::IsFirstLane => lanes[..lane].iter().all(|other| operand_of(other).is_none()).into(),
    }
}

struct Lane<'a> {
    functions: &'a [Function],
    entries: Vec<Entry>,
}

/// The state of one call.
struct Frame<'a> {
    arguments: &'a [u32],
    variables: [u32; VARIABLES],
    array: [u32; TABLE.len()],
}

impl Frame<'_> {
    fn value(&self, operand: Operand) -> u32 {
        match operand {
            Operand::Variable(variable) => self.variables[variable],
            Operand::Constant(value) => value,
        }
    }
}

impl Lane<'_> {
    fn call(&mut self, callee: usize, arguments: &[u32], caller: Instance) -> u32 {
        let mut frame = Frame { arguments, variables: [INITIAL_VALUE; VARIABLES], array: TABLE };
        frame.variables[..ARGUMENTS].copy_from_slice(arguments);
        let blocks = &self.functions[callee].blocks;
        let (mut index, mut fuel) = (0, FUEL);
        // The loops that the lane is in, outermost first: each one's header and iteration.
        let mut loops = Instance::new();
        loop {
            let block = &blocks[index];
            let depth = loops.iter().position(|&(header, _)| Some(header) == block.header);
            let holder = loops.iter().position(|&(header, _)| Some(header) == block.outer_header);
            loops.truncate(depth.or(holder).map_or(0, |depth| depth + 1));
            match depth {
                _ if block.header != Some(index) => {}
                Some(depth) => loops[depth].1 += 1,
                None => loops.push((index, 0)),
            }
            for (place, statement) in block.statements.iter().enumerate() {
                let instance = [&caller[..], &loops, &[(index, place)]].concat();
                self.execute(*statement, &mut frame, instance);
            }
            if let Some(statement) = block.after_loop {
                let outer = &loops[..loops.len().saturating_sub(1)];
                let instance = [&caller[..], outer, &[(index, block.statements.len())]].concat();
                self.execute(statement, &mut frame, instance);
            }
            if block.targets.is_empty() {
                return frame.variables.into_iter().fold(0, |all, variable| all ^ variable);
            }
            if let Some(counter) = block.test {
                let (now, limit) = (frame.variables[counter.variable], frame.value(counter.limit));
                let goes_on = (limit as i32).cmp(&(now as i32)) == counter.step.cmp(&0);
                index = block.targets[usize::from(!goes_on)];
                continue;
            }
            let (variable, shift) = block.selector;
            let mut way = (frame.variables[variable] >> shift) as usize % block.targets.len();
            if let Some(way_out) = block.way_out.filter(|_| block.targets.len() > 1) {
                fuel -= 1;
                way = if fuel > 0 { way } else { way_out };
            }
            index = block.targets[way];
        }
    }

    fn execute(&mut self, statement: Statement, frame: &mut Frame<'_>, instance: Instance) {
        let Frame { arguments, variables, array } = frame;
        match statement {
            Statement::Mix { to, from, factor, other } => {
                variables[to] = variables[from].wrapping_mul(factor).wrapping_add(variables[other]);
            }
            Statement::Copy { to, from } => frame.variables[to] = frame.value(from),
            Statement::Step { counter, step } => {
                variables[counter] = variables[counter].wrapping_add_signed(step);
            }
            Statement::Keep { other } => {
                if variables[STEADY] != INITIAL_VALUE {
                    variables[STEADY] = variables[other];
                }
            }
            Statement::Look { to, index } => {
                let element = TABLE[variables[index] as usize % TABLE.len()];
                variables[to] = variables[to].wrapping_add(element);
            }
            Statement::Swap { to, index } => {
                let element = &mut array[variables[index] as usize % TABLE.len()];
                std::mem::swap(element, &mut variables[to]);
            }
            Statement::Divide { to, dividend, divisor } => {
                let quotient = arguments[dividend].checked_div(arguments[divisor] % 4);
                variables[to] = variables[to].wrapping_add(quotient.unwrap_or(0));
            }
            Statement::Record { from, tag } => {
                self.entries.push(Entry::Word(variables[from] ^ tag))
            }
            Statement::Wave { from, operation } => {
                self.entries.push(Entry::Wave { instance, operation, operand: variables[from] });
            }
            Statement::Call { to, callee } => {
                variables[to] = self.call(callee, &variables[..ARGUMENTS], instance)
            }
        }
    }
}
