//! Checks that a module is well formed. After import this is the only guard against invalid input.
//!
//! In every reachable block it checks that
//! - each operand is defined once, at a place that dominates the use;
//! - each operation has operands and a result of types that suit it ([`typing`]);
//! - calls and returns agree with signatures, and edges with their targets' parameters;
//! - terminators have the right edges, none of which leads to the entry block;
//! - nothing is left that the module's [`Form`] rules out ([`forms`]).

mod forms;
mod math;
mod typing;

use cranelift_entity::EntityRef;

use super::{Block, Form, Function, Inst, InstData, Module, Op, Terminator, Transfer, Type, Value};
use crate::error::{Error, Origin, Result};
use crate::graph::Dominators;

/// What is wrong, without the place.
type Check = Result<(), &'static str>;

fn require(holds: bool, complaint: &'static str) -> Check {
    if holds { Ok(()) } else { Err(complaint) }
}

pub(crate) fn verify(module: &Module, form: Form) -> Result<()> {
    for (_, function) in module.definitions() {
        let mut verifier = Verifier::new(module, function, form);
        verifier.run().map_err(|complaint| verifier.error(complaint))?;
    }
    Ok(())
}

struct Verifier<'a> {
    module: &'a Module,
    function: &'a Function,
    form: Form,
    /// `None` if the entry block leads nowhere, as it often does.
    dominators: Option<Dominators>,
    /// The block of each instruction and parameter that has been passed.
    homes: Vec<Option<Block>>,
    /// What is being checked.
    at: (Block, Option<Inst>, Origin),
}

impl<'a> Verifier<'a> {
    fn new(module: &'a Module, function: &'a Function, form: Form) -> Self {
        let has_edges = !function.blocks[Block::ENTRY].terminator.edges.is_empty();
        Self {
            module,
            function,
            form,
            dominators: has_edges.then(|| Dominators::new(&function.cfg(), 0)),
            homes: vec![None; function.insts.len()],
            at: (Block::ENTRY, None, Origin::NONE),
        }
    }

    fn error(&self, complaint: &str) -> Error {
        let (block, inst, origin) = self.at;
        if self.form == Form::Imported {
            return Error::invalid(complaint).at(origin);
        }
        let (form, name) = (self.form, &self.function.name);
        let what = inst.map_or(String::new(), |inst| {
            format!("{inst} = {:?} in ", self.function.insts[inst].op)
        });
        Error::internal(format!("{complaint}: {what}{block} of {name}, in form {form:?}"))
            .at(origin)
    }

    /// Visits the blocks so that each follows its dominators.
    fn run(&mut self) -> Check {
        let order = self.dominators.as_ref().map_or(vec![0], |it| it.order().to_vec());
        for &number in &order {
            self.block(Block::new(number))?;
        }
        if self.form == Form::Structured {
            forms::structure(self.function, &order)?;
        }
        Ok(())
    }

    fn block(&mut self, block: Block) -> Check {
        let function = self.function;
        let data = &function.blocks[block];
        for (position, &inst) in data.parameters.iter().chain(&data.insts).enumerate() {
            let inst_data = &function.insts[inst];
            self.at = (block, Some(inst), inst_data.origin);
            let is_parameter = position < data.parameters.len();
            require(
                is_parameter == matches!(inst_data.op, Op::Parameter),
                "a parameter is out of place",
            )?;
            self.instruction(inst_data)?;
            if self.form > Form::Imported {
                forms::instruction(&self.module.pool, function, self.form, block, inst_data)?;
            }
            require(self.homes[inst.index()].replace(block).is_none(), "it is listed twice")?;
        }
        self.at = (block, None, data.terminator.origin);
        self.terminator(&data.terminator)?;
        forms::terminator(&self.module.pool, function, self.form, &data.terminator)
    }

    fn type_of(&self, value: Value) -> Type {
        self.function.type_of(&self.module.pool, value)
    }

    fn available(&self, value: Value) -> Check {
        let (Some(inst), here) = (value.as_inst(), self.at.0) else { return Ok(()) };
        let dominates = |home: Block| {
            home == here
                || self
                    .dominators
                    .as_ref()
                    .is_some_and(|it| it.dominates(home.index(), here.index()))
        };
        let complaint = "the definition of an operand does not dominate this use";
        require(self.homes[inst.index()].is_some_and(dominates), complaint)
    }

    fn instruction(&self, data: &InstData) -> Check {
        data.operands().try_for_each(|operand| self.available(operand))?;
        if let Some(token) = data.token.expand() {
            let is_token = matches!(self.function.insts[token].op, Op::Token(_));
            require(is_token, "a convergence token must come straight from its intrinsic")?;
        }
        if let Op::Call(callee) = data.op {
            let callee = &self.module.functions[callee];
            let fits =
                callee.result == data.ty && self.fit(&data.args, callee, callee.parameters());
            require(fits, "the call does not match the signature of its callee")?;
        }
        let is_well_typed =
            self.function.is_well_typed(&self.module.pool, data.op, data.ty, &data.args);
        require(is_well_typed, "the types of the operands and the result do not suit the operation")
    }

    /// Whether `args` suit these parameters of `owner`.
    fn fit(&self, args: &[Value], owner: &Function, parameters: &[Inst]) -> bool {
        args.iter()
            .map(|&arg| self.type_of(arg))
            .eq(parameters.iter().map(|&it| owner.insts[it].ty))
    }

    fn terminator(&mut self, terminator: &Terminator) -> Check {
        let function = self.function;
        terminator.operand().map_or(Ok(()), |operand| self.available(operand))?;
        let operand_type = terminator.operand().map_or(Type::VOID, |operand| self.type_of(operand));
        let (edge_count, is_well_typed) = match &terminator.transfer {
            Transfer::Unreachable => (0, true),
            Transfer::Return(_) => (0, operand_type == function.result),
            Transfer::Jump => (1, true),
            Transfer::Branch(_) => (2, operand_type == Type::BOOL),
            Transfer::Switch(_, cases) => {
                let mut sorted = cases.clone();
                sorted.sort_unstable();
                require(sorted.windows(2).all(|pair| pair[0] != pair[1]), "a case is repeated")?;
                let types = &self.module.pool.types;
                let is_integer = types.is_int(operand_type) && !types.is_vector(operand_type);
                (
                    cases.len() + 1,
                    is_integer
                        && cases.iter().all(|&case| self.type_of(case.into()) == operand_type),
                )
            }
        };
        require(is_well_typed, "the terminator's operand has the wrong type")?;
        require(
            terminator.edges.len() == edge_count,
            "the terminator has the wrong number of edges",
        )?;
        for edge in &terminator.edges {
            require(edge.target != Block::ENTRY, "a branch leads to the entry block")?;
            let parameters = &function.blocks[edge.target].parameters;
            require(
                self.fit(&edge.args, function, parameters),
                "an edge does not suit its target",
            )?;
            for (&arg, &parameter) in edge.args.iter().zip(parameters) {
                // The phi is to blame, rather than the branch.
                self.available(arg)
                    .inspect_err(|_| self.at.2 = function.insts[parameter].origin)?;
            }
        }
        Ok(())
    }
}
