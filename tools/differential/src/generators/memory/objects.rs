//! Declares objects, gives them their first contents, and reads them back at the end.

use super::Memory;
use super::pointers::{Place, Pointer};
use super::shape::Shape;
use crate::generators::frame::{self, Dialect};
use crate::generators::values::{Scalar, Type};
use crate::generators::writer::{LANES, byte_array};
use crate::program::Buffer;

/// LLVM's address spaces.
pub const FUNCTION: u32 = 0;
pub const WORKGROUP: u32 = 3;
pub const PRIVATE: u32 = 10;
pub const STORAGE: u32 = 11;

/// One lane's variable, or its element of a shared array.
pub struct Object {
    key: u64,
    pub shape: Shape,
    root: Pointer,
    pub is_writable: bool,
    /// For each byte, whether it holds a value and must keep one.
    pub is_defined: Vec<bool>,
}

impl Memory<'_> {
    pub(super) fn add_object(&mut self) {
        let dice = self.dice;
        let space = dice.pick(&[FUNCTION, FUNCTION, PRIVATE, WORKGROUP, STORAGE]);
        // HLSL has no bytes. They reach a back end only in the optimiser's own variables.
        let is_possible =
            |scalar: &Scalar| scalar.bits() > 8 || matches!(space, FUNCTION | PRIVATE);
        let scalars: Vec<_> = self.scalars.iter().copied().filter(is_possible).collect();
        let fresh = match dice.percent(6) {
            // Long enough for copies to become loops.
            true => Shape::Array(Box::new(Shape::random(dice, &scalars, 2)), dice.range(9..=18)),
            false => Shape::random(dice, &scalars, dice.range(3..=10)),
        };
        let fits =
            |shape: &Shape| shape.leaves(self.dialect).iter().all(|leaf| is_possible(&leaf.1));
        let earlier =
            dice.pick_keyed(self.objects.iter().map(|object| (object.key, &object.shape)));
        let reuse = dice.percent(30);
        let shape = earlier.filter(|shape| reuse && fits(shape)).cloned().unwrap_or(fresh);
        for (_, scalar) in shape.leaves(self.dialect) {
            scalar.capability().into_iter().for_each(|capability| self.writer.allow(capability));
        }
        match space {
            FUNCTION => self.add_local(shape),
            PRIVATE => self.add_private(shape),
            WORKGROUP => self.add_groupshared(shape),
            _ => self.add_buffer(shape),
        }
    }

    fn register(&mut self, shape: Shape, name: String, space: u32, is_writable: bool) -> Pointer {
        let (key, object) = (self.dice.bits(), self.objects.len());
        let root = Pointer { name, space, places: vec![Place { object, offset: 0 }] };
        let mut is_defined = vec![false; shape.size(self.dialect)];
        shape.leaf_bytes(self.dialect).into_iter().for_each(|byte| is_defined[byte] = true);
        self.objects.push(Object { key, shape, root: root.clone(), is_writable, is_defined });
        self.pool.push((key, root.clone()));
        root
    }

    /// Random bytes for a shape, in which no float is a NaN.
    fn contents(&self, shape: &Shape) -> Vec<u8> {
        let bytes =
            || (0..shape.size(self.dialect)).map(|_| self.dice.word() as u8 & !0x40).collect();
        self.dice.step(bytes).unwrap_or_else(|| vec![0; shape.size(self.dialect)])
    }

    fn add_local(&mut self, shape: Shape) {
        let bytes = format!("[{} x i8]", shape.size(self.dialect));
        let name = self.writer.alloca(&shape.text(self.dialect), &bytes);
        let root = self.register(shape, name, FUNCTION, true);
        self.initialise(&root);
    }

    fn add_private(&mut self, shape: Shape) {
        let (is_writable, bytes) = (self.dice.percent(65), self.contents(&shape));
        let name = self.private_global(&shape, &bytes, is_writable);
        // The twin runs the lanes one after the other.
        self.writer.split("", &format!("  store {}, ptr {name}\n", byte_array(&bytes)));
        self.register(shape, name, PRIVATE, is_writable);
    }

    fn private_global(&mut self, shape: &Shape, bytes: &[u8], is_writable: bool) -> String {
        let (name, kind) =
            (self.writer.name("@.private"), if is_writable { "global" } else { "constant" });
        let (ty, value) = (shape.text(self.dialect), shape.constant(self.dialect, bytes));
        self.writer.global(
            &format!("{name} = internal addrspace(10) {kind} {ty} {value}\n"),
            &format!("{name} = global {}\n", byte_array(bytes)),
        );
        name
    }

    fn add_groupshared(&mut self, shape: Shape) {
        let (global, size) = (self.writer.name("@.shared"), shape.size(self.dialect));
        let array = format!("[{LANES} x {}]", shape.text(self.dialect));
        let declaration = match self.dialect {
            Dialect::Clang22 => format!("hidden addrspace(3) global {array} zeroinitializer"),
            Dialect::Clang23 => format!("external hidden addrspace(3) global {array}"),
        };
        let twin = format!("{global} = global [{} x i8] zeroinitializer, align 4\n", LANES * size);
        self.writer.global(&format!("{global} = {declaration}, align 4\n"), &twin);
        let bytes =
            format!("getelementptr inbounds [{size} x i8], ptr addrspace(3) {global}, i32 %lane");
        let typed =
            format!("getelementptr inbounds {array}, ptr addrspace(3) {global}, i32 0, i32 %lane");
        let name = self.writer.split_value(self.dice.pick(&[&bytes, &typed]), &bytes);
        let root = self.register(shape, name, WORKGROUP, true);
        self.initialise(&root);
    }

    /// A structured or a byte address buffer, in which each lane has one or two elements.
    fn add_buffer(&mut self, shape: Shape) {
        let (dice, dialect) = (self.dice, self.dialect);
        let (each, is_raw) = (dice.range(1..=2), dice.percent(20));
        let words = Shape::Array(Box::new(Shape::Value(Type::WORD)), dice.range(2..=8));
        let shape = if is_raw { words } else { shape };
        let whole = Shape::Array(Box::new(shape.clone()), LANES * each);
        let contents = self.contents(&whole);
        let mut places = vec![None; whole.size(Dialect::Clang23)];
        for (host, own) in
            whole.leaf_bytes(Dialect::Clang23).into_iter().zip(whole.leaf_bytes(dialect))
        {
            places[host] = Some(own);
        }
        let data = places.iter().map(|place| place.map_or(0, |place| contents[place])).collect();
        let buffer = Buffer { data, places, dump_length: contents.len() };
        let (binding, size) = (self.writer.add_buffer(buffer, &contents), shape.size(dialect));
        let (element, stride) =
            if is_raw { ("i8".to_owned(), 1) } else { (shape.text(dialect), size) };
        for which in 0..each {
            let first = self.writer.value(format!("mul i32 %lane, {}", each * size / stride));
            let index = self.writer.value(format!("add i32 {first}, {}", which * size / stride));
            let name = self.writer.name("%element");
            self.writer.split(
                &frame::element_pointer(&name, binding, &element, &index),
                &format!(
                    "  {name} = getelementptr [{stride} x i8], ptr @.buffer{binding}, i32 {index}\n"
                ),
            );
            self.register(shape.clone(), name, STORAGE, true);
        }
    }

    /// Fills an object that starts with no contents, in one of the ways that clang does.
    fn initialise(&mut self, root: &Pointer) {
        let (dice, dialect, object) = (self.dice, self.dialect, root.places[0].object);
        let shape = self.objects[object].shape.clone();
        let (bytes, size) = (self.contents(&shape), shape.size(dialect));
        match dice.below(4) {
            0 => {
                self.writer.line(format!(
                    "call void @llvm.memset({root}, i8 {}, i64 {size}, i1 false)",
                    bytes[0]
                ));
                if dice.percent(30) {
                    self.objects[object].is_defined.fill(true);
                }
            }
            1 => {
                let source =
                    format!("ptr addrspace(10) {}", self.private_global(&shape, &bytes, false));
                self.writer.line(format!(
                    "call void @llvm.memcpy({root}, {source}, i64 {size}, i1 false)"
                ));
            }
            _ => {
                let constant =
                    format!("{} {}", shape.text(dialect), shape.constant(dialect, &bytes));
                let [shader, twin] = [constant, byte_array(&bytes)];
                let store = |value| format!("  store {value}, {root}, align 1\n");
                self.writer.split(&store(shader), &store(twin));
            }
        }
    }

    /// Adds the leaves of an object to the hash. A buffer needs none of that: it is compared.
    pub(super) fn observe_object(&mut self, object: usize) {
        let Object { key, shape, root, is_writable, .. } = &self.objects[object];
        let (dice, key, root) = (self.dice, *key, root.clone());
        if root.space == STORAGE || !is_writable {
            return;
        }
        for (offset, scalar) in shape.leaves(self.dialect) {
            dice.named_step(key.wrapping_add(offset as u64), || {
                let leaf = self.advance(&root, offset as isize);
                self.load_value(&leaf, Type { scalar, lanes: None });
            });
        }
    }
}
