//! From the bytes of a file to an LLVM module, or to a message that says why they are not one.

use std::borrow::Cow;

use encoding_rs::Encoding;
use inkwell::context::Context;
use inkwell::module::Module as LlvmModule;

use super::{dialect, llvm, prescan};
use crate::diagnostic::{Code, Site, Source};
use crate::error::{Error, Result};
use crate::limits::MAX_INPUT_BYTES;
use crate::options::Options;

/// The major version of the LLVM that is linked.
const LLVM_VERSION: u32 = if cfg!(feature = "llvm23") { 23 } else { 22 };

/// A module that LLVM has parsed.
pub(crate) struct Parsed<'context> {
    pub module: LlvmModule<'context>,
    /// The input's data layout string, where LLVM could not be given it.
    pub data_layout: Option<String>,
}

pub(crate) fn parse<'c>(context: &'c Context, ir: &[u8], options: &Options) -> Result<Parsed<'c>> {
    if ir.len() > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES >> 20;
        return Err(Error::limit(format!("the input exceeds the limit of {limit} MiB")));
    }
    match ir {
        _ if is_bitcode(ir) => return bitcode(context, ir),
        [0x03, 0x02, 0x23, 0x07, ..] | [0x07, 0x23, 0x02, 0x03, ..] => {
            return Err(wrong_format(
                "this is SPIR-V, not LLVM IR; to optimise it, use `llspv opt`",
            ));
        }
        [b'D', b'X', b'B', b'C', ..] => {
            return Err(wrong_format(
                "this is a DXIL or DXBC container, not LLVM IR for Vulkan; compile the HLSL source",
            ));
        }
        _ => {}
    }
    Text { bytes: &decode(ir), name: &options.input_name }.parse(context)
}

/// The text that `ir` holds. Without a byte order mark the bytes stay as they are, since LLVM's
/// strings may hold any.
pub(super) fn decode(ir: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(ir).map(|(encoding, _)| encoding.decode_with_bom_removal(ir).0) {
        Some(Cow::Borrowed(text)) => text.as_bytes().into(),
        Some(Cow::Owned(text)) => text.into_bytes().into(),
        None => ir.into(),
    }
}

fn wrong_format(message: &str) -> Error {
    Error::invalid(message).with_code(Code::WrongFormat)
}

/// Whether `ir` begins like bitcode, bare or wrapped.
pub fn is_bitcode(ir: &[u8]) -> bool {
    matches!(ir, [b'B', b'C', 0xC0, 0xDE, ..] | [0xDE, 0xC0, 0x17, 0x0B, ..])
}

fn bitcode<'c>(context: &'c Context, ir: &[u8]) -> Result<Parsed<'c>> {
    let module = llvm::parse(context, &[ir]).map_err(|message| {
        let cause = message.split_once("error: ").map_or(&*message, |(_, cause)| cause).trim();
        match producer_version(ir).filter(|&version| version > LLVM_VERSION) {
            Some(version) => Error::unsupported(format!(
                "this bitcode is from LLVM {version}, which is newer than the LLVM {LLVM_VERSION} \
                 that llspv was built with; give the IR as text instead"
            ))
            .with_code(Code::NewerBitcode),
            None => Error::invalid(format!("the bitcode is truncated or corrupt: {cause}"))
                .with_code(Code::CorruptBitcode),
        }
    })?;
    Ok(Parsed { module, data_layout: None })
}

/// The major version of the LLVM that wrote some bitcode.
///
/// The first block holds a string such as `LLVM23.1.0`, as characters of six bits, or of seven
/// where it needs more than letters, digits and dots. They may begin at any bit.
fn producer_version(bitcode: &[u8]) -> Option<u32> {
    const SIX_BIT: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
    const BITS_SEARCHED: usize = 512;
    let read = |start: usize, width: usize| -> Option<String> {
        let characters = (0..6).map(|index| {
            let at = start + index * width;
            let window = u16::from_le_bytes(*bitcode.get(at / 8..)?.first_chunk()?);
            let code = usize::from(window >> (at % 8)) % (1 << width);
            Some(char::from(if width == 6 { SIX_BIT[code] } else { code as u8 }))
        });
        characters.collect()
    };
    let places = (0..BITS_SEARCHED).flat_map(|start| [(start, 6), (start, 7)]);
    places
        .into_iter()
        .find_map(|(start, width)| read(start, width)?.strip_prefix("LLVM")?.parse().ok())
}

