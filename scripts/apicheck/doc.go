// Command apicheck holds a module's exported Go names to the listings in its api/packages folder.
//
//	apicheck [-record] MODULE_FOLDER
//
// It fails if apidiff finds an incompatible change, if a listing is out of date, or if a public
// signature shows a type from an internal package. With -record it brings the listings up to date,
// unless a change is incompatible.
//
// A listing is Go without bodies, and so is also apidiff's baseline. It and the module are both
// type-checked from source: nothing is compiled, and nothing kept depends on a toolchain's version.
// This is a module of its own so that games do not inherit its requirements.
package main
