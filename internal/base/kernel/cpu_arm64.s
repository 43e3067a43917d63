//go:build !purego

// The NEON forms of the kernels that gen/main.go writes out for AVX2. Go's assembler lacks the
// instructions that are given as words, and a test holds each word to its comment.

#include "textflag.h"

// STREAM points an input with a stride of 0 at eight copies of its one number, on the stack.
#define STREAM(address, stride, slot) \
	CBNZ  stride, 4(PC)      \
	VLD1R (address), [V0.S4] \
	ADD   $slot, RSP, address \
	FSTPQ (F0, F0), (address)

// The bit of each of a group's eight marks, in 16-bit lanes.
DATA markBits<>+0(SB)/8, $0x0008000400020001
DATA markBits<>+8(SB)/8, $0x0080004000200010
GLOBL markBits<>(SB), RODATA|NOPTR, $16

TEXT ·reapGroups(SB), NOSPLIT, $48-60
	MOVD  dead+0(FP), R0
	MOVD  bornHigh+8(FP), R1
	MOVD  bornLow+16(FP), R2
	MOVD  lifetime+24(FP), R3
	MOVD  lifetimeStride+32(FP), R4
	MOVD  groups+40(FP), R5
	STREAM(R3, R4, 16)
	MOVWU nowHigh+48(FP), R6
	VDUP  R6, V16.S4
	MOVWU nowLow+52(FP), R6
	VDUP  R6, V17.S4
	MOVWU nearly+56(FP), R6
	VDUP  R6, V18.S4
	MOVD  $markBits<>(SB), R6
	FMOVQ (R6), F19

group:
	FLDPQ.P 32(R1), (F0, F1)
	FLDPQ.P 32(R2), (F2, F3)
	VLD1.P  (R3)(R4), [V4.S4, V5.S4]
	WORD    $0x4ea0d600 // fsub v0.4s, v16.4s, v0.4s
	WORD    $0x4ea1d601 // fsub v1.4s, v16.4s, v1.4s
	WORD    $0x4ea2d622 // fsub v2.4s, v17.4s, v2.4s
	WORD    $0x4ea3d623 // fsub v3.4s, v17.4s, v3.4s
	WORD    $0x4e22d400 // fadd v0.4s, v0.4s, v2.4s
	WORD    $0x4e23d421 // fadd v1.4s, v1.4s, v3.4s
	WORD    $0x6e32dc84 // fmul v4.4s, v4.4s, v18.4s
	WORD    $0x6e32dca5 // fmul v5.4s, v5.4s, v18.4s

	// The living are those whose limit is above their age, so a NaN dies.
	WORD    $0x6ea0e480 // fcmgt v0.4s, v4.4s, v0.4s
	WORD    $0x6ea1e4a1 // fcmgt v1.4s, v5.4s, v1.4s
	VUZP1   V1.H8, V0.H8, V0.H8
	WORD    $0x4e601e60 // bic v0.16b, v19.16b, v0.16b
	VADDV   V0.H8, V0
	VST1.P  V0.B[0], 1(R0)
	SUBS    $1, R5
	BNE     group
	RET

TEXT ·compactGroups(SB), NOSPLIT, $0-40
	MOVD values+0(FP), R0
	MOVD dead+8(FP), R1
	MOVD survivors+16(FP), R2
	MOVD groups+24(FP), R3
	MOVD R0, R4 // Where the next survivor goes.

group:
	MOVBU.P 1(R1), R5
	ADD     R5<<5, R2, R6
	FLDPQ.P 32(R0), (F0, F1)
	FLDPQ   (R6), (F2, F3)
	VTBL    V2.B16, [V0.B16, V1.B16], V2.B16
	VTBL    V3.B16, [V0.B16, V1.B16], V3.B16

	// All eight lanes are stored; the spare ones fall on values that were already read.
	FSTPQ (F2, F3), (R4)
	EOR   $0xff, R5
	FMOVD R5, F4
	VCNT  V4.B8, V4.B8
	FMOVD F4, R5
	ADD   R5<<2, R4
	SUBS  $1, R3
	BNE   group

	MOVD values+0(FP), R0
	SUB  R0, R4
	LSR  $2, R4
	MOVD R4, kept+32(FP)
	RET

