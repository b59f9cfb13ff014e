//! Prints the functions as LLVM IR, with phis only where two values meet.

use std::collections::{BTreeMap, HashMap};

use super::graph::{
    self, ARGUMENTS, Block, FUEL, Function, INITIAL_VALUE, Operand, STEADY, Statement, TABLE,
    VARIABLES, Wave,
};
use super::loops::Hint;
use crate::generators::frame::{self, Dialect, HASH_FACTOR};

/// The fuel is one more variable, after the others.
const FUEL_SLOT: usize = VARIABLES;

/// The SSA name or constant that each variable holds.
type Values = [String; VARIABLES + 1];

/// The metadata number and the hint of each loop, by its function and its header.
type LoopIds = BTreeMap<(usize, usize), (usize, Hint)>;

/// The type of the table and of the local array.
const ARRAY: &str = "[4 x i32]";

pub fn module(functions: &[Function], dialect: Dialect, lanes: usize, has_waves: bool) -> String {
    let convergent = if has_waves { " convergent" } else { "" };
    let parameters = argument_list(&initial_values());
    let mut text = dialect.header() + "@hash = internal addrspace(10) global i32 0\n";
    text += &format!("@table = internal addrspace(10) constant {}\n", table());
    let mut loop_ids = LoopIds::new();
    for (index, function) in functions.iter().enumerate() {
        let noinline = if function.is_noinline { " noinline" } else { "" };
        text +=
            &format!("\ndefine internal i32 @f{index}({parameters}){convergent}{noinline} {{\n");
        let attach = |(header, hint)| {
            let next = loop_ids.len();
            format!(", !llvm.loop !{}", loop_ids.entry((index, header)).or_insert((next, hint)).0)
        };
        text += &(body(function, has_waves, attach) + "}\n");
    }
    let mut main = BlockWriter::new(0, has_waves, initial_values());
    main.token(None, None);
    main.text += &(frame::locate_buffers() + &frame::read_input());
    let result = main.call(functions.len() - 1, None);
    let hash = main.record(&result);
    let mut attributes = frame::entry_attributes(lanes);
    if has_waves {
        attributes += " \"enable-maximal-reconvergence\"=\"true\"";
    }
    let end = frame::write_output(&hash);
    text += &format!("\ndefine void @main(){convergent} {attributes} {{\n{}{end}}}\n", main.text);
    text.extend(loop_ids.into_values().map(loop_metadata));
    text
}

fn loop_metadata((number, hint): (usize, Hint)) -> String {
    let (name, operand) = match hint {
        Hint::Enable => ("enable", String::new()),
        Hint::Full => ("full", String::new()),
        Hint::Count(count) => ("count", format!(", i32 {count}")),
        Hint::Disable => ("disable", String::new()),
    };
    format!("!{number} = distinct !{{!{number}, !{{!\"llvm.loop.unroll.{name}\"{operand}}}}}\n")
}

fn table() -> String {
    format!("{ARRAY} [{}]", TABLE.map(|element| format!("i32 {element}")).join(", "))
}

fn initial_values() -> Values {
    std::array::from_fn(|slot| match slot {
        ..ARGUMENTS => format!("%in{slot}"),
        FUEL_SLOT => FUEL.to_string(),
        _ => INITIAL_VALUE.to_string(),
    })
}

fn argument_list(values: &Values) -> String {
    values[..ARGUMENTS].iter().map(|value| format!("i32 {value}")).collect::<Vec<_>>().join(", ")
}

fn phi_name(block: usize, slot: usize) -> String {
    format!("%b{block}.phi{slot}")
}

