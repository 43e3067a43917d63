package neon

import (
	"fmt"
	"slices"
	"strings"
)

// VectorBytes is the size of a register.
const VectorBytes = 16

const (
	// Scratch is a general register that any instruction may overwrite.
	Scratch       = "R16"
	constantsBase = "R17"
)

// general are the registers to hand out. The system or Go reserves R18, and R27 to R30.
var general = strings.Fields("R0 R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 R14 R15 R19 R20 R21 R22 R23 R24 R25 R26")

// An Address is a general register and a number of bytes after it.
type Address struct {
	Base   string
	Offset int
}

func (a Address) String() string { return fmt.Sprintf("%d(%s)", a.Offset, a.Base) }

// Plus gives a later address.
func (a Address) Plus(bytes int) Address { return Address{a.Base, a.Offset + bytes} }

// suitsPair reports whether one instruction can reach two vectors there.
func (a Address) suitsPair() bool { return a.Offset%VectorBytes == 0 && a.Offset < 64*VectorBytes }

// A Vector is a value of four lanes, which is set once.
type Vector struct {
	// fixed is set if it is the same in every turn of the loop.
	fixed bool
}

type instruction struct {
	results, inputs []*Vector
	// text takes the results' registers, and then the inputs'. It is nil for a Select.
	text func(registers ...int) string
}

// A Function is one loop, with the instructions that come before it.
type Function struct {
	file *File
	name string
	// parameters are their places, such as "count+8(FP)".
	parameters     map[string]string
	parameterBytes int
	frame          frame
	generalUsed    int

	entry       []string
	setup, loop []instruction
	// results has what was worked out so far, so that nothing is worked out twice.
	results   map[operation]*Vector
	constants map[Address]*Vector
}

type operation struct {
	op     Op
	inputs [3]*Vector
}

// A frame counts the bytes of stack in use.
type frame int

// reserve gives room on the stack, above the word in which Go keeps the link register.
func (f *frame) reserve(bytes int) Address {
	*f += frame(bytes)
	return Address{"RSP", VectorBytes + int(*f) - bytes}
}

// Function begins one. Its parameters are as in Go, but each has its own type, of 32 or 64 bits.
func (f *File) Function(name, parameters string) *Function {
	fn := &Function{file: f, name: name, parameters: map[string]string{}, results: map[operation]*Vector{}, constants: map[Address]*Vector{}}
	for parameter := range strings.SplitSeq(parameters, ", ") {
		name, kind, _ := strings.Cut(parameter, " ")
		size := 8
		if kind == "float32" || kind == "uint32" {
			size = 4
		} else if kind != "int" && !strings.HasPrefix(kind, "*") {
			panic(fmt.Sprintf("neon: %s cannot take %q", fn.name, parameter))
		}
		offset := (fn.parameterBytes + size - 1) &^ (size - 1)
		fn.parameters[name] = fmt.Sprintf("%s+%d(FP)", name, offset)
		fn.parameterBytes = offset + size
	}
	return fn
}

// Parameter gives a parameter's place.
func (f *Function) Parameter(name string) string { return f.parameters[name] }

// Register gives a general register for the whole function.
func (f *Function) Register() string {
	if f.generalUsed == len(general) {
		panic("neon: " + f.name + " needs more general registers than there are")
	}
	f.generalUsed++
	return general[f.generalUsed-1]
}

// Word gives a general register that starts with a parameter's value.
func (f *Function) Word(parameter string) string {
	register := f.Register()
	f.OnEntry("MOVD " + f.Parameter(parameter) + ", " + register)
	return register
}

// Local gives room on the stack.
func (f *Function) Local(bytes int) Address { return f.frame.reserve(bytes) }

// OnEntry adds lines that run first of all, and may overwrite any vector register.
func (f *Function) OnEntry(lines ...string) { f.entry = append(f.entry, lines...) }

// Constant gives four words.
func (f *Function) Constant(words [4]uint32) *Vector {
	at := f.file.constant(words)
	if f.constants[at] == nil {
		f.constants[at] = &Vector{fixed: true}
	}
	return f.constants[at]
}

