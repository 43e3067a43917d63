package wasm

import (
	"fmt"
	"slices"
	"strings"
)

// A Type is that of a value.
type Type byte

// These are the types that kernels use.
const (
	I32  Type = 0x7f
	F32  Type = 0x7d
	V128 Type = 0x7b
)

// A Function is the body of one of Go's imports. It may have any number of locals: the browser gives them registers.
type Function struct {
	name string
	// parameters has the names of the first locals.
	parameters []string
	locals     []Type
	results    []Type
	code       Code
}

// NewFunction takes the parameters as Go declares them, each with its type. A float32 is an f32, and all else an i32.
func NewFunction(name, parameters string, results ...Type) *Function {
	f := &Function{name: name, results: results}
	for parameter := range strings.SplitSeq(parameters, ", ") {
		name, goType, _ := strings.Cut(parameter, " ")
		kind := I32
		if goType == "float32" {
			kind = F32
		}
		f.parameters = append(f.parameters, name)
		f.locals = append(f.locals, kind)
	}
	return f
}

// A Local is a variable, as the code that reads it.
type Local = Code

func local(index int) Local { return appendNumber([]byte{opLocalGet}, index) }

// Parameter finds one by its name.
func (f *Function) Parameter(name string) Local {
	index := slices.Index(f.parameters, name)
	if index < 0 {
		panic(fmt.Sprintf("wasm: %s has no parameter %s", f.name, name))
	}
	return local(index)
}

// Do adds instructions.
func (f *Function) Do(code Code) { f.code = append(f.code, code...) }

// Let works a value out here, and keeps it in a new local.
func (f *Function) Let(kind Type, value Code) Local {
	variable := local(len(f.locals))
	f.locals = append(f.locals, kind)
	f.Set(variable, value)
	return variable
}

// Set changes a local.
func (f *Function) Set(variable Local, value Code) {
	f.Do(slices.Concat(value, Code{opLocalSet}, variable[1:]))
}

// Increase adds to an i32.
func (f *Function) Increase(variable Local, by Code) { f.Set(variable, I32Add.Of(variable, by)) }

// DoWhile runs a body once, and again for as long as the condition holds.
func (f *Function) DoWhile(condition Code, body func()) {
	f.Do(Code{opLoop, noResult})
	body()
	f.Do(slices.Concat(condition, Code{opBrIf, 0, opEnd}))
}

// ReturnAfter runs a body and returns, if the condition holds.
func (f *Function) ReturnAfter(condition Code, body func()) {
	f.Do(slices.Concat(condition, Code{opIf, noResult}))
	body()
	f.Do(Code{opReturn, opEnd})
}

// signature gives the function's entry in a module's types.
func (f *Function) signature() []byte {
	entry := []byte{0x60}
	for _, types := range [][]Type{f.locals[:len(f.parameters)], f.results} {
		entry = appendNumber(entry, len(types))
		for _, kind := range types {
			entry = append(entry, byte(kind))
		}
	}
	return entry
}

// body gives the function's entry in a module's code.
func (f *Function) body() []byte {
	locals := f.locals[len(f.parameters):]
	entry := appendNumber(nil, len(locals))
	for _, kind := range locals {
		entry = append(entry, 1, byte(kind))
	}
	return slices.Concat(entry, f.code, []byte{opEnd})
}

// A Stream is a kernel.Input: the parameter name, which moves on by the parameter nameStride.
// If that is 0 the input is one number.
type Stream struct {
	Address, Stride Local
	// First has the first number in every lane.
	First Local
}

// Stream must come before the loop.
func (f *Function) Stream(name string) Stream {
	address := f.Parameter(name)
	return Stream{address, f.Parameter(name + "Stride"), f.Let(V128, V128Load32Splat.At(0).Of(address))}
}

// At reads four values, from an offset in the group in hand.
func (s Stream) At(offset int) Code {
	return Choose(s.Stride, V128Load.At(offset).Of(s.Address), s.First)
}
