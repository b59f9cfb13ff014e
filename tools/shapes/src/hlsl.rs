//! Shapes in HLSL, which stress the front end.

/// A shader with these declarations, whose `body` turns `x` into its result with the help of `y`.
fn shader(declarations: &str, body: &str) -> String {
    format!(
        "RWStructuredBuffer<uint> data;
{declarations}
[numthreads(64, 1, 1)] void main(uint id : SV_DispatchThreadID) {{
  uint x = data[id], y = data[id + 64];
{body}
  data[id] = x;
}}
"
    )
}

/// A line for each number below `size`.
fn lines(size: u32, line: impl Fn(u32) -> String) -> String {
    (0..size).map(|i| line(i) + "\n").collect()
}

/// How many times a shape is repeated whose size a limit keeps small, so that it outweighs start-up.
const COPIES: u32 = 20;

pub fn uncalled(size: u32) -> String {
    let function = |i| {
        format!(
            "float3 shade{i}(float3 normal, float4x4 transform, inout uint seed) {{
  float3 turned = normalize(mul(transform, float4(normal, 0)).xyz);
  for (uint k = 0; k < 4; k++) seed = seed * {i} + (seed >> k);
  return seed & 1 ? lerp(turned, normal.zyx, 0.25) : saturate(turned * {i}.5);
}}"
        )
    };
    shader(&lines(size, function), "x += y;")
}

pub fn helpers(size: u32) -> String {
    let function =
        |i| format!("void step{i}(inout uint x, uint y) {{ if (x > {i}) x = x * 31 + y; }}");
    shader(&lines(size, function), &lines(size, |i| format!("step{i}(x, y);")))
}

pub fn overloads(size: u32) -> String {
    let overload = |i| {
        format!(
            "struct S{i} {{ uint v; }}; uint mix(uint x, S{i} s) {{ return x * 31 + s.v + {i}; }}"
        )
    };
    shader(&lines(size, overload), &lines(size, |i| format!("x = mix(x, (S{i})y);")))
}

pub fn instances(size: u32) -> String {
    let templates = "template <uint N> struct Key { static const uint value = N; };
template <uint N> uint mix(uint x) { return x * 31 + Key<N>::value; }\n";
    let special =
        |i| format!("template <> struct Key<{}> {{ static const uint value = {i}; }};", 2 * i);
    let declarations = templates.to_owned() + &lines(size / 2, special);
    shader(&declarations, &lines(size, |i| format!("x = mix<{i}>(x) ^ y;")))
}

pub fn template_depth(size: u32) -> String {
    let templates = "template <uint N, uint K> struct Sum {
  static uint of(uint x) { return Sum<N - 1, K>::of(x * 31 + K) ^ value; }
  static const uint value = Sum<N - 1, K>::value + N;
};
template <uint K> struct Sum<0, K> {
  static uint of(uint x) { return x; }
  static const uint value = K;
};";
    shader(templates, &lines(COPIES, |k| format!("x = Sum<{size}, {k}>::of(x) + y;")))
}

pub fn macro_chain(size: u32) -> String {
    let link = |i| format!("#define STEP{}(v) STEP{i}(v) v = v * 31 + (y ^ {i});", i + 1);
    shader(&format!("#define STEP0(v)\n{}", lines(size, link)), &format!("STEP{size}(x)"))
}

pub fn conditionals(size: u32) -> String {
    let option = |i| {
        format!(
            "#define OPTION{i} {i}
#if defined(OPTION{i}) && OPTION{i} % 16 == 0
x = x * OPTION{i} + y;
#elif OPTION{i} < 0
#error \"unreachable\"
#endif"
        )
    };
    shader("", &lines(size, option))
}

pub fn initializers(size: u32) -> String {
    let rows = lines(size, |i| format!("{{ float3({i}, 0.5, -{i}.25), {i} }},"));
    let table =
        format!("struct Row {{ float3 v; uint n; }};\nstatic const Row table[] = {{\n{rows}}};");
    let values = lines(size, |i| format!("y + {i},"));
    let body = format!(
        "uint values[] = {{\n{values}}};
x = values[x % {size}] + table[y % {size}].n + asuint(table[x % {size}].v.z);"
    );
    shader(&table, &body)
}

pub fn unrolled(size: u32) -> String {
    let body = format!(
        "uint kept[{size}];
[unroll] for (uint i = 0; i < {size}; i++) {{
  kept[i] = x;
  [unroll] for (uint k = 1; k < 3; k++) if (x & k) x = x * 31 + (y >> k);
}}
[unroll] for (uint j = 0; j < {size}; j++) x = x * 3 ^ kept[{size} - 1 - j];"
    );
    shader("", &body)
}

pub fn locals(size: u32) -> String {
    let local = |i| format!("uint v{i} = x; if (x > {i}) v{i} += y; x = x * 31 + v{i};");
    shader("", &(lines(size, local) + &lines(size, |i| format!("x = x * 3 ^ v{i};"))))
}

pub fn expression(size: u32) -> String {
    shader("", &format!("x = y\n{};", lines(size, |i| format!("+ (x ^ {i}) * y"))))
}

pub fn else_ifs(size: u32) -> String {
    shader(
        "",
        &(lines(size, |i| format!("if (y == {i}) {{ data[{i}] = x; return; }} else")) + "x++;"),
    )
}

pub fn nested_ifs(size: u32) -> String {
    let open = lines(size, |i| format!("if (x > {i}) {{ x = x * 31 + data[{i}];"));
    shader("", &lines(COPIES / 4, |_| open.clone() + &"}".repeat(size as usize)))
}

pub fn enumerators(size: u32) -> String {
    let cases = lines(size, |i| format!("case Kind{i}: x = x * 31 + {i}; break;"));
    let kinds = lines(size, |i| format!("Kind{i},"));
    shader(&format!("enum Kind {{\n{kinds}}};"), &format!("switch ((Kind)y) {{\n{cases}}}"))
}

pub fn members(size: u32) -> String {
    let members = lines(size, |i| format!("uint f{i}; uint get{i}() {{ return f{i}; }}"));
    let declarations = format!("struct Wide {{\n{members}}};\nStructuredBuffer<Wide> wide;");
    shader(&declarations, &lines(size, |i| format!("x = x * 31 + wide[y].f{i};")))
}

pub fn uniforms(size: u32) -> String {
    let constants = format!("cbuffer Constants {{\n{}}}\n", lines(size, |i| format!("uint c{i};")));
    let declarations = constants + &lines(size, |i| format!("uint loose{i};"));
    shader(&declarations, &lines(size, |i| format!("x = x * c{i} + loose{i};")))
}

pub fn registers(size: u32) -> String {
    let pair = |i| format!("Buffer<uint> bound{i} : register(t{}); Buffer<uint> free{i};", 2 * i);
    shader(&lines(size, pair), &lines(size, |i| format!("x = bound{i}[x] + free{i}[y];")))
}

pub fn statics(size: u32) -> String {
    let link = |i| format!("namespace n{} {{ static uint v = n{i}::v * 31 + data[{i}]; }}", i + 1);
    let declarations = format!("namespace n0 {{ static uint v = 1; }}\n{}", lines(size, link));
    shader(&declarations, &format!("x = x * y + n{size}::v;"))
}

pub fn precise(size: u32) -> String {
    let step = |i| format!("float p{} = p{i} * 0.5 + asfloat(y + {i});", i + 1);
    let steps = lines(size, step);
    shader("", &format!("float p0 = x;\n{steps}precise float last = p{size};\nx = asuint(last);"))
}
