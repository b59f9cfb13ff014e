//! Statements and control flow.

use std::fmt::Write;
use std::mem::replace;

use super::Emitter;
use super::instructions::Block;
use crate::hlsl::grow;
use crate::hlsl::tree::{If, Loop, Statement, Switch, Unroll};
use crate::hlsl::types::Type;

impl<'a> Emitter<'a, '_> {
    pub(super) fn statement(&mut self, statement: Statement<'a>) {
        match statement {
            Statement::Expression(node) => self.evaluate(node),
            Statement::Declare(variable) => {
                self.located(variable.declared.span, |emitter| emitter.declare_variable(variable));
            }
            Statement::Block(inner) => grow(|| inner.iter().for_each(|&it| self.statement(it))),
            Statement::Scope(span, &inner) => grow(|| self.scope(span, inner)),
            Statement::If(it) => {
                self.located(it.condition.span, |emitter| grow(|| emitter.if_statement(it)))
            }
            Statement::Loop(it) => self.loop_statement(it),
            Statement::Switch(it) => self.located(it.selector.span, |emitter| emitter.switch(it)),
            Statement::Label(number) => {
                let first = self.body.first_label.expect("a label is in a switch");
                self.start(Block(first.0 + number));
            }
            Statement::Break => self.jump(self.body.exit),
            Statement::Continue => self.jump(self.body.latch),
            Statement::Discard(span) => self.located(span, Self::discard),
            Statement::Return(None) => self.terminate(format_args!("ret void")),
            Statement::Return(Some(node)) => self.located(node.span, |emitter| {
                let value = emitter.precisely(emitter.body.has_precise_result, |it| it.value(node));
                emitter.terminate(format_args!("ret {value}"));
            }),
        }
    }

    pub(super) fn discard(&mut self) {
        self.intrinsic_call("llvm.spv.discard", Type::Void, &[]);
        if !self.options.discard_demotes() {
            self.terminate(format_args!("unreachable"));
        }
    }

    fn if_statement(&mut self, it: &If<'a>) {
        let condition = self.value(it.condition);
        let (then, end) = (self.new_block(), self.new_block());
        let otherwise = if it.otherwise.is_some() { self.new_block() } else { end };
        let hint = flatten_hint(it.flatten);
        self.terminate(format_args!("br {condition}, label {then}, label {otherwise}{hint}"));
        self.start(then);
        self.statement(it.then);
        if let Some(statement) = it.otherwise {
            self.jump(end);
            self.start(otherwise);
            self.statement(statement);
        }
        self.start(end);
    }

    fn loop_statement(&mut self, it: &Loop<'a>) {
        let [header, latch, exit] = [(); 3].map(|()| self.new_block());
        let outer = (
            replace(&mut self.body.exit, exit),
            replace(&mut self.body.latch, latch),
            self.body.token_bundle,
        );
        self.start(header);
        self.take_token("loop");
        if !it.is_do_while {
            self.test(it, exit);
        }
        self.statement(it.body);
        self.start(latch);
        it.step.into_iter().for_each(|step| self.evaluate(step));
        if it.is_do_while {
            self.test(it, exit);
        }
        let hint = it.unroll.map(|unroll| self.unroll_hint(unroll)).unwrap_or_default();
        self.terminate(format_args!("br label {header}{hint}"));
        (self.body.exit, self.body.latch, self.body.token_bundle) = outer;
        self.start(exit);
    }

    /// Leaves the loop unless its condition holds.
    fn test(&mut self, it: &Loop<'a>, exit: Block) {
        it.prelude.into_iter().for_each(|statement| self.statement(statement));
        if let Some(condition) = it.condition {
            let (condition, next) = (self.value(condition), self.new_block());
            self.branch(condition, next, exit);
            self.start(next);
        }
    }

    fn unroll_hint(&mut self, unroll: Unroll) -> String {
        let hint = match unroll {
            Unroll::Never => "disable\"".to_owned(),
            Unroll::Fully => "enable\"".to_owned(),
            Unroll::Count(count) => format!("count\", i32 {count}"),
        };
        let node =
            self.metadata(|own| format!("distinct !{{!{own}, !{{!\"llvm.loop.unroll.{hint}}}}}"));
        format!(", !llvm.loop !{node}")
    }

    fn switch(&mut self, it: &Switch<'a>) {
        let (selector, exit) = (self.value(it.selector), self.new_block());
        let (mut default, mut cases) = (exit, String::new());
        for value in it.labels {
            let block = self.new_block();
            match value {
                Some(value) => _ = write!(cases, " {} {value}, label {block}", selector.llvm),
                None => default = block,
            }
        }
        let hint = flatten_hint(it.flatten);
        self.terminate(format_args!("switch {selector}, label {default} [{cases} ]{hint}"));
        let outer =
            (replace(&mut self.body.exit, exit), self.body.first_label.replace(Block(exit.0 + 1)));
        self.statement(it.body);
        (self.body.exit, self.body.first_label) = outer;
        self.start(exit);
    }
}

fn flatten_hint(flatten: Option<bool>) -> &'static str {
    match flatten {
        Some(false) => ", !hlsl.controlflow.hint !{!\"hlsl.controlflow.hint\", i32 1}",
        Some(true) => ", !hlsl.controlflow.hint !{!\"hlsl.controlflow.hint\", i32 2}",
        None => "",
    }
}
