// Package wasm writes functions in WebAssembly's binary format, and links them into a module that Go built.
//
// Go's assembler has no SIMD for wasm. So Go declares each kernel as an import, and [Link] puts a [Function] in its
// place. The result is one module, in which a kernel shares Go's memory and costs a direct call.
package wasm
