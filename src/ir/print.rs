//! The IR as text, for tests and for people who debug the compiler. Nothing reads it back.

use std::fmt::{self, Display, Formatter};

use super::debug::FragmentData;
use super::{
    Block, Constant, ConstantKind, Function, Inst, Module, Op, Pool, Transfer, Type, TypeKind,
    Value, ValueKind,
};

impl Display for Module {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let pool = &self.pool;
        for (id, global) in &self.globals {
            write!(f, "{id} {:?}: {:?} {}", global.name, global.storage, pool.show(global.ty))?;
            if let Some(initializer) = global.initializer {
                write!(f, " = {}", pool.show_constant(initializer))?;
            }
            writeln!(f)?;
        }
        for (id, resource) in &self.resources {
            let (name, ty) = (&resource.name, pool.show(resource.ty));
            writeln!(f, "{id} {name:?}: {ty} in set {} at {:?}", resource.set, resource.binding)?;
        }
        for (id, function) in self.definitions() {
            writeln!(f, "\n{id} {:?} -> {} {{", function.name, pool.show(function.result))?;
            let unordered = function.order.is_empty().then(|| function.reverse_post_order());
            for &block in unordered.as_ref().unwrap_or(&function.order) {
                write_block(f, pool, function, block)?;
            }
            writeln!(f, "}}")?;
        }
        Ok(())
    }
}

fn write_block(f: &mut Formatter, pool: &Pool, function: &Function, block: Block) -> fmt::Result {
    let data = &function.blocks[block];
    let values =
        |values: &[Value]| list(values.to_vec(), |value| pool.show_value(value)).to_string();
    let parameter = |inst: Inst| format!("{inst}: {}", pool.show(function.insts[inst].ty));
    writeln!(f, "{block}({}):", list(data.parameters.clone(), parameter))?;
    for &inst in &data.insts {
        let data = &function.insts[inst];
        write!(f, "  ")?;
        if data.ty != Type::VOID {
            write!(f, "{inst}: {} = ", pool.show(data.ty))?;
        }
        match data.op {
            Op::Local(id) => write!(f, "{id} of {}", pool.show(function.locals[id].ty))?,
            Op::Gep(id) => {
                write!(f, "Gep({}, {:?})", pool.geps[id].offset, pool.geps[id].subscripts)?
            }
            Op::Spirv(verbatim) => write!(f, "{}", pool.verbatim[verbatim.id].name())?,
            Op::Watch(fragment, held) => {
                let FragmentData { variable, offset, bits, .. } = pool.debug.fragments[fragment];
                let name = &pool.debug.variables[variable].name;
                write!(f, "Watch({name}, {:?}, {held:?})", offset..offset + bits)?
            }
            op => write!(f, "{op:?}")?,
        }
        write!(f, " {}", values(&data.args))?;
        data.token.expand().map_or(Ok(()), |token| write!(f, " with {token}"))?;
        data.flags.iter_names().try_for_each(|(flag, _)| write!(f, " {flag}"))?;
        writeln!(f)?;
    }
    if let Some(merge) = data.merge {
        writeln!(f, "  {merge:?}")?;
    }
    let terminator = &data.terminator;
    let operand = values(terminator.operand().as_slice());
    match &terminator.transfer {
        Transfer::Unreachable => write!(f, "  unreachable")?,
        Transfer::Return(_) => write!(f, "  return {operand}")?,
        Transfer::Jump => write!(f, "  jump")?,
        Transfer::Branch(_) => write!(f, "  branch {operand}")?,
        Transfer::Switch(_, cases) => {
            write!(f, "  switch {operand} [{}]", list(cases, |&case| pool.show_constant(case)))?;
        }
    }
    for edge in &terminator.edges {
        write!(f, " {}({})", edge.target, values(&edge.args))?;
    }
    writeln!(f)
}

fn list<I: IntoIterator + Clone, D: Display>(
    items: I,
    show: impl Fn(I::Item) -> D,
) -> impl Display {
    fmt::from_fn(move |f| {
        for (index, item) in items.clone().into_iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { ", " }, show(item))?;
        }
        Ok(())
    })
}

impl Pool {
    /// A type, much as LLVM would print it.
    pub fn show(&self, ty: Type) -> impl Display {
        fmt::from_fn(move |f| self.write_type(f, ty))
    }

    fn write_type(&self, f: &mut Formatter, ty: Type) -> fmt::Result {
        match self.types.kind(ty) {
            TypeKind::Void => write!(f, "void"),
            TypeKind::Token => write!(f, "token"),
            TypeKind::Int(bits) => write!(f, "i{bits}"),
            TypeKind::Float(bits) => write!(f, "f{bits}"),
            TypeKind::Vector { element, lanes } => write!(f, "<{lanes} x {}>", self.show(element)),
            TypeKind::Matrix { column, columns } => {
                write!(f, "matrix of {columns} x {}", self.show(column))
            }
            TypeKind::Array { element, len, .. } => write!(f, "[{len} x {}]", self.show(element)),
            TypeKind::Struct(id) => match &self.types.struct_type(id).name {
                Some(name) => write!(f, "%{name}"),
                None => {
                    write!(f, "{{{}}}", list(self.types.parts(ty), |(part, _)| self.show(part)))
                }
            },
            TypeKind::Pointer => write!(f, "ptr"),
            TypeKind::Reference { storage, pointee } => {
                write!(f, "&{storage:?} {}", self.show(pointee))
            }
            TypeKind::Buffer(buffer) => write!(f, "buffer of {}", self.show(buffer.contents)),
            TypeKind::Image(image) => write!(f, "image of {}", self.show(image.sampled)),
            TypeKind::Sampler => write!(f, "sampler"),
            TypeKind::Foreign(id) => write!(f, "{}", self.types.foreign_type(id).name()),
        }
    }

    fn show_value(&self, value: Value) -> impl Display {
        fmt::from_fn(move |f| match value.kind() {
            ValueKind::Inst(inst) => write!(f, "{inst}"),
            ValueKind::Constant(constant) => self.write_constant(f, constant),
        })
    }

    fn show_constant(&self, constant: Constant) -> impl Display {
        self.show_value(constant.into())
    }

    fn write_constant(&self, f: &mut Formatter, constant: Constant) -> fmt::Result {
        match self.constants.kind(constant) {
            ConstantKind::Undef => write!(f, "undef"),
            ConstantKind::Zero => write!(f, "zero"),
            ConstantKind::Bits(bits) if self.types.is_float(self.constants.ty(constant)) => {
                write!(f, "{bits:#x}")
            }
            ConstantKind::Bits(bits) => write!(f, "{bits}"),
            ConstantKind::Composite(parts) => {
                write!(f, "{{{}}}", list(parts, |&part| self.show_constant(part)))
            }
            ConstantKind::Address(global) => write!(f, "&{global}"),
        }
    }
}
