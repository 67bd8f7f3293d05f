ENTRY(start)

MEMORY {
    cartridge : ORIGIN = 0x08000000, LENGTH = 32M
    /* The rest of the 32 KiB is for the stack and the BIOS. */
    fast : ORIGIN = 0x03000000, LENGTH = 28K
}

SECTIONS {
    .header : { KEEP(*(.header)) } > cartridge

    .fast : ALIGN(4) {
        fastStart = .;
        *(.fast) *fast.o(.text*) *libgcc.a:*divsi3.o(.text*) *(.data* .bss*)
        . = ALIGN(4);
        fastEnd = .;
    } > fast AT > cartridge
    fastImage = LOADADDR(.fast);

    /* An export appends the levels here. */
    .text : {
        *(.text* .rodata* .glue_7* .v4_bx)
        . = ALIGN(4);
        gameData = .;
    } > cartridge

    /DISCARD/ : { *(.ARM.exidx*) }
}
