package lanes

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// The instructions of nodes that read a struct's fields, or keep to a span.
const (
	broadcast = "broadcast"
	lookUp    = "lookUp"
	inRange   = "inRange"
)

// A Struct is an argument with many fields, which takes one register for all of them. A path names a
// field as Go does, such as "Tint[2]". An array at the end of a path is a column, and a number is the same
// for all.
//
// A kernel whose first argument is a Struct takes from and to in place of a count. Its vector form may
// spoil the seven values after those in each of a Struct's columns, so they need that much spare room.
type Struct struct {
	k      *Kernel
	a      *argument
	layout reflect.Type
}

// StructOf declares a pointer to a T. If T begins with an int named Mask, its columns are read at the
// index and that mask. So with a mask of 0 their first eight values, which must be equal, serve for all.
func StructOf[T any](k *Kernel, name string) Struct {
	layout := reflect.TypeFor[T]()
	a := k.declare(name, "*"+layout.String(), structure)
	a.masked = layout.Field(0).Name == "Mask"
	return Struct{k, a, layout}
}

// field gives a path's offset, its type and its Go expression.
func (s Struct) field(path string) (offset int, kind reflect.Type, expression string) {
	kind = s.layout
	for _, part := range strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(".[]", r) }) {
		if index, err := strconv.Atoi(part); err == nil {
			kind = kind.Elem()
			offset += index * int(kind.Size())
			continue
		}
		field, found := kind.FieldByName(part)
		if !found {
			panic(fmt.Sprintf("lanes: %v has no %s", s.layout, path))
		}
		kind = field.Type
		offset += int(field.Offset)
	}
	return offset, kind, s.a.name + "." + path
}

func (s Struct) get(path string) value {
	offset, kind, twin := s.field(path)
	n := &node{twin: twin, vector: broadcast, argument: s.a, immediate: offset}
	if kind.Kind() == reflect.Array {
		n.vector = load
		n.twin += s.index(twin)
	}
	return s.k.add(n)
}

// index gives how the twin indexes a column, and notes it for the check of the kernel's range.
func (s Struct) index(column string) string {
	if s.a.masked {
		return "[i&" + s.a.name + ".Mask]"
	}
	s.k.checked = column
	return "[i]"
}

func (s Struct) set(path string, v value) {
	offset, _, twin := s.field(path)
	s.k.add(&node{inputs: []*node{v.n}, twin: twin + s.index(twin) + " = %s", vector: store, argument: s.a, immediate: offset})
}

// Float reads a float32, or a column of them.
func (s Struct) Float(path string) F { return F{s.get(path)} }

// Whole reads a uint32, or a column of them.
func (s Struct) Whole(path string) U { return U{s.get(path)} }

// SetFloat writes to a column.
func (s Struct) SetFloat(path string, v F) { s.set(path, v.value) }

// SetWhole writes to a column.
func (s Struct) SetWhole(path string, v U) { s.set(path, v.value) }

// A Sixteenth is an index into tables of sixteen values, which are read without a gather.
type Sixteenth struct{ low, high value }

// Sixteenth takes the lowest four bits.
func (a U) Sixteenth() Sixteenth { return Sixteenth{a.value, a.Left(28).value} }

func (s Struct) lookUp(path string, at Sixteenth) value {
	offset, _, twin := s.field(path)
	return s.k.add(&node{inputs: []*node{at.low.n, at.high.n}, twin: twin + "[%[2]s>>28]", vector: lookUp, argument: s.a, immediate: offset})
}

// FloatAt reads a [16]float32.
func (s Struct) FloatAt(path string, at Sixteenth) F { return F{s.lookUp(path, at)} }

// WholeAt reads a [16]uint32.
func (s Struct) WholeAt(path string, at Sixteenth) U { return U{s.lookUp(path, at)} }

// A Span is a slice of float32 whose first value goes with the index from. The vector form reads and
// writes back up to seven more than it changes, so the slice needs that much capacity, for itself alone.
type Span Floats

// Span declares one, in a kernel whose first argument is a Struct.
func (k *Kernel) Span(name string) Span { return Span{k, k.declare(name, "float32", span)} }

// Update replaces the value by what a function makes of it.
func (s Span) Update(change func(F) F) {
	k, twin := s.k, s.a.name+"[i-from]"
	old := F{k.read(s.a, twin)}
	changed := change(old)
	k.add(&node{inputs: []*node{changed.n}, twin: twin + " = %s", argument: s.a})
	if k.inRange.n == nil {
		k.inRange = M{k.add(&node{vector: inRange})}
	}
	k.add(&node{inputs: []*node{k.inRange.Pick(changed, old).n}, vector: store, argument: s.a})
}

func (a *assembler) emitLookUp(n *node) {
	table := operand.Mem{Base: a.addresses[n.argument], Disp: n.immediate}
	index, upper := a.register(n.inputs[0]), a.register(n.inputs[1])
	into, other := a.spare(), a.spare()
	build.VPERMPS(table, index, into)
	build.VPERMPS(table.Offset(vectorBytes), index, other)
	build.VBLENDVPS(upper, other, into, into)
	a.hold(n, into)
}

// laneNumbers holds 0 to 7, if any kernel needs them.
var laneNumbers operand.Mem

func declareLaneNumbers() {
	laneNumbers = build.GLOBL("laneNumbers", build.RODATA|build.NOPTR)
	for lane := range 8 {
		build.DATA(4*lane, operand.U32(lane))
	}
}

func (a *assembler) emitInRange(n *node) {
	left, into := build.GP64(), a.result(n)
	build.MOVQ(parameter("to"), left)
	build.SUBQ(a.index, left)
	build.VMOVQ(left, into.AsX())
	build.VPBROADCASTD(into.AsX(), into)
	build.VPCMPGTD(laneNumbers, into, into)
}
