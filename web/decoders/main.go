//go:build wasip1

// Command decoders is the WebAssembly module that reads the image and mesh formats which the main one leaves out.
// A page fetches it only for a bundle that holds one.
package main

import (
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
)

// message is the request, and then its reply.
var message []byte

func main() {}

// reserve makes room for a request.
//
//go:wasmexport reserve
func reserve(length uint32) { message = make([]byte, length) }

//go:wasmexport address
func address() *byte { return unsafe.SliceData(message) }

// serve gives the length of the reply.
//
//go:wasmexport serve
func serve() uint32 {
	message = decode.Serve(message)
	return uint32(len(message))
}
