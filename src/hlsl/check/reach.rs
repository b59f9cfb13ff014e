//! Finds the entry points and what they reach, and assembles the program from that.

use rustc_hash::{FxHashMap, FxHashSet};

use super::deferred::Owner;
use super::interface::{aliases, task_payload};
use super::{Checker, precision};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::Modifiers;
use crate::hlsl::tree::{Function, Kind, Node, Program, Storage, Variable};
use crate::hlsl::{Stage, grow};

/// What has been reached from one root.
#[derive(Default)]
pub(super) struct Reached<'a> {
    /// Whether the visit of each is over. Meeting one whose visit is not means recursion.
    owners: FxHashMap<Owner, bool>,
    functions: Vec<&'a Function<'a>>,
    globals: Vec<&'a Variable<'a>>,
    has_quad_operations: bool,
}

impl Reached<'_> {
    pub fn contains(&self, owner: Owner) -> bool {
        self.owners.contains_key(&owner)
    }
}

impl<'a> Checker<'a, '_> {
    pub(super) fn finish(mut self) -> Program<'a> {
        self.check_numbered_types();
        let (entry_points, exports) =
            if self.diagnostics.error_count() == 0 { self.roots() } else { Default::default() };
        let roots = entry_points.iter().map(|&(function, stage)| (function, Some(stage)));
        let (mut used, mut reported) = (FxHashSet::default(), FxHashSet::default());
        let (mut functions, mut globals, mut with_quads) = (Vec::new(), Vec::new(), Vec::new());
        for (root, stage) in roots.chain(exports.iter().map(|&function| (function, None))) {
            let mut reached = Reached::default();
            self.visit_function(root, root.declared.span, &mut reached);
            if let Some(function) = stage.and_then(|stage| self.patch_function(root, stage)) {
                self.visit_function(function, root.declared.span, &mut reached);
            }
            for global in self.effectful_globals.clone() {
                self.visit_global(global, &mut reached);
            }
            self.report_deferred(&reached, stage, &mut reported);
            self.gather_requirements(root, &reached);
            with_quads.extend(reached.has_quad_operations.then_some(root.id));
            used.extend(reached.globals.iter().map(|variable| variable.id));
            functions.append(&mut reached.functions);
            globals.append(&mut reached.globals);
        }
        if self.has_precise {
            precision::spread(&functions, &globals);
        }
        let mut interface = self.finish_interface(&entry_points, &exports, &used);
        for entry_point in &mut interface.entry_points {
            if with_quads.contains(&entry_point.function.id) {
                entry_point.form_quads();
            }
        }
        interface.aliases = aliases::find(&interface, &functions, &globals);
        if self.options.profile.stage == Stage::Amplification {
            interface.task_payload = task_payload(&functions);
        }
        let Self { effectful_globals, features, inline_spirv, .. } = self;
        Program { interface, effectful_globals, features, inline_spirv }
    }

    /// The entry points, and the functions that a library exports.
    fn roots(&mut self) -> (Vec<(&'a Function<'a>, Stage)>, Vec<&'a Function<'a>>) {
        let free = self.free_functions.iter();
        let defined: Vec<_> =
            free.filter_map(|&it| Some((it, it.definition.get()?.declared))).collect();
        let (stage, name) = (self.options.profile.stage, &self.options.entry_point);
        if stage != Stage::Library {
            let named: Vec<_> =
                defined.iter().filter(|(_, declared)| declared.name == name).collect();
            match named[..] {
                [] => {
                    _ = self.diagnostics.error(
                        Span::default(),
                        format!(
                            "there is no function called '{name}'; name the entry point with -E"
                        ),
                    )
                }
                [(function, _)] => return (vec![(function, stage)], Vec::new()),
                [(_, first), (_, second), ..] => {
                    let error = self
                        .diagnostics
                        .error(second.span, format!("the entry point '{name}' is overloaded"));
                    error.note(first.span, "the other function is here");
                }
            }
            return Default::default();
        }
        let mut entry_points = Vec::new();
        for &(function, declared) in &defined {
            let Some((name, span)) =
                declared.attribute("shader").and_then(|it| Some((it.text(0)?, it.span)))
            else {
                continue;
            };
            match Stage::WITH_PROFILES
                .into_iter()
                .chain(Stage::RAYS)
                .find(|stage| stage.name() == name && *stage != Stage::Library)
            {
                Some(stage) => entry_points.push((function, stage)),
                None => {
                    _ = self
                        .diagnostics
                        .unsupported(span, format!("'{name}' shaders are not supported"))
                }
            }
        }
        let exports =
            defined.iter().filter(|(_, declared)| declared.modifiers.contains(Modifiers::EXPORT));
        (entry_points, exports.map(|&(function, _)| function).collect())
    }

    fn visit_function(
        &mut self,
        function: &'a Function<'a>,
        site: Span,
        reached: &mut Reached<'a>,
    ) {
        let (owner, name) = (Owner::Function(function.id), function.declared.name);
        match reached.owners.get(&owner) {
            Some(true) => return,
            Some(false) => {
                self.diagnostics
                    .error(site, format!("'{name}' is recursive, which HLSL does not allow"));
                return;
            }
            None => reached.owners.insert(owner, false),
        };
        self.define_pending(function, site);
        match function.definition.get() {
            Some(definition) => {
                reached.functions.push(function);
                grow(|| definition.body.expressions().for_each(|it| self.visit(it, reached)));
            }
            None if self.options.profile.stage == Stage::Library
                || function.declared.attribute("vk::ext_instruction").is_some()
                || self.has_refusal(owner) => {}
            None => {
                let error =
                    self.diagnostics.error(site, format!("'{name}' is called, but never defined"));
                error.note(function.declared.span, "it is declared here");
            }
        }
        reached.owners.insert(owner, true);
    }

    fn visit_global(&mut self, variable: &'a Variable<'a>, reached: &mut Reached<'a>) {
        if reached.owners.insert(Owner::Variable(variable.id), true).is_none() {
            reached.globals.push(variable);
            self.define_awaited(variable);
            if let (Storage::Static, Some(value)) = (variable.storage, variable.initializer.get()) {
                grow(|| self.visit(value, reached));
            }
        }
    }

    fn visit(&mut self, expression: Node<'a>, reached: &mut Reached<'a>) {
        for node in expression.walk() {
            match node.kind {
                Kind::Call(function, _) => self.visit_function(function, node.span, reached),
                Kind::Intrinsic(it, _) => reached.has_quad_operations |= it.is_quad_operation(),
                Kind::Variable(variable)
                    if !matches!(variable.storage, Storage::Local | Storage::Parameter(_)) =>
                {
                    self.visit_global(variable, reached);
                }
                _ => {}
            }
        }
    }
}
