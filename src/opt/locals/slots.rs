//! Finds the local variables that can become values, and cuts them into slots.
//!
//! A slot is a part of a variable that is accessed, and that lies within no larger such part. So a
//! struct that is only used member by member is split, while one that is also copied whole stays
//! one value. Either way, each access costs at most one instruction afterwards.

use rspirv::dr::Instruction;
use smallvec::SmallVec;
use spirv::{Decoration, Op, Word};

use crate::spv::{Body, Effect, IdMap, Index, Inspect, Site, Type};

/// The members that lead from a variable or slot to a part of it.
pub(super) type Path = SmallVec<[u32; 4]>;

/// A load or a store.
pub(super) struct Access {
    pub site: Site,
    pub is_store: bool,
    /// The part of the slot that is accessed.
    pub path: Path,
}

pub(super) struct Slot {
    pub variable: Word,
    pub ty: Word,
    /// Its part of the variable's initialiser.
    pub initial: Option<Word>,
    /// In the order of their sites.
    pub accesses: Vec<Access>,
}

#[derive(Default)]
pub(super) struct Found {
    pub slots: Vec<Slot>,
    /// The variables that the slots cover and the chains into them, each with its variable.
    pub pointers: Vec<(Word, Site)>,
    /// Variables that must stay in memory but only ever hold one constant, each with its store.
    pub constant_tables: Vec<(Site, Site)>,
    /// The other structs that only a dynamic index keeps in memory.
    pub indexed_structs: Vec<Word>,
}

struct Variable {
    site: Site,
    /// The sites of its pointers, its own first.
    pointers: Vec<Site>,
    accesses: Vec<Access>,
    has_dynamic_index: bool,
}

#[derive(Clone)]
struct Pointer {
    variable: usize,
    path: Path,
}

pub(super) struct Finder {
    opaque_types: IdMap<bool>,
    /// For each pointer into a candidate, its position among the function's pointers.
    numbers: IdMap<Option<u32>>,
    escapes: IdMap<bool>,
}

impl Finder {
    pub fn new(index: &Index) -> Self {
        let (numbers, escapes) = Default::default();
        Self { opaque_types: index.opaque_types(), numbers, escapes }
    }

    pub fn find(&mut self, index: &mut Index, body: &Body) -> Found {
        let mut found = Found::default();
        for variable in self.scan(index, body) {
            let definition = body.get(variable.site);
            if variable.pointers.iter().any(|&site| self.escapes[body.get(site).result()]) {
                continue;
            }
            if variable.has_dynamic_index {
                if let Some(store) = only_store(index, body, &variable) {
                    found.constant_tables.push((variable.site, store));
                } else if let Some((_, ty)) = index.pointer(definition.result())
                    && let Type::Struct { .. } = index.kind(ty)
                {
                    found.indexed_structs.push(definition.result());
                }
            } else if let Some(slots) = cut(index, definition, variable.accesses) {
                found.slots.extend(slots);
                found
                    .pointers
                    .extend(variable.pointers.iter().map(|&site| (definition.result(), site)));
            }
        }
        found
    }

    fn is_candidate(&self, index: &Index, variable: Word) -> bool {
        use Decoration::{AliasedPointer, NonUniform, RelaxedPrecision, RestrictPointer};
        // Memory behind a pointer that is a value is taken to overlap anything.
        let is_harmless = |found| {
            matches!(found, RelaxedPrecision | NonUniform | AliasedPointer | RestrictPointer)
        };
        index.pointer(variable).is_some_and(|(_, ty)| !self.opaque_types[ty])
            && index.decorations(variable).all(is_harmless)
    }

    fn scan(&mut self, index: &Index, body: &Body) -> Vec<Variable> {
        let mut variables = Vec::<Variable>::new();
        let mut pointers = Vec::<Pointer>::new();
        for (site, instruction) in body.instructions() {
            let base = self.numbers[instruction.id(0)].and_then(|n| pointers.get(n as usize));
            let mut derived = None;
            let mut addresses = 1;
            match (instruction.op(), base) {
                (Op::Variable, _) if self.is_candidate(index, instruction.result()) => {
                    derived = Some(Pointer { variable: variables.len(), path: Path::new() });
                    let (pointers, accesses) = Default::default();
                    variables.push(Variable { site, pointers, accesses, has_dynamic_index: false });
                    addresses = 0;
                }
                (Op::AccessChain | Op::InBoundsAccessChain, Some(base)) => {
                    let mut pointer = base.clone();
                    let is_constant = extend(index, instruction, &mut pointer.path).is_some();
                    variables[base.variable].has_dynamic_index |= !is_constant;
                    derived = Some(pointer);
                }
                (op @ (Op::Load | Op::Store), Some(base))
                    if index.effect(instruction) != Effect::Unknown =>
                {
                    let access =
                        Access { site, is_store: op == Op::Store, path: base.path.clone() };
                    variables[base.variable].accesses.push(access);
                }
                (Op::ExtInst, _) if index.effect(instruction) == Effect::Debug => continue,
                _ => addresses = 0,
            }
            instruction.ids().skip(addresses).for_each(|id| self.escapes[id] = true);
            if let Some(pointer) = derived {
                self.numbers[instruction.result()] = Some(pointers.len() as u32);
                variables[pointer.variable].pointers.push(site);
                pointers.push(pointer);
            }
        }
        variables
    }
}

/// Appends the indices of a chain to a path, if they are constants within bounds.
fn extend(index: &Index, chain: &Instruction, path: &mut Path) -> Option<()> {
    let (_, mut ty) = index.pointer(chain.id(0))?;
    for subscript in chain.ids().skip(1) {
        let member = index.subscript(subscript)?;
        ty = index.member_type(ty, member)?;
        path.push(member);
    }
    Some(())
}

/// The store that gives a variable without an initialiser a constant, if it has no other.
fn only_store(index: &Index, body: &Body, variable: &Variable) -> Option<Site> {
    let definition = body.get(variable.site);
    let mut stores = variable.accesses.iter().filter(|access| access.is_store);
    let site = stores.next().filter(|_| stores.next().is_none())?.site;
    let store = body.get(site);
    let is_whole = store.id(0) == definition.result();
    (is_whole && definition.operands.len() == 1 && index.is_constant(store.id(1))).then_some(site)
}

fn cut(index: &mut Index, variable: &Instruction, mut accesses: Vec<Access>) -> Option<Vec<Slot>> {
    let (_, whole) = index.pointer(variable.result())?;
    // A path sorts just before the paths that it leads to.
    accesses.sort_by(|left, right| left.path.cmp(&right.path));
    let mut accesses = accesses.into_iter().peekable();
    let mut slots = Vec::new();
    while let Some(path) = accesses.peek().map(|first| first.path.clone()) {
        let ty = path.iter().try_fold(whole, |ty, &member| index.member_type(ty, member))?;
        let initial = match variable.id(1) {
            0 => None,
            all => {
                Some(path.iter().try_fold(all, |id, &member| index.constant_member(id, member))?)
            }
        };
        let inside = std::iter::from_fn(|| accesses.next_if(|next| next.path.starts_with(&path)));
        let relative = |access: Access| Access { path: access.path[path.len()..].into(), ..access };
        let mut accesses: Vec<_> = inside.map(relative).collect();
        accesses.sort_by_key(|access| access.site);
        slots.push(Slot { variable: variable.result(), ty, initial, accesses });
    }
    Some(slots)
}
