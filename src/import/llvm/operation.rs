//! What an instruction or constant expression does, apart from its operands, in our IR's words.

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use inkwell::llvm_sys::{
    self, LLVMAtomicOrdering, LLVMAtomicRMWBinOp, LLVMGEPFlagInBounds, LLVMGEPFlagNUW,
    LLVMIntPredicate, LLVMOpcode, LLVMRealPredicate,
};
use spirv::Scope;

use super::instructions::{Shuffle, Switch};
use super::{Call, Phi, Type, User};
use crate::ir::{
    Atomic, AtomicOp, Binary, Cast, Flags, FloatPredicate, IntPredicate, Math, Op, Ordering,
};

pub(crate) enum Operation<'m> {
    /// One of ours, on the same operands.
    Plain(Op, Flags),
    /// `fcmp true` or `fcmp false`.
    Truth(bool),
    AddressSpaceCast,
    IntToPointer,
    Shuffle(Shuffle<'m>),
    ExtractValue(&'m [u32]),
    InsertValue(&'m [u32]),
    Alloca(Type<'m>),
    /// With the type that it indexes.
    Gep(Type<'m>, Flags),
    Load(Access),
    Store(Access),
    CompareExchange(Atomic, Flags),
    Fence(Ordering, Option<Scope>),
    Call(Call<'m>),
    /// A call that ends its block. Nothing unwinds, so its first successor always follows.
    Invoke(Call<'m>),
    Phi(Phi<'m>),
    Return,
    /// Its first operand is the condition, if it has two successors.
    Branch,
    Switch(Switch<'m>),
    Unreachable,
    Other,
}

pub(crate) struct Access {
    pub align: u32,
    pub flags: Flags,
    pub atomic: Option<Atomic>,
}

bitflags::bitflags! {
    /// LLVM's fast-math flags.
    #[derive(Clone, Copy)]
    pub(crate) struct FastMath: u32 {
        const REASSOCIATE = llvm_sys::LLVMFastMathAllowReassoc;
        const NO_NANS = llvm_sys::LLVMFastMathNoNaNs;
        const NO_INFINITIES = llvm_sys::LLVMFastMathNoInfs;
        const NO_SIGNED_ZEROS = llvm_sys::LLVMFastMathNoSignedZeros;
        const RECIPROCAL = llvm_sys::LLVMFastMathAllowReciprocal;
        const CONTRACT = llvm_sys::LLVMFastMathAllowContract;
        const APPROXIMATE = llvm_sys::LLVMFastMathApproxFunc;
    }
}

impl<'m> User<'m> {
    /// `None` if this kind of instruction cannot have any.
    pub fn fast_math(self) -> Option<FastMath> {
        let raw = self.value.raw();
        // SAFETY: it is checked to be an instruction that has such flags.
        unsafe {
            (self.is_instruction && LLVMCanValueUseFastMathFlags(raw) != 0)
                .then(|| FastMath::from_bits_retain(LLVMGetFastMathFlags(raw)))
        }
    }

    pub fn operation(self) -> Operation<'m> {
        use LLVMOpcode::*;
        let raw = self.value.raw();
        // SAFETY: a user is one or the other.
        let opcode = unsafe {
            if self.is_instruction {
                LLVMGetInstructionOpcode(raw)
            } else {
                LLVMGetConstOpcode(raw)
            }
        };
        if let Some(op) = plain_op(opcode) {
            // SAFETY: it is an instruction with this opcode.
            let flags = self.is_instruction.then(|| unsafe { wrap_flags(raw, opcode) });
            return Operation::Plain(op, flags.unwrap_or_default());
        }
        match opcode {
            LLVMAddrSpaceCast => Operation::AddressSpaceCast,
            LLVMIntToPtr => Operation::IntToPointer,
            // SAFETY: these two take a GEP of either class.
            LLVMGetElementPtr => unsafe {
                let (bits, mut flags) = (LLVMGEPGetNoWrapFlags(raw), Flags::empty());
                flags.set(Flags::IN_BOUNDS, bits & LLVMGEPFlagInBounds != 0);
                flags.set(Flags::NO_UNSIGNED_WRAP, bits & LLVMGEPFlagNUW != 0);
                Operation::Gep(Type::new(LLVMGetGEPSourceElementType(raw)), flags)
            },
            // SAFETY: it is an instruction with this opcode.
            _ if self.is_instruction => unsafe { self.instruction(opcode) },
            _ => Operation::Other,
        }
    }

    /// # Safety
    /// This must be an instruction with that opcode.
    unsafe fn instruction(self, opcode: LLVMOpcode) -> Operation<'m> {
        use LLVMOpcode::*;
        let raw = self.value.raw();
        // SAFETY: each arm asks only what its class of instruction has.
        unsafe {
            let indices = || match LLVMGetNumIndices(raw) {
                0 => &[],
                count => std::slice::from_raw_parts(LLVMGetIndices(raw), count as usize),
            };
            match opcode {
                LLVMICmp => int_compare(LLVMGetICmpPredicate(raw)),
                LLVMFCmp => float_compare(LLVMGetFCmpPredicate(raw)),
                LLVMShuffleVector => Operation::Shuffle(Shuffle(self.value)),
                LLVMExtractValue => Operation::ExtractValue(indices()),
                LLVMInsertValue => Operation::InsertValue(indices()),
                LLVMAlloca => Operation::Alloca(Type::new(LLVMGetAllocatedType(raw))),
                LLVMLoad => Operation::Load(access(raw, AtomicOp::Load)),
                LLVMStore => Operation::Store(access(raw, AtomicOp::Store)),
                LLVMAtomicRMW => {
                    let op = atomic_op(LLVMGetAtomicRMWBinOp(raw));
                    let atomic = atomic(raw, op, ordering(LLVMGetOrdering(raw)));
                    Operation::Plain(Op::Atomic(atomic), volatility(raw))
                }
                LLVMAtomicCmpXchg => {
                    let success = ordering(LLVMGetCmpXchgSuccessOrdering(raw));
                    let both = match (success, ordering(LLVMGetCmpXchgFailureOrdering(raw))) {
                        (success, Ordering::Relaxed) => success,
                        (Ordering::Relaxed | Ordering::Acquire, _) => Ordering::Acquire,
                        _ => Ordering::AcquireRelease,
                    };
                    let atomic = atomic(raw, AtomicOp::CompareExchange, both);
                    Operation::CompareExchange(atomic, volatility(raw))
                }
                LLVMFence => Operation::Fence(ordering(LLVMGetOrdering(raw)), scope(raw)),
                LLVMCall => Operation::Call(Call(self)),
                LLVMInvoke => Operation::Invoke(Call(self)),
                LLVMPHI => Operation::Phi(Phi(self.value)),
                LLVMRet => Operation::Return,
                #[cfg(feature = "llvm22")]
                LLVMBr => Operation::Branch,
                #[cfg(feature = "llvm23")]
                LLVMUncondBr | LLVMCondBr => Operation::Branch,
                LLVMSwitch => Operation::Switch(Switch(self.value)),
                LLVMUnreachable => Operation::Unreachable,
                _ => Operation::Other,
            }
        }
    }
}

fn plain_op(opcode: LLVMOpcode) -> Option<Op> {
    use LLVMOpcode::*;
    Some(match opcode {
        LLVMAdd => Op::Binary(Binary::Add),
        LLVMSub => Op::Binary(Binary::Sub),
        LLVMMul => Op::Binary(Binary::Mul),
        LLVMUDiv => Op::Binary(Binary::UDiv),
        LLVMSDiv => Op::Binary(Binary::SDiv),
        LLVMURem => Op::Binary(Binary::URem),
        LLVMSRem => Op::Binary(Binary::SRem),
        LLVMShl => Op::Binary(Binary::Shl),
        LLVMLShr => Op::Binary(Binary::LShr),
        LLVMAShr => Op::Binary(Binary::AShr),
        LLVMAnd => Op::Binary(Binary::And),
        LLVMOr => Op::Binary(Binary::Or),
        LLVMXor => Op::Binary(Binary::Xor),
        LLVMFAdd => Op::Binary(Binary::FAdd),
        LLVMFSub => Op::Binary(Binary::FSub),
        LLVMFMul => Op::Binary(Binary::FMul),
        LLVMFDiv => Op::Binary(Binary::FDiv),
        LLVMFRem => Op::Binary(Binary::FRem),
        LLVMFNeg => Op::Math(Math::FNeg),
        LLVMTrunc => Op::Cast(Cast::Truncate),
        LLVMZExt => Op::Cast(Cast::ZeroExtend),
        LLVMSExt => Op::Cast(Cast::SignExtend),
        LLVMFPTrunc | LLVMFPExt => Op::Cast(Cast::FloatResize),
        LLVMFPToUI => Op::Cast(Cast::FloatToUnsigned),
        LLVMFPToSI => Op::Cast(Cast::FloatToSigned),
        LLVMUIToFP => Op::Cast(Cast::UnsignedToFloat),
        LLVMSIToFP => Op::Cast(Cast::SignedToFloat),
        LLVMBitCast => Op::Cast(Cast::Bitcast),
        LLVMPtrToInt | LLVMPtrToAddr => Op::Cast(Cast::PointerToInt),
        LLVMSelect => Op::Select,
        LLVMFreeze => Op::Freeze,
        LLVMExtractElement => Op::ExtractLane,
        LLVMInsertElement => Op::InsertLane,
        _ => return None,
    })
}

/// # Safety
/// `raw` must be an instruction with that opcode.
unsafe fn wrap_flags(raw: LLVMValueRef, opcode: LLVMOpcode) -> Flags {
    use LLVMOpcode::*;
    // SAFETY: each arm asks only for the flags that its opcodes have.
    let (unsigned, signed) = unsafe {
        match opcode {
            LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMTrunc => (LLVMGetNUW(raw), LLVMGetNSW(raw)),
            LLVMOr => (LLVMGetIsDisjoint(raw), LLVMGetIsDisjoint(raw)),
            LLVMZExt => (LLVMGetNNeg(raw), 0),
            _ => (0, 0),
        }
    };
    let mut flags = Flags::empty();
    flags.set(Flags::NO_UNSIGNED_WRAP, unsigned != 0);
    flags.set(Flags::NO_SIGNED_WRAP, signed != 0);
    flags
}

fn int_compare<'m>(predicate: LLVMIntPredicate) -> Operation<'m> {
    use LLVMIntPredicate::*;
    let predicate = match predicate {
        LLVMIntEQ => IntPredicate::Eq,
        LLVMIntNE => IntPredicate::Ne,
        LLVMIntULT => IntPredicate::ULt,
        LLVMIntULE => IntPredicate::ULe,
        LLVMIntUGT => IntPredicate::UGt,
        LLVMIntUGE => IntPredicate::UGe,
        LLVMIntSLT => IntPredicate::SLt,
        LLVMIntSLE => IntPredicate::SLe,
        LLVMIntSGT => IntPredicate::SGt,
        LLVMIntSGE => IntPredicate::SGe,
    };
    Operation::Plain(Op::IntCompare(predicate), Flags::empty())
}

fn float_compare<'m>(predicate: LLVMRealPredicate) -> Operation<'m> {
    use LLVMRealPredicate::*;
    let predicate = match predicate {
        LLVMRealPredicateFalse => return Operation::Truth(false),
        LLVMRealPredicateTrue => return Operation::Truth(true),
        LLVMRealOEQ => FloatPredicate::OEq,
        LLVMRealONE => FloatPredicate::ONe,
        LLVMRealOLT => FloatPredicate::OLt,
        LLVMRealOLE => FloatPredicate::OLe,
        LLVMRealOGT => FloatPredicate::OGt,
        LLVMRealOGE => FloatPredicate::OGe,
        LLVMRealUEQ => FloatPredicate::UEq,
        LLVMRealUNE => FloatPredicate::UNe,
        LLVMRealULT => FloatPredicate::ULt,
        LLVMRealULE => FloatPredicate::ULe,
        LLVMRealUGT => FloatPredicate::UGt,
        LLVMRealUGE => FloatPredicate::UGe,
        LLVMRealORD => FloatPredicate::Ordered,
        LLVMRealUNO => FloatPredicate::Unordered,
    };
    Operation::Plain(Op::FloatCompare(predicate), Flags::empty())
}

fn atomic_op(op: LLVMAtomicRMWBinOp) -> AtomicOp {
    use LLVMAtomicRMWBinOp::*;
    match op {
        LLVMAtomicRMWBinOpXchg => AtomicOp::Exchange,
        LLVMAtomicRMWBinOpAdd => AtomicOp::Add,
        LLVMAtomicRMWBinOpSub => AtomicOp::Sub,
        LLVMAtomicRMWBinOpAnd => AtomicOp::And,
        LLVMAtomicRMWBinOpNand => AtomicOp::Nand,
        LLVMAtomicRMWBinOpOr => AtomicOp::Or,
        LLVMAtomicRMWBinOpXor => AtomicOp::Xor,
        LLVMAtomicRMWBinOpMax => AtomicOp::SMax,
        LLVMAtomicRMWBinOpMin => AtomicOp::SMin,
        LLVMAtomicRMWBinOpUMax => AtomicOp::UMax,
        LLVMAtomicRMWBinOpUMin => AtomicOp::UMin,
        LLVMAtomicRMWBinOpFAdd => AtomicOp::FAdd,
        LLVMAtomicRMWBinOpFSub => AtomicOp::FSub,
        LLVMAtomicRMWBinOpFMax => AtomicOp::FMax,
        LLVMAtomicRMWBinOpFMin => AtomicOp::FMin,
        LLVMAtomicRMWBinOpUIncWrap => AtomicOp::IncrementWrap,
        LLVMAtomicRMWBinOpUDecWrap => AtomicOp::DecrementWrap,
        LLVMAtomicRMWBinOpUSubCond => AtomicOp::SubIfNoBorrow,
        LLVMAtomicRMWBinOpUSubSat => AtomicOp::SubSaturating,
        LLVMAtomicRMWBinOpFMaximum => AtomicOp::Maximum,
        LLVMAtomicRMWBinOpFMinimum => AtomicOp::Minimum,
        #[cfg(feature = "llvm23")]
        LLVMAtomicRMWBinOpFMaximumNum => AtomicOp::FMax,
        #[cfg(feature = "llvm23")]
        LLVMAtomicRMWBinOpFMinimumNum => AtomicOp::FMin,
    }
}

fn ordering(ordering: LLVMAtomicOrdering) -> Ordering {
    use LLVMAtomicOrdering::*;
    match ordering {
        LLVMAtomicOrderingNotAtomic | LLVMAtomicOrderingUnordered | LLVMAtomicOrderingMonotonic => {
            Ordering::Relaxed
        }
        LLVMAtomicOrderingAcquire => Ordering::Acquire,
        LLVMAtomicOrderingRelease => Ordering::Release,
        LLVMAtomicOrderingAcquireRelease | LLVMAtomicOrderingSequentiallyConsistent => {
            Ordering::AcquireRelease
        }
    }
}

/// # Safety
/// `raw` must be a load or a store.
unsafe fn access(raw: LLVMValueRef, op: AtomicOp) -> Access {
    // SAFETY: both have all of these.
    unsafe {
        let order = LLVMGetOrdering(raw);
        let is_atomic = order != LLVMAtomicOrdering::LLVMAtomicOrderingNotAtomic;
        let atomic = is_atomic.then(|| atomic(raw, op, ordering(order)));
        Access { align: LLVMGetAlignment(raw), flags: volatility(raw), atomic }
    }
}

/// # Safety
/// `raw` must be a load, store, `atomicrmw` or `cmpxchg`.
unsafe fn volatility(raw: LLVMValueRef) -> Flags {
    // SAFETY: by the caller's promise.
    if unsafe { LLVMGetVolatile(raw) } == 0 { Flags::empty() } else { Flags::VOLATILE }
}

/// # Safety
/// `raw` must be an atomic instruction.
unsafe fn atomic(raw: LLVMValueRef, op: AtomicOp, ordering: Ordering) -> Atomic {
    // SAFETY: by the caller's promise.
    let scope = unsafe { scope(raw) };
    // Vulkan allows no ordering at the scope of one invocation, and a wider one is always right.
    Atomic { op, ordering, scope: scope.filter(|&scope| scope != Scope::Invocation) }
}

/// `None` stands for the widest scope.
///
/// # Safety
/// `raw` must be an atomic instruction.
unsafe fn scope(raw: LLVMValueRef) -> Option<Scope> {
    const NAMES: [(&str, Scope); 3] = [
        ("singlethread", Scope::Invocation),
        ("subgroup", Scope::Subgroup),
        ("workgroup", Scope::Workgroup),
    ];
    // SAFETY: by the caller's promise, and each length is its string's.
    unsafe {
        let (id, context) = (LLVMGetAtomicSyncScopeID(raw), LLVMGetTypeContext(LLVMTypeOf(raw)));
        let id_of = |name: &str| LLVMGetSyncScopeID(context, name.as_ptr().cast(), name.len());
        NAMES.into_iter().find(|(name, _)| id_of(name) == id).map(|(_, scope)| scope)
    }
}
