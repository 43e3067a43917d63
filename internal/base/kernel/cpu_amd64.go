//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

const instructionSet = "avx2"

var vectorised = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

// asmInt is a count or a stride, as the assembly takes it.
type asmInt = int

// shuffleIndex gives the word with which VPERMD picks a lane.
func shuffleIndex(lane uint32) uint32 { return lane }
