//go:build !purego

package shade

import "golang.org/x/sys/cpu"

var vectorised = cpu.X86.HasAVX2
