//! The functions that follow DXC's usual rule for operands.
//!
//! By that rule the operands are converted to one type: a scalar is repeated, a longer vector is
//! cut short, and the element is the widest among them, moved into the function's domain. So each
//! function is one template, and no call of it can be ambiguous. A function that the shader
//! declares itself wins over a template wherever it fits exactly.

/// Functions that differ in name only.
struct Family {
    /// `NAME`, or `NAME=WORD`. The word, or else the name, stands for `$` in the body.
    names: &'static str,
    /// One of the domains in `operands.hlsl`.
    domain: &'static str,
    /// The result and the parameters. `T` is the operands' type, and `E` its element. A parameter
    /// without a type is an operand. `bool#` and the like have `T`'s shape.
    signature: &'static str,
    body: &'static str,
}

const fn family(
    names: &'static str,
    domain: &'static str,
    signature: &'static str,
    body: &'static str,
) -> Family {
    Family { names, domain, signature, body }
}

/// A body may call only the functions above it. `R` is the result's type.
#[rustfmt::skip]
const FAMILIES: &[Family] = &[
    family("acos asin atan cos cosh sin sinh tan tanh exp exp2 log log2 log10 sqrt", "floats", "T(a)", "__builtin_elementwise_$(a)"),
    family("ceil floor trunc round=roundeven", "floats", "T(a)", "__builtin_elementwise_$(a)"),
    family("atan2 pow fmod", "floats", "T(a, b)", "__builtin_elementwise_$(a, b)"),
    family("degrees radians frac rsqrt", "floats", "T(a)", "__clang_hlsl_elementwise_$<R>(a)"),
    family("saturate", "reals", "T(a)", "__clang_hlsl_elementwise_$<R>(a)"),
    family("rcp", "reals", "T(a)", "(E)1 / a"),
    family("min max", "numbers", "T(a, b)", "__builtin_elementwise_$(a, b)"),
    family("abs", "numbers", "T(a)", "__magnitude(a)"),
    family("sign", "numbers", "int#(a)", "__clang_hlsl_elementwise_sign<R>(a)"),
    family("clamp", "numbers", "T(a, b, c)", "__clang_hlsl_elementwise_clamp<R>(a, b, c)"),
    // clang's own makes an unsigned overflow poison.
    family("mad", "numbers", "T(a, b, c)", "a * b + c"),
    family("fma", "reals", "T(a, b, c)", "__builtin_elementwise_fma(a, b, c)"),
    family("lerp", "floats", "T(a, b, c)", "__clang_hlsl_lerp<R>(a, b, c)"),
    family("step", "floats", "T(a, b)", "__clang_hlsl_step<R>(a, b)"),
    family("smoothstep", "floats", "T(a, b, c)", "__clang_spirv_smoothstep<R>(a, b, c)"),
    family("ldexp", "floats", "T(a, b)", "a * exp2(b)"),
    family("isinf isnan", "floats", "bool#(a)", "__clang_hlsl_elementwise_$<R>(a)"),
    family("isfinite", "floats", "bool#(a)", "isinf(a) == isnan(a)"),
    family("ddx ddy fwidth", "floats", "T(a)", "__clang_spirv_$<R>(a)"),
    family("ddx_coarse ddx_fine ddy_coarse ddy_fine", "floats", "T(a)", "__clang_hlsl_elementwise_$<R>(a)"),

    family("and or", "truths", "T(a, b)", "__clang_hlsl_$<R>(a, b)"),
    family("countbits", "integers", "uint#(a)", "__builtin_elementwise_popcount(a)"),
    family("firstbithigh firstbitlow", "integers", "uint#(a)", "__clang_hlsl_elementwise_$<R>(a)"),
    family("reversebits", "integers", "T(a)", "__builtin_elementwise_bitreverse(a)"),
    family("asfloat", "words", "float#(a)", "__builtin_bit_cast(R, a)"),
    family("asint", "words", "int#(a)", "__builtin_bit_cast(R, a)"),
    family("asuint", "words", "uint#(a)", "__builtin_bit_cast(R, a)"),
    family("asfloat16", "halves", "half#(a)", "__builtin_bit_cast(R, a)"),
    family("asint16", "halves", "min16int#(a)", "__builtin_bit_cast(R, a)"),
    family("asuint16", "halves", "min16uint#(a)", "__builtin_bit_cast(R, a)"),
    family("asdouble", "unsigneds", "double#(a, b)", "__clang_hlsl_asdouble<R>(a, b)"),
    family("f16tof32", "unsigneds", "float#(a)", "__clang_hlsl_elementwise_f16tof32<R>(a)"),
    family("f32tof16", "singles", "uint#(a)", "__pack_halves(a)"),

    family("all any", "elements", "bool(a)", "__clang_hlsl_$<R>(__flatten(a))"),
    family("dot", "numbers", "E(a, b)", "__dot(a, b)"),
    family("length", "floats", "E(a)", "__length(a)"),
    family("distance", "floats", "E(a, b)", "__length(a - b)"),
    family("normalize", "floats", "T(a)", "__clang_hlsl_normalize<R>(a)"),
    family("reflect", "floats", "T(a, b)", "__reflect(a, b)"),
    family("refract", "floats", "T(a, b, float ratio)", "__clang_spirv_refract<R>(a, b, (E)ratio)"),
    family("faceforward", "floats", "T(a, b, c)", "dot(b, c) < 0 ? a : -a"),
    family("cross", "floats", "vector<E, 3>(a, b)", "__cross((vector<E, 3>)a, (vector<E, 3>)b)"),
    family("dst", "numbers", "T(a, b)", "T(1, a.y * b.y, a.z, b.w)"),
    family("lit", "floats", "vector<E, 4>(a, b, c)", "vector<E, 4>(1, max(a, 0), a < 0 || b < 0 ? 0 : pow(b, c), 1)"),
    family("AddUint64", "unsigneds", "T(a, b)", "__clang_hlsl_adduint64<R>(a, b)"),

    family("WaveActiveSum=sum WaveActiveMin=min WaveActiveMax=max", "numbers", "T(a)", "__clang_hlsl_wave_active_$<R>(a)"),
    family("WaveActiveProduct=product WavePrefixSum=prefix_sum WavePrefixProduct=prefix_product", "numbers", "T(a)", "__llspv_wave_$<R>(a)"),
    family("WaveActiveBitAnd=and WaveActiveBitOr=or WaveActiveBitXor=xor", "integers", "T(a)", "__llspv_wave_reduce_$<R>(a)"),
    family("WaveActiveAllEqual", "elements", "bool#(a)", "__llspv_wave_all_equal<R>(a)"),
    family("WaveReadLaneAt", "elements", "T(a, uint lane)", "__clang_hlsl_wave_read_lane_at<R>(a, lane)"),
    family("WaveReadLaneFirst", "elements", "T(a)", "__llspv_wave_read_first<R>(a)"),
    family("QuadReadAcrossX=x QuadReadAcrossY=y QuadReadAcrossDiagonal=diagonal", "elements", "T(a)", "__llspv_quad_read_across_$<R>(a)"),
    family("QuadReadLaneAt", "elements", "T(a, uint lane)", "__llspv_quad_read_lane<R>(a, lane)"),
];

