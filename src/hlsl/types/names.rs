//! The names of the built-in types.

use super::{Scalar, Shape, object};

/// The type that a name such as `uint`, `half3` or `float4x3` stands for.
pub fn numeric(name: &str, has_16_bit_types: bool) -> Option<(Scalar, Shape)> {
    let size = |digit: u8| digit - b'0';
    let (length, shape) = match *name.as_bytes() {
        [ref stem @ .., rows @ b'1'..=b'4', b'x', columns @ b'1'..=b'4'] => {
            (stem.len(), Shape::Matrix(size(rows), size(columns)))
        }
        [ref stem @ .., lanes @ b'1'..=b'4'] => (stem.len(), Shape::Vector(size(lanes))),
        _ => (name.len(), Shape::Scalar),
    };
    Some((scalar(&name[..length], has_16_bit_types)?, shape))
}

fn scalar(name: &str, has_16_bit_types: bool) -> Option<Scalar> {
    let narrow = |narrow, wide| if has_16_bit_types { narrow } else { wide };
    Some(match name {
        "bool" => Scalar::Bool,
        "int" | "int32_t" => Scalar::Int,
        "uint" | "dword" | "uint32_t" | "int8_t4_packed" | "uint8_t4_packed" => Scalar::Uint,
        "float" | "float32_t" => Scalar::Float,
        "double" | "float64_t" => Scalar::Double,
        "int64_t" => Scalar::Int64,
        "uint64_t" => Scalar::Uint64,
        "half" => narrow(Scalar::Float16, Scalar::Half),
        "min16float" => narrow(Scalar::Float16, Scalar::Min16Float),
        "min10float" => narrow(Scalar::Float16, Scalar::Min10Float),
        "min16int" => narrow(Scalar::Int16, Scalar::Min16Int),
        "min12int" => narrow(Scalar::Int16, Scalar::Min12Int),
        "min16uint" => narrow(Scalar::Uint16, Scalar::Min16Uint),
        "float16_t" if has_16_bit_types => Scalar::Float16,
        "int16_t" if has_16_bit_types => Scalar::Int16,
        "uint16_t" if has_16_bit_types => Scalar::Uint16,
        _ => return None,
    })
}

/// Whether `name` is a type unless the program declares it to be something else.
pub fn is_built_in(name: &str) -> bool {
    matches!(name, "void" | "auto" | "string" | "vector" | "matrix")
        || numeric(name, true).is_some()
        || object::is_named(name)
}

/// Whether that type takes arguments.
pub fn is_built_in_template(name: &str) -> bool {
    numeric(name, true).is_none()
        && (matches!(name, "vector" | "matrix") || object::is_template(name))
}
