package lanes

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A Stack gives a function room for vectors. Go aligns frames only to words, and a vector that
// straddles two cache lines is slow.
type Stack struct{ next operand.Mem }

// NewStack must come before the function's other locals.
func NewStack() *Stack {
	base := build.GP64()
	build.LEAQ(build.AllocLocal(vectorBytes).Offset(vectorBytes-1), base)
	build.ANDQ(operand.I8(-vectorBytes), base)
	return &Stack{operand.Mem{Base: base}}
}

// Slot gives room for one vector.
func (s *Stack) Slot() operand.Mem {
	build.AllocLocal(vectorBytes)
	slot := s.next
	s.next = slot.Offset(vectorBytes)
	return slot
}

// Stream gives the address of an input's first group, which moves on by the parameter nameStride.
// If that is 0 the input is one number, which is spread over a slot to be read again and again.
func (s *Stack) Stream(name string) reg.Register {
	address, slot := build.Load(build.Param(name), build.GP64()), s.Slot()
	ready := fmt.Sprint(name, "Ready", slot.Disp/vectorBytes) // A function may stream one input in two loops.
	build.CMPQ(parameter(name+"Stride"), operand.U8(0))
	build.JNE(operand.LabelRef(ready))
	build.VBROADCASTSS(operand.Mem{Base: address}, reg.Y0)
	build.VMOVUPS(reg.Y0, slot)
	build.LEAQ(slot, address)
	build.Label(ready)
	return address
}
