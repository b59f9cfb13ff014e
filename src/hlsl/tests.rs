use fastrand::Rng;

use super::*;

const PIECES: &str = "( ) [ ] { } [[ ]] < > >> , ; : :: . = ? # 1 1. \"a\" a main float4 float2x2 \
    struct class cbuffer typedef using namespace template enum operator const static in out inout \
    register t0 space1 packoffset vk::binding vk::location vk::builtin vk::image_format vk::offset \
    vk::push_constant SV_Position SV_GroupID Texture2D RWStructuredBuffer ConstantBuffer sampler \
    sample mips linear precise matrix row_major discard InterlockedAdd GetDimensions x shader \
    += *= uint2 vector";

const SHADER: &str = "struct S { [[ vk::location ( 1 ) ]] linear float4 p : SV_Position ; } ; \
    [[ vk::push_constant ]] ConstantBuffer < S > c ; cbuffer B { row_major float2x2 m , n ; } \
    [[ vk::image_format ( \"r8\" ) ]] RWTexture2D < float > t ; RWStructuredBuffer < uint2 > b ; \
    [ earlydepthstencil ] float4 main ( S s , out float d : SV_Depth ) : SV_Target { \
    InterlockedAdd ( b [ 0 ] . x , 1 ) ; b . GetDimensions ( x , x ) ; t . mips [ 0 ] [ 0 ] ; \
    b [ 0 ] *= x ; }";

/// Whatever the source, it is clang's to judge: nothing before it may panic or hang.
#[test]
fn damaged_source_is_read_without_a_panic() {
    let pieces: Vec<_> = PIECES.split(' ').collect();
    let mut edited = 0;
    for seed in 0..5000 {
        let mut random = Rng::with_seed(seed);
        let mut words: Vec<_> = SHADER.split(' ').collect();
        for _ in 0..random.usize(1..8) {
            let start = random.usize(..=words.len());
            let length = if random.u8(..16) == 0 { words.len() } else { random.usize(..3) };
            let new: Vec<_> =
                (0..random.usize(..4)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            words.splice(start..(start + length).min(words.len()), new);
        }
        let (arena, source) = (Bump::new(), words.join(" "));
        let tokens = token::lex(&source, "shader");
        let (outline, mut edits) = (Outline::new(&tokens), Edits::new(&arena, &tokens));
        let settings = Settings {
            profile: "ps_6_0".parse().unwrap(),
            entry_point: "main".to_owned(),
            ..Settings::default()
        };
        let rewritten = rewrite(&outline, &settings, &mut Bindings::default(), &mut edits);
        edited += usize::from(rewritten.is_ok() && edits.is_changed());
    }
    assert!(edited > 4000, "only {edited} sources were rewritten");
}
