//! Branches, loops, switches and jumps.

use super::Language;
use super::model::{Flow, Statement};
use super::numbers::Number;
use super::places::Storage;
use super::types::{Shape, Type};

/// How deep statements are nested.
const DEPTH_LIMIT: usize = 2;

impl Language<'_> {
    pub(super) fn control(&mut self) -> Option<Statement> {
        match self.dice.below(10) {
            _ if self.context.depth == DEPTH_LIMIT => self.jump(),
            0..3 => Some(self.branch()),
            3..6 => Some(self.scoped(Self::counted_loop)),
            6..8 => Some(self.switch()),
            _ => self.jump(),
        }
    }

    /// The statements of a block, without its braces.
    fn block(&mut self) -> Statement {
        self.scoped(|this| {
            this.context.depth += 1;
            let first = this.scope.len();
            let mut statements = this.statements(1..=3);
            statements.extend(this.observe_scope(first));
            Statement::sequence(statements)
        })
    }

    fn branch(&mut self) -> Statement {
        let then = self.block();
        let otherwise = self.dice.steps(0..=1, || self.block()).pop();
        self.if_statement(then, otherwise)
    }

    fn if_statement(&mut self, then: Statement, otherwise: Option<Statement>) -> Statement {
        let condition = self.numeric(Shape::Scalar, 2);
        let attribute = self.dice.pick(&["", "", "[branch] ", "[flatten] "]);
        let tail = otherwise
            .as_ref()
            .map(|it| format!(" else {{\n{}}}", it.indented()))
            .unwrap_or_default();
        let text = format!("{attribute}if ({}) {{\n{}}}{tail}\n", condition.text, then.indented());
        Statement::new(text, move |machine| match condition.number(machine)?.is_true() {
            true => (then.run)(machine),
            false => otherwise.as_ref().map_or(Ok(Flow::Next), |it| (it.run)(machine)),
        })
    }

    /// `break`, `continue` or `return`, under a condition.
    fn jump(&mut self) -> Option<Statement> {
        let jump = match self.dice.below(3) {
            0 if self.context.is_in_loop => Statement::new("break;\n".into(), |_| Ok(Flow::Break)),
            1 if self.context.is_in_loop => {
                Statement::new("continue;\n".into(), |_| Ok(Flow::Continue))
            }
            _ => self.return_statement(&self.context.result.clone()?),
        };
        Some(self.if_statement(jump, None))
    }

    /// A loop of any form whose counter goes from 1 to a few.
    fn counted_loop(&mut self) -> Statement {
        let (name, count) = (self.fresh_name("i"), self.dice.range(1..=3) as i128);
        let (form, attribute) = (self.dice.below(4), self.dice.pick(&["", "[loop] ", "[unroll] "]));
        let counter = self.allocate(&name, &Type::INT, Storage::ReadOnly);
        self.bring_into_scope(&counter);
        self.context.is_in_loop = true;
        let body = self.block();
        let block = format!("{{\n{}}}", body.indented());
        let text = match form {
            0 => format!("int {name} = 0;\n{attribute}while ({name}++ < {count}) {block}\n"),
            1 => format!("int {name} = 1;\n{attribute}do {block} while (++{name} <= {count});\n"),
            _ => format!("{attribute}for (int {name} = 1; {name} <= {count}; {name}++) {block}\n"),
        };
        Statement::new(text, move |machine| {
            for round in 1..=count {
                counter.assign(machine, &[Number::int(round)])?;
                match (body.run)(machine)? {
                    Flow::Next | Flow::Continue => {}
                    Flow::Break => break,
                    result @ Flow::Return(_) => return Ok(result),
                }
            }
            Ok(Flow::Next)
        })
    }

    /// Its cases are in any order, with `default` anywhere or nowhere, and may fall through.
    fn switch(&mut self) -> Statement {
        let selector = self.exactly(&self.dice.pick(&[Type::INT, Type::UINT]), 1);
        let mut labels = vec![None, Some(0), Some(1), Some(2), Some(3)];
        labels.sort_by_cached_key(|_| self.dice.bits());
        labels.truncate(self.dice.range(2..=4));
        let cases = labels.iter().map(|label| {
            let has_break = self.dice.percent(50);
            let body = self.dice.step(|| self.block()).unwrap_or(Statement::sequence(Vec::new()));
            let label = label.map_or("default".into(), |value| format!("case {value}"));
            let text = format!(
                "{label}: {{\n{}}}{}\n",
                body.indented(),
                if has_break { " break;" } else { "" }
            );
            Statement::new(text, move |machine| match (body.run)(machine)? {
                Flow::Next if has_break => Ok(Flow::Break),
                flow => Ok(flow),
            })
        });
        let cases: Vec<_> = cases.collect();
        let body = Statement::sequence(cases.clone()).text;
        Statement::new(
            format!("switch ({} & 3) {{\n{body}}}\n", selector.operand(5)),
            move |machine| {
                let value = selector.number(machine)?.raw & 3;
                let find = |label| labels.iter().position(|&own| own == label);
                let first = find(Some(value)).or(find(None)).unwrap_or(cases.len());
                match (Statement::sequence(cases[first..].to_vec()).run)(machine)? {
                    Flow::Break => Ok(Flow::Next),
                    flow => Ok(flow),
                }
            },
        )
    }
}
