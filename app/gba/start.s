    .section .header, "ax"
    .arm
    .global start
start:
    b boot
    .space 188              @ The header, which an export fills in.

boot:
    ldr sp, =0x03007f00
    ldr r0, =fastImage
    ldr r1, =fastStart
    ldr r2, =fastEnd
1:  ldr r3, [r0], #4
    str r3, [r1], #4
    cmp r1, r2
    blo 1b
    ldr r0, =play
    bx r0
    .pool