/// `attach` gives the metadata that ends a latch.
fn body(
    function: &Function,
    has_waves: bool,
    mut attach: impl FnMut((usize, Hint)) -> String,
) -> String {
    let blocks = &function.blocks;
    let is_live = graph::reachable(blocks, &[0]);
    let live: Vec<_> = (0..blocks.len()).filter(|&index| is_live[index]).collect();
    let write = |index: usize| {
        let phis = std::array::from_fn(|slot| phi_name(index, slot));
        let values = if index == 0 { initial_values() } else { phis };
        let mut writer = BlockWriter::new(index, has_waves, values);
        let terminator = writer.block(&blocks[index], function);
        writer.line(terminator + &blocks[index].hint.map(&mut attach).unwrap_or_default());
        writer
    };
    let writers: Vec<_> = live.iter().copied().map(write).collect();
    let mut phis = Vec::new();
    for &block in live[1..].iter().filter(|_| !function.uses_allocas) {
        let edges = writers.iter().flat_map(|writer| {
            blocks[writer.index].targets.iter().filter(|&&to| to == block).map(move |_| writer)
        });
        for slot in 0..=FUEL_SLOT {
            let incoming =
                edges.clone().map(|from| (from.values[slot].clone(), from.label.clone()));
            phis.push(Phi { block, name: phi_name(block, slot), incoming: incoming.collect() });
        }
    }
    let aliases = remove_trivial(&mut phis);
    let mut text = String::new();
    for writer in &writers {
        text += &format!("b{}:\n", writer.index);
        text.extend(phis.iter().filter(|phi| phi.block == writer.index).map(Phi::line));
        text += &writer.text;
    }
    for name in aliases.keys() {
        text = text.replace(name, resolve(&aliases, name));
    }
    text + "never:\n  unreachable\n"
}

struct Phi {
    block: usize,
    name: String,
    /// A value and a predecessor for each edge.
    incoming: Vec<(String, String)>,
}

impl Phi {
    fn line(&self) -> String {
        let edges = self.incoming.iter().map(|(value, from)| format!("[ {value}, %{from} ]"));
        format!("  {} = phi i32 {}\n", self.name, edges.collect::<Vec<_>>().join(", "))
    }
}

/// Removes the phis that have one value besides themselves, and returns what stands for each.
fn remove_trivial(phis: &mut Vec<Phi>) -> HashMap<String, String> {
    let mut aliases = HashMap::new();
    loop {
        let known = aliases.len();
        phis.retain(|phi| {
            let values = phi.incoming.iter().map(|(value, _)| resolve(&aliases, value));
            let mut others = values.filter(|&value| value != phi.name);
            let first = others.next().expect("the block is reachable").to_owned();
            let is_needed = others.any(|value| value != first);
            if !is_needed {
                aliases.insert(phi.name.clone(), first);
            }
            is_needed
        });
        if aliases.len() == known {
            return aliases;
        }
    }
}

fn resolve<'a>(aliases: &'a HashMap<String, String>, mut name: &'a str) -> &'a str {
    while let Some(next) = aliases.get(name) {
        name = next;
    }
    name
}

struct BlockWriter {
    index: usize,
    /// The last of the basic blocks that the block is printed as.
    label: String,
    has_waves: bool,
    values: Values,
    text: String,
    names: usize,
}

impl BlockWriter {
    fn new(index: usize, has_waves: bool, values: Values) -> Self {
        Self { index, label: format!("b{index}"), has_waves, values, text: String::new(), names: 0 }
    }

    fn line(&mut self, instruction: String) {
        self.text += &format!("  {instruction}\n");
    }

    fn value(&mut self, instruction: String) -> String {
        self.names += 1;
        let name = format!("%b{}.v{}", self.index, self.names);
        self.line(format!("{name} = {instruction}"));
        name
    }

    /// The operand bundle of a convergent call in the loop that `header` heads.
    fn bundle(&self, header: Option<usize>) -> String {
        let bundle = format!(" [ \"convergencectrl\"(token %token{}) ]", header.unwrap_or(0));
        if self.has_waves { bundle } else { String::new() }
    }

    /// Defines the token of the function, or of the loop that this block heads.
    fn token(&mut self, header: Option<usize>, outer_header: Option<usize>) {
        let source = match self.index {
            _ if !self.has_waves => return,
            0 => "entry()".to_owned(),
            index if header == Some(index) => format!("loop(){}", self.bundle(outer_header)),
            _ => return,
        };
        self.line(format!(
            "%token{} = call token @llvm.experimental.convergence.{source}",
            self.index
        ));
    }

