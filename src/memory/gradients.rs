//! Makes a sample safe to move under a branch.
//!
//! A sample with an implicit level of detail takes derivatives of its coordinate, which are
//! undefined unless the whole quad runs it. So the derivatives are taken where the input has the
//! sample, and passed to it as gradients:
//!
//! ```text
//! sample(t, s, uv, Bias b)
//!
//! sample(t, s, uv, Grad ddx(uv) * 2^b, ddy(uv) * 2^b)
//! ```
//!
//! Vulkan defines the implicit level by these derivatives. The level is the base-2 logarithm of
//! their size, so scaling them adds the bias. Sampling every candidate outside the branch would be
//! slower, and would use descriptors that the host need not have bound.

use spirv::ImageOperands;

use crate::ir::{Binary, Builder, Cast, Derivative, ImageOp, InstData, Math, Op, Type, TypeKind};

/// Gives `data` explicit gradients if it is a sample with an implicit level of detail.
pub(super) fn make_explicit(builder: &mut Builder, data: &mut InstData) {
    let Op::Image(op, operands) = data.op else { return };
    // Bias and Grad are each the first operand of a sample that has them.
    let first_operand = match op {
        _ if operands.intersects(ImageOperands::LOD | ImageOperands::GRAD) => return,
        ImageOp::Sample => 3,
        ImageOp::SampleCompare => 4,
        _ => return,
    };
    let TypeKind::Image(image) = builder.types().kind(builder.ty(data.args[0])) else { return };
    let lanes = builder.types().lanes(builder.ty(data.args[2]));
    let axes = (lanes - u32::from(image.arrayed)).max(1);
    let ty = builder.pool.types.vector(Type::F32, axes);
    let position = builder.slice(data.args[2], 0, axes);
    let position = builder.cast(Cast::FloatResize, position, ty);
    let mut gradients = [Derivative::X, Derivative::Y]
        .map(|direction| builder.emit(Op::Derivative(direction), ty, &[position]));
    if operands.contains(ImageOperands::BIAS) {
        let bias = builder.cast(Cast::FloatResize, data.args.remove(first_operand), Type::F32);
        let scale = builder.math(Math::Exp2, &[bias]);
        let scale = builder.splat(scale, axes);
        gradients = gradients.map(|gradient| builder.binary(Binary::FMul, gradient, scale));
    }
    data.args.insert_from_slice(first_operand, &gradients);
    data.op = Op::Image(op, operands.difference(ImageOperands::BIAS) | ImageOperands::GRAD);
}
