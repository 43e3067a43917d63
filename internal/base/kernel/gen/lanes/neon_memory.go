package lanes

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/neon"
)

// elementBytes are the sizes of what columns and tables hold.
var elementBytes = map[string]int{"uint16": 2, "uint32": 4, "float32": 4, "Pair": 8}

// point gives an argument a register, which holds the address of the group in hand.
func (t *translator) point(a *argument) {
	address := t.Word(a.name)
	t.addresses[a] = address
	var stride string
	switch a.role {
	case table:
		return
	case column, span:
		stride = fmt.Sprint("$", 8*t.sizeOf(a))
	case marks:
		stride = "$1"
	case input:
		stride = t.stream(a.name, address)
	case structure:
		stride = t.enter(a, address)
	case records:
		stride = fmt.Sprint("$", 8*a.words*4)
	default:
		panic(t.lacks("an argument such as " + a.name))
	}
	t.moveOn = append(t.moveOn, "ADD "+stride+", "+address)
}

func (t *translator) sizeOf(a *argument) int {
	if elementBytes[a.element] == 0 {
		panic(t.lacks("a slice of " + a.element))
	}
	return elementBytes[a.element]
}

// mostStrides is how many inputs a kernel may have before their strides are left on the stack, to save registers.
const mostStrides = 6

func (k *Kernel) countOf(r role) (count int) {
	for _, a := range k.arguments {
		if a.role == r {
			count++
		}
	}
	return count
}

// stream does as [Stack.Stream] does, and gives the stride's register.
func (t *translator) stream(name, address string) (stride string) {
	if t.k.countOf(input) <= mostStrides {
		stride = t.Word(name + "Stride")
	} else {
		stride = neon.Scratch
		reload := "MOVD " + t.Parameter(name+"Stride") + ", " + stride
		t.OnEntry(reload)
		t.moveOn = append(t.moveOn, reload)
	}
	t.OnEntry(
		"CBNZ "+stride+", "+name+"Ready",
		"VLD1R ("+address+"), [V0.S4]",
		fmt.Sprintf("ADD $%d, RSP, %s", t.Local(vectorBytes).Offset, address),
		"FSTPQ (F0, F0), ("+address+")",
		name+"Ready:")
	return stride
}

// enter moves a Struct's address on to the kernel's from, once the values for all have been read.
func (t *translator) enter(a *argument, address string) (stride string) {
	from := "ZR"
	if t.k.ranged() {
		from = neon.Scratch
		t.start = append(t.start, "MOVD "+t.Parameter("from")+", "+from)
	}
	stride = fmt.Sprint("$", vectorBytes)
	if a.masked {
		mask := t.Register()
		t.start = append(t.start, "MOVD ("+address+"), "+mask, "AND "+mask+", "+from+", "+neon.Scratch, "AND "+stride+", "+mask)
		from, stride = neon.Scratch, mask
	}
	t.start = append(t.start, "ADD "+from+"<<2, "+address)
	return stride
}

// access translates a node that reads or writes an argument.
func (t *translator) access(n *node) group {
	at := neon.Address{Base: t.addresses[n.argument], Offset: n.immediate}
	var in group
	if len(n.inputs) > 0 {
		in = t.groups[n.inputs[len(n.inputs)-1]]
	}
	switch n.vector {
	case load:
		if n.argument.element == "uint16" {
			shorts := t.Load(at)
			return group{t.Apply(neon.UXTL, shorts), t.Apply(neon.UXTL2, shorts)}
		}
		return t.LoadPair(at)
	case store:
		if len(n.inputs) > 1 {
			t.storeRows(n.argument, t.groups[n.inputs[0]], in, at)
		} else {
			t.store(n.argument, in, at)
		}
		return group{}
	case scatter:
		t.scatter(n)
		return group{}
	case broadcast:
		return inBoth(t.Spread(at.String()))
	case lookUp:
		return t.lookUp(at, in)
	case gather:
		return eachHalf(func(half int) *neon.Vector {
			two := func(lane int) *neon.Vector {
				return t.Apply(neon.ZIP1, t.item(n.argument, in[half], lane, 4), t.item(n.argument, in[half], lane+1, 4))
			}
			return t.Apply(neon.ZIP1x64, two(0), two(2))
		})
	case fetch:
		lane := 2 * n.immediate
		return eachHalf(func(half int) *neon.Vector {
			return t.Apply(neon.ZIP1x64, t.item(n.argument, in[half], lane, 8), t.item(n.argument, in[half], lane+1, 8))
		})
	case fetchFour:
		return eachHalf(func(half int) *neon.Vector { return t.item(n.argument, in[half], n.immediate, 16) })
	}
	panic(t.lacks(n.vector))
}