/// One function of the table.
pub struct Function {
    pub name: &'static str,
    word: &'static str,
    family: &'static Family,
}

/// Every function, in the table's order.
pub fn all() -> impl DoubleEndedIterator<Item = Function> {
    FAMILIES.iter().flat_map(|family| {
        family.names.split(' ').map(move |entry| {
            let (name, word) = entry.split_once('=').unwrap_or((entry, entry));
            Function { name, word, family }
        })
    })
}

impl Function {
    /// The template, in HLSL. If the result has the operands' shape, matrices go element by element.
    pub fn definition(&self) -> String {
        let Self { name, word, family: family @ Family { domain, body, .. } } = *self;
        let types = family.list(str::to_uppercase, |_| None);
        let type_parameters = family.list(|it| format!("class {}", it.to_uppercase()), |_| None);
        let declared = family.list(|it| format!("{} {it}0", it.to_uppercase()), |it| Some(it));
        let converted = family.list(|it| format!("{it} = (T){it}0"), |_| None);
        let mut body = format!("T {converted};\n    return {};", body.replace('$', word));
        let (result, _) = family.result_and_parameters();
        let shaped = result.strip_suffix('#').map(|element| format!("__like<{element}, T>"));
        if shaped.is_some() || result == "T" {
            body = format!(
                "if constexpr (__shape<T>::rows != 0) {{\n    {}\n  }} else {{\n    {body}\n  }}",
                self.on_matrices()
            );
        }
        let result = shaped.as_deref().unwrap_or(result);
        format!(
            "template <{type_parameters}, class T = __common<__{domain}, {types}>, \
             class E = __element<T>, class R = __returned<{result} > >\n\
             R {name}({declared}) {{\n  {body}\n}}\n"
        )
    }

    /// A body that calls the function itself for each element.
    fn on_matrices(&self) -> String {
        let elements =
            self.family.list(|it| format!("__entry({it}0, i, j)"), |it| it.split(' ').nth(1));
        format!(
            "R m;\n    \
             [unroll] for (int i = 0; i != __shape<T>::rows; i++)\n      \
             [unroll] for (int j = 0; j != __shape<T>::lanes; j++)\n        \
             m[i][j] = {}({elements});\n    \
             return m;",
            self.name
        )
    }
}

impl Family {
    fn result_and_parameters(&self) -> (&'static str, &'static str) {
        self.signature.trim_end_matches(')').split_once('(').expect("a signature has parameters")
    }

    /// What `operand` makes of each operand and `other` of each typed parameter, between commas.
    fn list(&self, operand: fn(&str) -> String, other: fn(&str) -> Option<&str>) -> String {
        let item = |parameter: &str| match parameter.contains(' ') {
            true => other(parameter).map(str::to_owned),
            false => Some(operand(parameter)),
        };
        let (_, parameters) = self.result_and_parameters();
        parameters.split(", ").filter_map(item).collect::<Vec<_>>().join(", ")
    }
}