struct Text<'a> {
    bytes: &'a [u8],
    name: &'a str,
}

impl Text<'_> {
    fn parse<'c>(&self, context: &'c Context) -> Result<Parsed<'c>> {
        if self.bytes.trim_ascii().is_empty() {
            return Err(wrong_format("the input is empty"));
        }
        if let Some((offset, error)) = prescan::find_hazard(self.bytes) {
            return Err(self.blame(offset, error));
        }
        if let Some(parsed) = self.parse_as_written(context) {
            return Ok(parsed);
        }
        let dialect::Respelled { text, data_layout } = dialect::respell(self.bytes);
        let module = llvm::parse(context, &[&text])
            .map_err(|message| Text { bytes: &text, ..*self }.explain(&message))?;
        Ok(Parsed { module, data_layout })
    }

    /// Saves the pass that respells the text, unless the data layout shows that LLVM 23 printed it.
    /// To let LLVM find that out costs a pass too, for the line number in its message.
    fn parse_as_written<'c>(&self, context: &'c Context) -> Option<Parsed<'c>> {
        let head = &self.bytes[..self.bytes.len().min(1024)];
        let new_layout = memchr::memmem::find(head, b"target datalayout = \"e-ve-");
        let first_line_len = match new_layout.filter(|_| LLVM_VERSION < 23) {
            None => 0,
            // LLVM's printer starts with a comment, so a front end wrote this itself.
            Some(0) => memchr::memchr(b'\n', head)?,
            Some(_) => return None,
        };
        let (line, rest) = self.bytes.split_at(first_line_len);
        let dialect::Respelled { text, data_layout } = dialect::respell(line);
        Some(Parsed { module: llvm::parse(context, &[&text, rest]).ok()?, data_layout })
    }

    /// Turns LLVM's `name:line:column: error: cause` into our error.
    fn explain(&self, message: &str) -> Error {
        let headline = message.lines().next().unwrap_or_default();
        let (place, cause) = headline.split_once(": error: ").unwrap_or(("", headline));
        let syntax = |message: &str| Error::invalid(message).with_code(Code::Syntax);
        let mut numbers = place.rsplit(':').map(|number| number.parse().ok());
        let place = numbers.next().flatten().zip(numbers.next().flatten());
        let Some(offset) = place.and_then(|(column, line)| self.source().offset(line, column))
        else {
            return syntax(cause);
        };
        let is_last_line = !self.bytes[offset..].trim_ascii_end().contains(&b'\n');
        let error = if self.bytes.contains(&0) {
            wrong_format(
                "this is neither LLVM bitcode nor text in UTF-8, or in UTF-16 with a byte order mark",
            )
        } else if offset == self.bytes.len() || is_last_line && !self.bytes.ends_with(b"\n") {
            syntax(&format!("{cause}; the input ends here, and may be truncated"))
        } else {
            syntax(cause)
        };
        self.blame(offset, error)
    }

    fn source(&self) -> Source<'_> {
        Source::new(self.name, self.bytes)
    }

    /// Gives `error` the span of the word at `offset`, or of the one byte there.
    fn blame(&self, offset: usize, error: Error) -> Error {
        let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"%@!#$_.-".contains(byte);
        let len = self.bytes[offset..].iter().take_while(is_in_word).count().max(1);
        let span = self.source().span(offset..self.bytes.len().min(offset + len));
        error.with_site(Site { span: Some(span), ..Site::default() })
    }
}
