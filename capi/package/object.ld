/* For the one object of the static library. Its dead code is gone, so it needs no section for each
   function, and the bitcode in Rust's standard library would only confuse the host's tools. */
SECTIONS {
  .text 0 : { *(.text .text.*) }
  .rodata 0 : { *(.rodata .rodata.*) }
  /* Nothing refers to the unwind tables, but no panic is caught without them. */
  .eh_frame 0 : { KEEP(*(.eh_frame)) }
  .gcc_except_table 0 : { *(.gcc_except_table .gcc_except_table.*) }
  .data.rel.ro 0 : { *(.data.rel.ro .data.rel.ro.*) }
  /DISCARD/ : { *(.llvmbc .llvmcmd .llvm_addrsig) }
}
