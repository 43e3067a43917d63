package lanes

// Pairs is a column of kernel.Pair. It parts a row's even and odd values, or interleaves two rows.
type Pairs Floats

// Pairs declares a column.
func (k *Kernel) Pairs(name string) Pairs { return Pairs{k, k.declare(name, "Pair", column)} }

// Get reads the particle's pair.
func (c Pairs) Get() (first, second F) {
	var halves [2]value
	for half := range halves {
		halves[half] = c.k.add(&node{twin: c.a.name + "[i]", vector: load, argument: c.a, immediate: half * vectorBytes})
	}
	// The twin finds the whole pair in either half.
	return F{halves[0].op("%[1]s[0]", "VSHUFPS", 0x88, halves[1]).swapMiddle()},
		F{halves[0].op("%[2]s[1]", "VSHUFPS", 0xdd, halves[1]).swapMiddle()}
}

// Set writes the particle's pair.
func (c Pairs) Set(first, second F) {
	a, b := first.swapMiddle(), second.swapMiddle()
	for half, unpack := range []string{"VUNPCKLPS", "VUNPCKHPS"} {
		both := a.op("Pair{%s, %s}", unpack, -1, b)
		write := &node{inputs: []*node{both.n}, vector: store, argument: c.a, immediate: half * vectorBytes}
		if half == 0 {
			write.twin = c.a.name + "[i] = %s"
		}
		c.k.add(write)
	}
}

// swapMiddle swaps lanes 2 and 3 with 4 and 5, since shuffles keep within each half of a register.
func (v value) swapMiddle() value { return v.op("%s", "VPERMPD", 0xd8) }