    /// Writes all but the terminator, and returns that.
    fn block(&mut self, block: &Block, function: &Function) -> String {
        let Function { ref blocks, uses_allocas, .. } = *function;
        self.token(block.header, block.outer_header);
        let mut all = blocks.iter().flat_map(|it| it.statements.iter().chain(&it.after_loop));
        if self.index == 0 && all.any(|it| matches!(it, Statement::Swap { .. })) {
            self.line(format!("%array = alloca {ARRAY}"));
            self.line(format!("store {}, ptr %array", table()));
        }
        for slot in (0..=FUEL_SLOT).filter(|_| uses_allocas) {
            match self.index {
                0 => self.line(format!("%slot{slot} = alloca i32")),
                _ => self.values[slot] = self.value(format!("load i32, ptr %slot{slot}")),
            }
        }
        let before = self.values.clone();
        block.statements.iter().for_each(|&statement| self.statement(statement, block.header));
        if let Some(statement) = block.after_loop {
            self.statement(statement, block.outer_header);
        }
        let terminator = self.terminator(block);
        for (slot, value) in self.values.clone().iter().enumerate().filter(|_| uses_allocas) {
            if self.index == 0 || *value != before[slot] {
                self.line(format!("store i32 {value}, ptr %slot{slot}"));
            }
        }
        terminator
    }

    fn statement(&mut self, statement: Statement, header: Option<usize>) {
        match statement {
            Statement::Mix { to, from, factor, other } => {
                let product = self.value(format!("mul i32 {}, {factor}", self.values[from]));
                self.values[to] = self.value(format!("add i32 {product}, {}", self.values[other]));
            }
            Statement::Copy { to, from } => self.values[to] = self.operand(from),
            Statement::Step { counter, step } => self.add(counter, &step.to_string()),
            Statement::Keep { other } => {
                let (steady, other) = (self.values[STEADY].clone(), self.values[other].clone());
                let is_same = self.value(format!("icmp eq i32 {steady}, {INITIAL_VALUE}"));
                self.values[STEADY] =
                    self.value(format!("select i1 {is_same}, i32 {steady}, i32 {other}"));
            }
            Statement::Look { to, index } => {
                let pointer = self.element("ptr addrspace(10) @table", index);
                let element = self.value(format!("load i32, ptr addrspace(10) {pointer}"));
                self.add(to, &element);
            }
            Statement::Swap { to, index } => {
                let pointer = self.element("ptr %array", index);
                let element = self.value(format!("load i32, ptr {pointer}"));
                self.line(format!("store i32 {}, ptr {pointer}", self.values[to]));
                self.values[to] = element;
            }
            Statement::Divide { to, dividend, divisor } => {
                let quotient = self.guarded_division(dividend, divisor);
                self.add(to, &quotient);
            }
            Statement::Record { from, tag } => {
                let word = self.value(format!("xor i32 {}, {tag}", self.values[from]));
                self.record(&word);
            }
            Statement::Wave { from, operation } => {
                let word = self.wave(operation, &self.values[from].clone(), &self.bundle(header));
                self.record(&word);
            }
            Statement::Call { to, callee } => self.values[to] = self.call(callee, header),
        }
    }

    fn operand(&self, operand: Operand) -> String {
        match operand {
            Operand::Variable(variable) => self.values[variable].clone(),
            Operand::Constant(value) => value.to_string(),
        }
    }

    fn add(&mut self, to: usize, addend: &str) {
        self.values[to] = self.value(format!("add i32 {}, {addend}", self.values[to]));
    }

    fn element(&mut self, array: &str, index: usize) -> String {
        let index = self.value(format!("urem i32 {}, {}", self.values[index], TABLE.len()));
        self.value(format!("getelementptr inbounds {ARRAY}, {array}, i32 0, i32 {index}"))
    }