// All gives one word in every lane.
func (f *Function) All(word uint32) *Vector { return f.Constant([4]uint32{word, word, word, word}) }

// Apply gives an instruction's result.
func (f *Function) Apply(op Op, inputs ...*Vector) *Vector { return f.calculate(op, op.encode, inputs) }

// Select gives the bits of yes where those of mask are set, and elsewhere those of no.
func (f *Function) Select(mask, yes, no *Vector) *Vector {
	return f.calculate(bsl, nil, []*Vector{mask, yes, no})
}

func (f *Function) calculate(op Op, text func(...int) string, inputs []*Vector) *Vector {
	key := operation{op: op}
	copy(key.inputs[:], inputs)
	if f.results[key] == nil {
		fixed := !slices.ContainsFunc(inputs, func(v *Vector) bool { return !v.fixed })
		f.results[key] = f.define(fixed, text, inputs)
	}
	return f.results[key]
}

func (f *Function) define(fixed bool, text func(...int) string, inputs []*Vector) *Vector {
	result, list := &Vector{fixed}, &f.loop
	if fixed {
		list = &f.setup
	}
	*list = append(*list, instruction{[]*Vector{result}, inputs, text})
	return result
}

func template(format string) func(...int) string {
	return func(registers ...int) string { return fill(format, registers) }
}

// Read adds Go assembly to the loop, and gives its result. The format's first verb is the result's
// register and the rest are the inputs', which must be read before that is written.
func (f *Function) Read(format string, inputs ...*Vector) *Vector {
	return f.define(false, template(format), inputs)
}

// ReadOnce is Read for what does not change, and runs before the loop.
func (f *Function) ReadOnce(format string) *Vector { return f.define(true, template(format), nil) }

// Do is Read with no result.
func (f *Function) Do(format string, inputs ...*Vector) {
	f.loop = append(f.loop, instruction{nil, inputs, template(format)})
}

// Spread gives a word that does not change in every lane. Its place is in Go's syntax.
func (f *Function) Spread(place string) *Vector {
	return f.ReadOnce("MOVWU " + place + ", " + Scratch + "\nVDUP " + Scratch + ", V%d.S4")
}

// Load reads a vector.
func (f *Function) Load(from Address) *Vector { return f.Read("FMOVQ " + from.String() + ", F%d") }

// Store writes a vector.
func (f *Function) Store(v *Vector, to Address) { f.Do("FMOVQ F%d, "+to.String(), v) }

// LoadPair reads two vectors.
func (f *Function) LoadPair(from Address) [2]*Vector {
	if !from.suitsPair() {
		return [2]*Vector{f.Load(from), f.Load(from.Plus(VectorBytes))}
	}
	pair := [2]*Vector{new(Vector), new(Vector)}
	f.loop = append(f.loop, instruction{pair[:], nil, template("FLDPQ " + from.String() + ", (F%d, F%d)")})
	return pair
}

// StorePair writes two vectors.
func (f *Function) StorePair(pair [2]*Vector, to Address) {
	if !to.suitsPair() {
		f.Store(pair[0], to)
		f.Store(pair[1], to.Plus(VectorBytes))
		return
	}
	f.Do("FSTPQ (F%d, F%d), "+to.String(), pair[:]...)
}

// Finish adds the function to its file. The lines of start run just before the loop, which takes step
// from the register left each turn, and goes on while any remains.
func (f *Function) Finish(start []string, left string, step int) {
	setup, loop := f.allocate()
	size := int(loop.frame)
	if size > 0 {
		size += VectorBytes
	}
	fmt.Fprintf(&f.file.text, "\nTEXT ·%s(SB), $%d-%d\n", f.name, size, f.parameterBytes)
	if len(f.constants) > 0 {
		f.file.write("MOVD $constants<>(SB), " + constantsBase)
	}
	end := []string{fmt.Sprintf("SUBS $%d, %s", step, left), "BGT group", "RET"}
	f.file.write(slices.Concat(f.entry, setup.lines, start, []string{"group:"}, loop.lines, end)...)
}
