//! The attributes and annotations of declarations that clang does not know, or leaves out of its IR.
//!
//! Each is carried past clang, or else dropped with a warning if a host could tell.

use anyhow::Result;

use super::edits::Edits;
use super::outline::{Declaration, Form, Note, Outline};

/// The arguments of `vk::image_format`, in the order of SPIR-V's image formats.
const IMAGE_FORMATS: &str = "unknown rgba32f rgba16f r32f rgba8 rgba8snorm rg32f rg16f r11g11b10f \
    r16f rgba16 rgb10a2 rg16 rg8 r16 r8 rgba16snorm rg16snorm rg8snorm r16snorm r8snorm rgba32i \
    rgba16i rgba8i r32i rg32i rg16i rg8i r16i r8i rgba32ui rgba16ui rgba8ui r32ui rgb10a2ui rg32ui \
    rg16ui rg8ui r16ui r8ui r64ui r64i";

/// Takes the attributes that clang does not know out of the source.
pub fn remove(outline: &Outline, edits: &mut Edits) -> Result<()> {
    // Names after a comma share the attributes of the first.
    let mut firsts = outline.declarations.iter().filter(|it| it.comma.is_none());
    firsts.try_for_each(|declaration| remove_from(outline, declaration, edits))
}

fn remove_from(outline: &Outline, declaration: &Declaration, edits: &mut Edits) -> Result<()> {
    for attribute in &declaration.attributes {
        match outline.text(attribute.name) {
            "image_format" => image_format(outline, declaration, attribute, edits)?,
            "offset" => edits.warn(
                attribute.name,
                "clang drops vk::offset, so the member stays where the layout rules put it",
            ),
            "counter_binding" => edits.warn(
                attribute.name,
                "clang drops vk::counter_binding, so the counter takes the first free binding",
            ),
            // A texture and a sampler on one binding read a combined descriptor as they are.
            "combinedImageSampler" => {}
            name if name.eq_ignore_ascii_case("RootSignature") => {}
            _ => continue,
        }
        edits.delete(attribute.extent.clone());
    }
    Ok(())
}

/// Makes the format a further argument of the library's class.
fn image_format(
    outline: &Outline,
    declaration: &Declaration,
    attribute: &Note,
    edits: &mut Edits,
) -> Result<()> {
    let place = outline.tokens[attribute.name].place;
    let name = outline.text(attribute.arguments.start).trim_matches('"');
    let format = IMAGE_FORMATS.split(' ').position(|format| format.eq_ignore_ascii_case(name));
    let format = format.ok_or_else(|| place.error(format!("unknown image format '{name}'")))?;
    let is_class =
        |&at: &usize| outline.text(at).contains("Texture") || outline.text(at).ends_with("Buffer");
    let class = outline.outer(declaration.specifiers.clone()).find(is_class);
    let close = declaration.specifiers.end.saturating_sub(1);
    match (class, outline.text(close).strip_suffix('>')) {
        (Some(class), _) if !outline.text(class).starts_with("RW") => {}
        (Some(class), Some(inner)) => {
            let name = outline.text(class).replace("RWBuffer", "FormattedRWBuffer");
            edits.replace(class, &format!("llspv::{name}"));
            edits.replace(close, &format!("{inner}, {format}>"));
        }
        _ => return Err(place.error("vk::image_format needs a type like RWTexture2D<float4>")),
    }
    Ok(())
}

/// Metadata that names the constant buffers whose members are placed by hand. In clang 22's IR,
/// their padding looks like that which it adds by mistake.
pub fn packoffset_metadata(outline: &Outline) -> String {
    let has = |declaration: &Declaration, name| {
        outline.find_note(&declaration.annotations, name).is_some()
    };
    let is_placed = |&member: &usize| has(&outline.declarations[member], "packoffset");
    let externals = outline.declarations.iter().filter(|it| outline.is_external(it));
    let names = externals.filter_map(|declaration| match declaration.form {
        Form::Buffer => {
            declaration.children.iter().any(is_placed).then(|| outline.text(declaration.name))
        }
        _ => {
            let register = outline.find_note(&declaration.annotations, "register")?;
            outline.text(register.arguments.start).starts_with(['c', 'C']).then_some("$Globals")
        }
    });
    let names: Vec<_> = names.map(|name| format!("!\"{name}\"")).collect();
    // clang numbers its own nodes from 0.
    format!("!llspv.packoffset = !{{!{0}}}\n!{0} = !{{{1}}}\n", i32::MAX, names.join(", "))
}
