// Package shader is the small language in which material stages are described, and its compiler.
//
// A [Stage] is a few functions that compute with [Value], which records arithmetic instead of doing
// it. [Compile] and [CompileLayers] call them once, and [Files] prints what they recorded as GLSL, Kage and Go.
// [LayerProgram.Kernels] gives the layered stages as straight-line steps, from which the software
// renderer generates its vector code.
package shader