TEXT ·compactGroupsToEnd(SB), NOSPLIT, $0-32
	MOVD lastGroup+0(FP), R0
	MOVD lastMarks+8(FP), R1
	MOVD survivors+16(FP), R2
	MOVD groups+24(FP), R3
	MOVD R0, R4 // Eight lanes before the survivors so far.

group:
	MOVBU.P -1(R1), R5
	FMOVD   R5, F4
	VCNT    V4.B8, V4.B8
	FMOVD   F4, R7

	// A row that is read early by one lane for each death ends with its survivors.
	ADD     R5<<5, R2, R6
	SUB     R7<<2, R6
	FLDPQ.P -32(R0), (F0, F1)
	FLDPQ   (R6), (F2, F3)
	VTBL    V2.B16, [V0.B16, V1.B16], V2.B16
	VTBL    V3.B16, [V0.B16, V1.B16], V3.B16

	// All eight lanes are stored; the spare ones fall on values that were already read.
	FSTPQ.P (F2, F3), -32(R4)
	ADD     R7<<2, R4
	SUBS    $1, R3
	BNE     group
	RET

TEXT ·moveGroups(SB), NOSPLIT, $80-72
	MOVD  position+0(FP), R0
	MOVD  previous+8(FP), R1
	MOVD  velocity+16(FP), R2
	MOVD  acceleration+24(FP), R3
	MOVD  accelerationStride+32(FP), R4
	MOVD  damping+40(FP), R5
	MOVD  dampingStride+48(FP), R6
	MOVD  groups+56(FP), R7
	STREAM(R3, R4, 16)
	STREAM(R5, R6, 48)
	MOVWU gravity+64(FP), R8
	VDUP  R8, V16.S4
	MOVWU dt+68(FP), R8
	VDUP  R8, V17.S4

group:
	VLD1.P  (R3)(R4), [V0.S4, V1.S4]
	FLDPQ   (R2), (F2, F3)
	VLD1.P  (R5)(R6), [V4.S4, V5.S4]
	FLDPQ   (R0), (F6, F7)
	WORD    $0x4e20d600 // fadd v0.4s, v16.4s, v0.4s
	WORD    $0x4e21d601 // fadd v1.4s, v16.4s, v1.4s
	WORD    $0x6e31dc00 // fmul v0.4s, v0.4s, v17.4s
	WORD    $0x6e31dc21 // fmul v1.4s, v1.4s, v17.4s
	WORD    $0x4e22d400 // fadd v0.4s, v0.4s, v2.4s
	WORD    $0x4e23d421 // fadd v1.4s, v1.4s, v3.4s
	WORD    $0x6e24dc00 // fmul v0.4s, v0.4s, v4.4s
	WORD    $0x6e25dc21 // fmul v1.4s, v1.4s, v5.4s
	FSTPQ.P (F0, F1), 32(R2)
	FSTPQ.P (F6, F7), 32(R1)
	WORD    $0x6e31dc00 // fmul v0.4s, v0.4s, v17.4s
	WORD    $0x6e31dc21 // fmul v1.4s, v1.4s, v17.4s
	WORD    $0x4e20d4c6 // fadd v6.4s, v6.4s, v0.4s
	WORD    $0x4e21d4e7 // fadd v7.4s, v7.4s, v1.4s
	FSTPQ.P (F6, F7), 32(R0)
	SUBS    $1, R7
	BNE     group
	RET

TEXT ·prefetchLines(SB), NOSPLIT, $0-16
	MOVD first+0(FP), R0
	MOVD lines+8(FP), R1

line:
	PRFM (R0), PLDL1KEEP
	ADD  $64, R0
	SUBS $1, R1
	BNE  line
	RET
