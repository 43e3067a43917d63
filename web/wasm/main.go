//go:build wasip1

package main

import (
	"errors"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/flat"
)

var api flat.API

func main() {}

// hostFail has the host throw once the present call has returned.
//
//go:wasmimport fxeditor fail
func hostFail(code int32, message string)

// hostText gives the host a call's result.
//
//go:wasmimport fxeditor text
func hostText(text string)

// report passes an error on to the host.
func report(err error) {
	if err == nil {
		return
	}
	code := flat.CodeInternal
	if known, ok := errors.AsType[*flat.Error](err); ok {
		code = known.Code
	}
	hostFail(int32(code), err.Error())
}

// result reports an error, and gives the value that came with it.
func result[T any](value T, err error) T {
	report(err)
	return value
}

// input holds the bytes or text of the next call.
var input []byte

// keptInput is the size of the largest buffer that is kept for later calls.
const keptInput = 4096

// reserve makes input a given size, and gives its address.
//
//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	if int(size) > cap(input) || cap(input) > keptInput {
		input = make([]byte, max(size, keptInput))
	}
	input = input[:size]
	return unsafe.Pointer(unsafe.SliceData(input))
}

// inputText is input with no copy, since the API keeps no string.
func inputText() string { return unsafe.String(unsafe.SliceData(input), len(input)) }

//go:wasmexport free
func free(h float64) { report(api.Free(flat.Handle(h))) }

//go:wasmexport objects
func objects() int32 { return int32(api.Objects()) }
