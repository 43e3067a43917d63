package wasm

import (
	"encoding/binary"
	"fmt"
	"io"
)

// A reader takes a module apart. After its first error it gives only zeros.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) more() bool { return len(r.rest) > 0 }

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
	r.rest = nil
}

func (r *reader) take(count int) []byte {
	if count < 0 || count > len(r.rest) {
		r.fail(io.ErrUnexpectedEOF)
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

// since gives what has been read since an earlier value of rest.
func (r *reader) since(start []byte) []byte { return start[:len(start)-len(r.rest)] }

// skipNumber passes over a LEB128, signed or not.
func (r *reader) skipNumber() {
	for r.byte() >= 0x80 {
	}
}

func (r *reader) number() int {
	start := r.rest
	r.skipNumber()
	n, _ := binary.Uvarint(r.since(start))
	return int(n)
}

func (r *reader) sized() []byte { return r.take(r.number()) }

// each calls read for each item of a vector.
func (r *reader) each(read func()) {
	for count := r.number(); count > 0 && r.err == nil; count-- {
		read()
	}
}

// skipImmediates passes over what follows an opcode. It knows the instructions that Go writes.
func (r *reader) skipImmediates(opcode byte) {
	const (
		unreachable, nop, drop, pick       = 0x00, 0x01, 0x1a, 0x1b
		globalSet, firstAccess, lastAccess = 0x24, 0x28, 0x3e
		memorySize, i64Const               = 0x3f, 0x42
		f32Const, f64Const, lastArithmetic = 0x43, 0x44, 0xc4
		extended, lastConversion           = 0xfc, 7
		memoryCopy, memoryFill             = 10, 11
	)
	switch {
	case opcode > f64Const && opcode <= lastArithmetic,
		opcode == unreachable, opcode == nop, opcode == opElse, opcode == opEnd, opcode == opReturn, opcode == drop, opcode == pick:
	case opcode >= opLocalGet && opcode <= globalSet, opcode >= memorySize && opcode <= i64Const,
		opcode == opBlock, opcode == opLoop, opcode == opIf, opcode == opBr, opcode == opBrIf, opcode == opCall:
		r.skipNumber()
	case opcode >= firstAccess && opcode <= lastAccess, opcode == opCallIndirect:
		r.skipNumber()
		r.skipNumber()
	case opcode == opBrTable:
		r.each(r.skipNumber)
		r.skipNumber()
	case opcode == f32Const:
		r.take(4)
	case opcode == f64Const:
		r.take(8)
	case opcode == extended:
		switch second := r.number(); {
		case second == memoryCopy:
			r.take(2)
		case second == memoryFill:
			r.take(1)
		case second > lastConversion:
			r.fail(fmt.Errorf("the instruction %#x %d is unknown", opcode, second))
		}
	default:
		r.fail(fmt.Errorf("the instruction %#x is unknown", opcode))
	}
}
