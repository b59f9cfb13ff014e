//! What all generated IR has in common: the module's header, the entry point and its two buffers.
//!
//! Each lane reads its element of binding 0, a vector of words, and ends by writing a hash of all
//! that it computed to its word of binding 1.

/// The words of one lane's input.
pub const INPUT_WORDS: usize = 4;

/// The conventions of one version of clang.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Vectors are padded and aligned to a power of two, and structs are packed.
    Clang22,
    /// Vectors are laid out like arrays.
    Clang23,
}

impl Dialect {
    pub const BOTH: [Self; 2] = [Self::Clang22, Self::Clang23];

    pub fn header(self) -> String {
        let layout = match self {
            Self::Clang22 => {
                "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
            }
            Self::Clang23 => "e-ve-i64:64",
        };
        format!(
            "target datalayout = \"{layout}-n8:16:32:64-G10\"\n\
             target triple = \"spirv1.6-unknown-vulkan1.3-compute\"\n\n\
             @name = private constant [2 x i8] c\"b\\00\"\n"
        )
    }
}

/// The attributes of an entry point.
pub fn entry_attributes(lanes: usize) -> String {
    format!("\"hlsl.numthreads\"=\"{lanes},1,1\" \"hlsl.shader\"=\"compute\"")
}

/// Defines `%lane`.
pub const LANE: &str = "  %lane = call i32 @llvm.spv.thread.id(i32 0)\n";

/// Lines that define `%name`, a pointer to one element of a buffer.
pub fn element_pointer(name: &str, binding: usize, element: &str, index: &str) -> String {
    let writable = u8::from(binding != 0);
    let handle = format!("target(\"spirv.VulkanBuffer\", [0 x {element}], 12, {writable})");
    format!(
        "  {name}.handle = call {handle} @llvm.spv.resource.handlefrombinding\
         (i32 0, i32 {binding}, i32 1, i32 0, ptr @name)\n  \
         {name} = call ptr addrspace(11) @llvm.spv.resource.getpointer\
         ({handle} {name}.handle, i32 {index})\n"
    )
}

/// Lines that define `%in0` and its like from the pointer `%input`.
pub fn read_input() -> String {
    let word = |index| format!("  %in{index} = extractelement <4 x i32> %inputs, i32 {index}\n");
    let words: String = (0..INPUT_WORDS).map(word).collect();
    format!("  %inputs = load <4 x i32>, ptr addrspace(11) %input, align 4\n{words}")
}

/// Lines that define `%lane`, `%input` and `%output`.
pub fn locate_buffers() -> String {
    let input = element_pointer("%input", 0, "<4 x i32>", "%lane");
    format!("{LANE}{input}{}", element_pointer("%output", 1, "i32", "%lane"))
}

/// The lines that end an entry point.
pub fn write_output(hash: &str) -> String {
    format!("  store i32 {hash}, ptr addrspace(11) %output, align 4\n  ret void\n")
}

/// What a hash is multiplied by before a word is added to it.
pub const HASH_FACTOR: u32 = 16_777_619;
