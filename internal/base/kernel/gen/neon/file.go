package neon

import (
	"fmt"
	"slices"
	"strings"
)

// A File is functions, and the table of constants that they share.
type File struct {
	text      strings.Builder
	constants [][4]uint32
}

// constant gives the place of four words in the table.
func (f *File) constant(words [4]uint32) Address {
	if !slices.Contains(f.constants, words) {
		f.constants = append(f.constants, words)
	}
	return Address{constantsBase, VectorBytes * slices.Index(f.constants, words)}
}

// String gives the assembly.
func (f *File) String() string {
	var text strings.Builder
	text.WriteString("#include \"textflag.h\"\n\n")
	for i, words := range f.constants {
		for half := range 2 {
			fmt.Fprintf(&text, "DATA constants<>+%d(SB)/8, $0x%08x%08x\n", VectorBytes*i+8*half, words[2*half+1], words[2*half])
		}
	}
	fmt.Fprintf(&text, "GLOBL constants<>(SB), RODATA|NOPTR, $%d\n", VectorBytes*len(f.constants))
	return text.String() + f.text.String()
}

func (f *File) write(lines ...string) {
	for line := range strings.Lines(strings.Join(lines, "\n") + "\n") {
		if !strings.HasSuffix(line, ":\n") {
			f.text.WriteByte('\t')
		}
		f.text.WriteString(line)
	}
}