    fn guarded_division(&mut self, dividend: usize, divisor: usize) -> String {
        let divisor = self.value(format!("urem i32 %in{divisor}, 4"));
        let is_zero = self.value(format!("icmp eq i32 {divisor}, 0"));
        let [divide, join] =
            ["divide", "join"].map(|it| format!("b{}.{it}{}", self.index, self.names));
        self.line(format!("br i1 {is_zero}, label %{join}, label %{divide}\n{divide}:"));
        let quotient = self.value(format!("udiv i32 %in{dividend}, {divisor}"));
        self.line(format!("br label %{join}\n{join}:"));
        let guard = std::mem::replace(&mut self.label, join);
        self.value(format!("phi i32 [ 0, %{guard} ], [ {quotient}, %{divide} ]"))
    }

    fn wave(&mut self, operation: Wave, operand: &str, bundle: &str) -> String {
        let reduction = match operation {
            Wave::Sum => "sum",
            Wave::Maximum => "umax",
            Wave::IsFirstLane => {
                let is_first =
                    self.value(format!("call i1 @llvm.spv.wave.is.first.lane(){bundle}"));
                return self.value(format!("zext i1 {is_first} to i32"));
            }
        };
        self.value(format!("call i32 @llvm.spv.wave.reduce.{reduction}(i32 {operand}){bundle}"))
    }

    fn call(&mut self, callee: usize, header: Option<usize>) -> String {
        let (arguments, bundle) = (argument_list(&self.values), self.bundle(header));
        self.value(format!("call i32 @f{callee}({arguments}){bundle}"))
    }

    /// Adds a word to the hash, and returns the new hash.
    fn record(&mut self, word: &str) -> String {
        let old = self.value("load i32, ptr addrspace(10) @hash".to_owned());
        let scaled = self.value(format!("mul i32 {old}, {HASH_FACTOR}"));
        let new = self.value(format!("add i32 {scaled}, {word}"));
        self.line(format!("store i32 {new}, ptr addrspace(10) @hash"));
        new
    }

    /// Writes what the terminator needs, and returns the terminator.
    fn terminator(&mut self, block: &Block) -> String {
        if let (Some(counter), [stay, leave]) = (block.test, &block.targets[..]) {
            let (now, limit) = (&self.values[counter.variable], self.operand(counter.limit));
            let predicate = if counter.step > 0 { "slt" } else { "sgt" };
            let goes_on = self.value(format!("icmp {predicate} i32 {now}, {limit}"));
            return format!("br i1 {goes_on}, label %b{stay}, label %b{leave}");
        }
        match block.targets[..] {
            [] => {
                let variables = self.values.clone().into_iter().take(VARIABLES);
                let all =
                    variables.reduce(|all, next| self.value(format!("xor i32 {all}, {next}")));
                format!("ret i32 {}", all.expect("there are variables"))
            }
            [only] => format!("br label %b{only}"),
            [first, second] if !block.is_switch => {
                let selector = self.selector(block);
                let is_first = self.value(format!("icmp eq i32 {selector}, 0"));
                format!("br i1 {is_first}, label %b{first}, label %b{second}")
            }
            [ref listed @ .., last] => {
                let (listed, default) = match block.is_exhaustive {
                    true => (&block.targets[..], "never".to_owned()),
                    false => (listed, format!("b{last}")),
                };
                let cases = (0..).zip(listed).map(|(way, to)| format!("i32 {way}, label %b{to} "));
                let cases: String = cases.collect();
                format!("switch i32 {}, label %{default} [ {cases}]", self.selector(block))
            }
        }
    }

    fn selector(&mut self, block: &Block) -> String {
        let (variable, shift) = block.selector;
        let bits = self.value(format!("lshr i32 {}, {shift}", self.values[variable]));
        let way = self.value(format!("urem i32 {bits}, {}", block.targets.len()));
        let Some(way_out) = block.way_out else { return way };
        self.values[FUEL_SLOT] = self.value(format!("add i32 {}, -1", self.values[FUEL_SLOT]));
        let is_free = self.value(format!("icmp sgt i32 {}, 0", self.values[FUEL_SLOT]));
        self.value(format!("select i1 {is_free}, i32 {way}, i32 {way_out}"))
    }
}
