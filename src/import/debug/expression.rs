//! `DIExpression`: which bits of a variable a record is about, and whether its operand gives them.

use crate::import::llvm;

#[derive(Clone, Copy)]
pub(super) struct Expression {
    /// The offset and the size in bits, unless it is about the whole variable.
    pub fragment: Option<(u64, u64)>,
    /// Whether it leaves the operand as it is. SPIR-V's debuggers evaluate no operations.
    pub is_plain: bool,
}

impl Expression {
    pub fn read(metadata: llvm::Metadata) -> Option<Self> {
        let node = llvm::Node::new(metadata).filter(|node| node.class() == "DIExpression")?;
        let items: Vec<&str> = node.items().collect();
        let (operations, fragment) = match items[..] {
            [ref operations @ .., "DW_OP_LLVM_fragment", offset, bits] => {
                let number = |text: &str| text.parse::<u32>().ok().map(u64::from);
                (operations, Some((number(offset)?, number(bits)?)))
            }
            _ => (&items[..], None),
        };
        // The last of these only names an address space.
        let is_plain = matches!(
            operations,
            [] | ["DW_OP_stack_value"] | ["DW_OP_constu", _, "DW_OP_swap", "DW_OP_xderef"]
        );
        Some(Self { fragment, is_plain })
    }
}
