//! Splits a local struct that has to stay in memory into a variable for each member.
//!
//! One array with a dynamic index keeps a whole struct in memory. Apart from it, the other members
//! can become values, and stores to those that nothing reads are seen to be dead.

use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashMap;
use spirv::{Decoration, Op, StorageClass, Word};

use crate::spv::{Body, Effect, Index, Inspect, Place, Site, Type, id_operands, instruction};

/// The most members of a struct that is split.
const MAX_MEMBERS: u32 = 32;

/// Splits those of `structs` for which it pays, and says whether there were any. They are variables
/// that are only loaded, stored and indexed.
pub(super) fn run(index: &mut Index, body: &mut Body, structs: &[Word]) -> bool {
    let mut users = find_users(index, body, structs);
    let mut changed = false;
    for &variable in structs {
        if let Some(users) = users.remove(&variable) {
            changed |= split(index, body, variable, &users).is_some();
        }
    }
    changed
}

/// The users of each struct that is never needed as one value. A copy of such a value would turn
/// into a copy of each member.
fn find_users(index: &Index, body: &Body, structs: &[Word]) -> FxHashMap<Word, Vec<Site>> {
    let mut users: FxHashMap<_, _> = structs.iter().map(|&each| (each, Vec::new())).collect();
    let definition = |id, op| body.definition(index, id).filter(|it| it.op() == op);
    let code = body.instructions().filter(|(_, each)| index.effect(each) != Effect::Debug);
    for (site, instruction) in code {
        if instruction.op() != Op::CompositeExtract {
            for load in instruction.ids().filter_map(|id| definition(id, Op::Load)) {
                users.remove(&load.id(0));
            }
        }
        let (variable, second) = (instruction.id(0), instruction.id(1));
        let Some(sites) = users.get_mut(&variable) else { continue };
        sites.push(site);
        let is_by_members = match instruction.op() {
            Op::Load => true,
            Op::Store => {
                index.is_constant(second) || definition(second, Op::CompositeConstruct).is_some()
            }
            _ => member(index, instruction).is_some(),
        };
        if !is_by_members {
            users.remove(&variable);
        }
    }
    users
}

/// The member that an access chain selects first.
fn member(index: &Index, chain: &Instruction) -> Option<usize> {
    let (member, (_, ty)) = (index.subscript(chain.id(1))?, index.pointer(chain.id(0))?);
    index.member_type(ty, member).map(|_| member as usize)
}

fn split(index: &mut Index, body: &mut Body, variable: Word, users: &[Site]) -> Option<()> {
    let Place::Local(home) = index.place(variable) else { return None };
    let (_, whole) = index.pointer(variable)?;
    let count = index.member_count(whole).filter(|&count| count <= MAX_MEMBERS)?;
    let initialiser = Some(body.get(home).id(1)).filter(|&id| id != 0);
    let layout = (0..count).map(|member| {
        let initial = initialiser.map(|all| index.constant_member(all, member));
        Some((index.member_type(whole, member)?, initial.map_or(Some(None), |it| it.map(Some))?))
    });
    let layout: Vec<(Word, Option<Word>)> = layout.collect::<Option<_>>()?;

    let mut parts = Vec::new();
    for (ty, initial) in layout {
        let pointer = index.pointer_type(StorageClass::Function, ty);
        let operands = [vec![StorageClass::Function.into()], id_operands(initial)].concat();
        let part = body.compute(index, home, (Op::Variable, pointer), operands);
        index.copy_decorations(variable, part);
        // A variable of physical pointers must say whether they alias. In a struct they may.
        if let Type::Pointer { .. } = index.kind(index.without_arrays(ty)) {
            index.decorate(part, Decoration::AliasedPointer);
        }
        parts.push((ty, part));
    }
    for &site in users {
        match body.get(site).op() {
            Op::Load => {
                let load = |&(ty, part): &_| {
                    body.compute(index, site, (Op::Load, ty), id_operands([part]))
                };
                let members = id_operands(parts.iter().map(load));
                body.rewrite(site, Op::CompositeConstruct, members);
            }
            Op::Store => {
                let value = Operand::IdRef(body.get(site).id(1));
                for (&(ty, part), member) in parts.iter().zip(0..) {
                    let operands = vec![value.clone(), Operand::LiteralBit32(member)];
                    let value = body.compute(index, site, (Op::CompositeExtract, ty), operands);
                    body.insert(
                        site,
                        instruction(Op::Store, None, None, id_operands([part, value])),
                    );
                }
                body.remove(index, site);
            }
            _ => {
                let member = member(index, body.get(site)).expect("the users were checked");
                let (_, part) = parts[member];
                if body.get(site).operands.len() == 2 {
                    body.replace(index, site, part);
                } else {
                    body.edit(site).operands.splice(..2, id_operands([part]));
                }
            }
        }
    }
    body.remove(index, home);
    Some(())
}
