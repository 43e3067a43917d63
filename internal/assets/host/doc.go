// Package host asks the program that runs a WebAssembly module for what a build with the tag hostassets
// leaves out: the built-in textures, and the decoders of every format but PNG and OBJ.
//
// A host may not have fetched a thing yet. It then notes what was wanted, and loads the effect again once it has.
// Without the tag, the package is empty.
package host
