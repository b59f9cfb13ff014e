//! Functions, lexical blocks, and the calls that the input has inlined.
//!
//! Both kinds of chain may be long, or even cycles, so they are followed outwards with a mark on
//! each link, and then added from the outermost on.

use super::Reader;
use crate::import::llvm::{self, Node};
use crate::ir::debug::{Location, Scope, ScopeData, ScopeKind, Subprogram};

/// The positions of operands.
const FILE: usize = 0;
const PARENT: usize = 1;
const NAME: usize = 2;
const LINKAGE_NAME: usize = 3;
const SIGNATURE: usize = 4;

impl<'m> Reader<'_, 'm> {
    /// `None` for a scope that lies in no function.
    pub(super) fn scope(&mut self, innermost: llvm::Metadata<'m>) -> Option<Scope> {
        let (mut blocks, mut next) = (Vec::new(), Some(innermost));
        let mut scope = loop {
            let metadata = next?;
            if let Some(&known) = self.nodes.scopes.get(&metadata) {
                break known?;
            }
            self.nodes.scopes.insert(metadata, None);
            let node = Node::new(metadata)?;
            if node.class() == "DISubprogram" {
                break self.function(metadata, &node);
            }
            next = node.operand(PARENT).filter(|_| node.class().starts_with("DILexicalBlock"));
            blocks.push((metadata, node));
        };
        for (metadata, node) in blocks.into_iter().rev() {
            // A `DILexicalBlockFile` only changes the file.
            if node.class() == "DILexicalBlock" {
                let (position, kind) =
                    (self.position(&node, FILE), ScopeKind::Block { parent: scope });
                scope = self.info.scopes.push(ScopeData { position, kind });
            }
            self.nodes.scopes.insert(metadata, Some(scope));
        }
        Some(scope)
    }

    fn function(&mut self, metadata: llvm::Metadata<'m>, node: &Node<'m>) -> Scope {
        let (result, parameters) = self.signature(node.operand(SIGNATURE));
        let linkage_name = node.string(LINKAGE_NAME);
        let kind = ScopeKind::Function(Subprogram {
            name: node.string(NAME).or_else(|| linkage_name.clone()).unwrap_or_default(),
            linkage_name,
            result,
            parameters,
            is_artificial: node.has_flag("DIFlagArtificial"),
        });
        let position = self.position(node, FILE);
        let scope = self.info.scopes.push(ScopeData { position, kind });
        self.nodes.scopes.insert(metadata, Some(scope));
        scope
    }

    /// The number of the location that `inner` was inlined at.
    pub(super) fn call(&mut self, inner: &llvm::Location<'m>) -> Option<u32> {
        let (mut calls, mut next, mut inlined_at) = (Vec::new(), inner.inlined_at, None);
        while let Some(metadata) = next {
            if let Some(&known) = self.nodes.calls.get(&metadata) {
                inlined_at = known;
                break;
            }
            self.nodes.calls.insert(metadata, None);
            let location = metadata.as_location();
            next = location.as_ref().and_then(|location| location.inlined_at);
            calls.extend(location.map(|location| (metadata, location)));
        }
        for (metadata, location) in calls.into_iter().rev() {
            let (line, scope) = (self.line(&location), self.scope(location.scope));
            inlined_at = Some(self.add_location(Location { line, scope, inlined_at }));
            self.nodes.calls.insert(metadata, inlined_at);
        }
        inlined_at
    }
}
