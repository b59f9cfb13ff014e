//! Calls, whose `out` arguments are copied in and out with conversions.

use super::Language;
use super::functions::{Direction, Function};
use super::model::{Expression, Machine, POSTFIX, PREFIX, Undefined, Value};
use super::operators::precedence;
use super::places::{Place, Storage};
use super::types::Type;

enum Argument {
    Value(Expression),
    Place(Place),
}

impl Language<'_> {
    /// A call without side effects, whose result `is_fit`.
    pub(super) fn pure_call(
        &mut self,
        is_fit: impl Fn(&Type) -> bool,
        depth: usize,
    ) -> Option<Expression> {
        let function =
            self.some_function(|function| function.is_pure && is_fit(&function.result))?;
        self.call(function, depth.min(1))
    }

    pub(super) fn some_function(&self, is_fit: impl Fn(&Function) -> bool) -> Option<Function> {
        let fit = self.functions.iter().filter(|(_, function)| is_fit(function));
        self.dice.pick_keyed(fit.map(|(key, function)| (*key, function))).cloned()
    }

    /// `None` if an object or an argument cannot be found.
    pub(super) fn call(&mut self, function: Function, depth: usize) -> Option<Expression> {
        let mut object = None;
        if let Some(owner) = &function.owner {
            let is_fit = |place: &Place| place.ty.is_a(owner) && place.storage != Storage::ReadOnly;
            object = Some(self.find_place(depth, is_fit)?);
        }
        let mut roots = Vec::from_iter(object.iter().map(|object| object.root.clone()));
        let (mut arguments, mut texts) = (Vec::new(), Vec::new());
        for parameter in &function.parameters {
            let ty = &parameter.place.ty;
            if let Some(default) = parameter.default.clone().filter(|_| self.dice.percent(50)) {
                arguments.push(Argument::Value(default));
            } else if parameter.direction == Direction::In {
                let value = self.convertible(ty, depth);
                texts.push(if function.is_operator {
                    value.operand(PREFIX)
                } else {
                    value.text.clone()
                });
                arguments.push(Argument::Value(value));
            } else {
                let place = self.out_argument(ty, &roots)?;
                roots.push(place.root.clone());
                texts.push(place.text.clone());
                arguments.push(Argument::Place(place));
            }
        }
        let (name, list) = (function.name.as_str(), texts.join(", "));
        let (text, level) = match (object.as_ref().map(|object| &object.text), name) {
            (None, _) => (format!("{name}({list})"), POSTFIX),
            (Some(object), "[]") => (format!("{object}[{list}]"), POSTFIX),
            (Some(object), "()") => (format!("{object}({list})"), POSTFIX),
            (Some(object), _) if function.is_operator => {
                (format!("{object} {name} {list}"), precedence(name))
            }
            (Some(object), _) => (format!("{object}.{name}({list})"), POSTFIX),
        };
        Some(Expression::new(text, level, function.result.clone(), move |machine| {
            invoke(machine, &function, object.as_ref(), &arguments)
        }))
    }

    /// A part of a variable or a parameter that is not among `taken`, with the shape of `ty` but perhaps not its kind.
    /// Buffers and `groupshared` variables are left out, as DXC passes them by reference.
    fn out_argument(&mut self, ty: &Type, taken: &[String]) -> Option<Place> {
        let shape = ty.numeric().map(|(_, shape)| shape);
        (0..20).find_map(|_| {
            let place = self.target(|place| {
                place.root.starts_with(['v', 'p']) && !taken.contains(&place.root)
            })?;
            let is_alike = place.ty.numeric().is_some_and(|(_, own)| Some(own) == shape);
            (place.width.is_none() && (place.ty == *ty || is_alike)).then_some(place)
        })
    }
}

fn invoke(
    machine: &mut Machine,
    function: &Function,
    object: Option<&Place>,
    arguments: &[Argument],
) -> Result<Value, Undefined> {
    // An argument may call the same function, so all are evaluated before any is stored.
    let object = object.map(|object| (object.cells)(machine)).transpose()?;
    let mut evaluated = Vec::new();
    for argument in arguments {
        evaluated.push(match argument {
            Argument::Value(value) => ((value.value)(machine)?, None),
            Argument::Place(place) => {
                let cells = (place.cells)(machine)?;
                (machine.load(&cells), Some((place, cells)))
            }
        });
    }
    for (parameter, (value, _)) in function.parameters.iter().zip(&evaluated) {
        if parameter.direction != Direction::Out {
            parameter.place.assign(machine, value)?;
        }
    }
    machine.objects.push(object.unwrap_or_default());
    let result = (function.body)(machine)?;
    machine.objects.pop();
    for (parameter, (_, target)) in function.parameters.iter().zip(&evaluated) {
        if let Some((place, cells)) = target {
            let value = (parameter.place.clone().read().value)(machine)?;
            place.write(machine, cells, &value)?;
        }
    }
    Ok(result)
}
