//! Moves the operands of phis to the edges that they arrive by.
//!
//! LLVM lists them by phi, in any order, and we by edge. Each phi's operands are sorted into a
//! table by predecessor, so that no list is searched and a wide switch stays linear.

use cranelift_entity::EntityRef;

use super::body::{Blocks, Body};
use super::llvm;
use crate::error::{Error, Origin, Result};
use crate::graph::Adjacency;
use crate::ir::{Block, Value};

/// A phi, and the block that has a parameter for it.
pub(super) type PendingPhi<'m> = (Block, llvm::Phi<'m>, Origin);

/// What a phi takes from one predecessor.
#[derive(Clone, Copy)]
struct Incoming<'m> {
    /// Tells this phi's entries from those that earlier phis left in the table.
    phi: Origin,
    operand: llvm::Value<'m>,
    /// Parallel edges share it, so that they stay equal.
    imported: Option<Value>,
}

impl<'m> Body<'_, 'm> {
    /// Gives each edge an argument for each phi of its target.
    pub fn connect_phis(&mut self, blocks: &Blocks<'m>, phis: &[PendingPhi<'m>]) -> Result<()> {
        if phis.is_empty() {
            return Ok(());
        }
        let graph = &blocks.graph;
        // For each block, where each edge to it stands in its terminator, in the graph's order.
        let ends =
            (0..graph.len()).flat_map(|from| graph.successors(from).iter().copied().zip(0..));
        let positions = Adjacency::new(graph.len(), ends);
        let mut table = vec![None; graph.len()];
        for &(block, phi, origin) in phis {
            self.origin = origin;
            let predecessors = graph.predecessors(block.index());
            if phi.incoming().len() != predecessors.len() {
                return Err(mismatch());
            }
            sort_operands(blocks, phi, origin, &mut table)?;
            for (&from, &position) in predecessors.iter().zip(positions.of(block.index())) {
                let incoming = table[from].as_mut().filter(|incoming| incoming.phi == origin);
                self.add_argument(Block::new(from), position, incoming.ok_or_else(mismatch)?)?;
            }
        }
        Ok(())
    }

    fn add_argument(
        &mut self,
        from: Block,
        edge: usize,
        incoming: &mut Incoming<'m>,
    ) -> Result<()> {
        let is_reachable = edge < self.function.blocks[from].terminator.edges.len();
        if is_reachable {
            self.block = from;
            let value = incoming.imported.map_or_else(|| self.phi_operand(incoming.operand), Ok)?;
            self.keep_traceable(value)?;
            incoming.imported = Some(value);
            self.function.blocks[from].terminator.edges[edge].args.push(value);
        }
        Ok(())
    }

    fn phi_operand(&mut self, operand: llvm::Value<'m>) -> Result<Value> {
        self.operand(operand).or_else(|error| {
            self.defer(error)?;
            let ty = self.importer.value_type(operand.ty())?;
            Ok(self.builder().undef(ty))
        })
    }
}

fn sort_operands<'m>(
    blocks: &Blocks<'m>,
    phi: llvm::Phi<'m>,
    origin: Origin,
    table: &mut [Option<Incoming<'m>>],
) -> Result<()> {
    for (from, operand) in phi.incoming() {
        let entry = &mut table[*blocks.numbers.get(&from).ok_or_else(mismatch)?];
        let earlier = entry.replace(Incoming { phi: origin, operand, imported: None });
        if earlier.is_some_and(|earlier| earlier.phi == origin && earlier.operand != operand) {
            return Err(mismatch());
        }
    }
    Ok(())
}

fn mismatch() -> Error {
    Error::invalid("a phi must have one value for each predecessor")
}
