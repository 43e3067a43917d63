//go:build wasip1

// Command wasm is the WebAssembly module of the npm package: it exports package flat.
//
// Handles cross as float64, which JavaScript takes without a BigInt. Bytes and text come in through one buffer,
// and results that are more than a number go out through another. web/src/module.ts is the other side.
package main