func (t *translator) store(a *argument, v group, to neon.Address) {
	switch a.role {
	case marks:
		bits := t.Constant([4]uint32{1 | 2<<16, 4 | 8<<16, 16 | 32<<16, 64 | 128<<16})
		sum := t.Apply(neon.ADDV16, t.Apply(neon.AND, t.Apply(neon.UZP1x16, v[:]...), bits))
		t.Do("VST1 V%d.B[0], ("+to.Base+")", sum)
	default:
		t.StorePair(v, to)
	}
}

// storeRows does as emitStoreRows does.
func (t *translator) storeRows(a *argument, first, second group, to neon.Address) {
	for half := range first {
		t.StorePair(group{first[half], second[half]}, to.Plus(half*4*a.words*4))
	}
}

func (t *translator) scatter(n *node) {
	for half := range 2 {
		text := fmt.Sprintf("VMOV V%%d.S[%d], %s\nADD %[2]s<<2, %s, %[2]s", n.immediate, neon.Scratch, t.addresses[n.argument])
		inputs := []*neon.Vector{t.groups[n.inputs[0]][half]}
		for four, in := range n.inputs[1:] {
			text += fmt.Sprintf("\nFMOVQ F%%d, %d(%s)", 4*n.argument.fourAt(four), neon.Scratch)
			inputs = append(inputs, t.groups[in][half])
		}
		t.Do(text, inputs...)
	}
}

// item reads 4, 8 or 16 bytes of a table, at the index in one lane.
func (t *translator) item(table *argument, indexes *neon.Vector, lane, bytes int) *neon.Vector {
	size := t.sizeOf(table)
	scaled := neon.Scratch + map[int]string{2: "<<1", 4: "<<2", 8: "<<3"}[size]
	move := map[int]string{4: "FMOVS", 8: "FMOVD", 16: "FMOVQ"}[bytes]
	text := fmt.Sprintf("VMOV V%%[2]d.S[%d], %s\n", lane, neon.Scratch)
	// A load can scale its index only by its own size.
	if size == bytes {
		text += fmt.Sprintf("%s (%s)(%s)", move, t.addresses[table], scaled)
	} else {
		text += fmt.Sprintf("ADD %s, %s, %s\n%s (%[3]s)", scaled, t.addresses[table], neon.Scratch, move)
	}
	return t.Read(text+", F%[1]d", indexes)
}

// lookUp reads a table of sixteen words, at the highest four bits of each lane. It looks in each quarter
// of the table, where a byte's index that is out of range gives 0.
func (t *translator) lookUp(table neon.Address, high group) (found group) {
	for quarter := range 4 {
		words := t.ReadOnce("FMOVQ " + table.Plus(quarter*neon.VectorBytes).String() + ", F%d")
		for half := range found {
			bytes := t.Apply(neon.MUL, t.Apply(neon.USHR(28), high[half]), t.All(0x04040404))
			part := t.Apply(neon.TBL, words, t.Apply(neon.EOR, bytes, t.All(0x03020100|0x10101010*uint32(quarter))))
			if quarter > 0 {
				part = t.Apply(neon.ORR, found[half], part)
			}
			found[half] = part
		}
	}
	return found
}
