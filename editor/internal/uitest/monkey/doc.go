// Package monkey sends random input to the real window, to find what no planned test would: a crash,
// a hang, an effect that does not load, or memory that climbs. `make monkey` runs it.
//
// A seed fixes the choices but not the window's timing, so two runs diverge in the end. The list
// of actions is kept instead.
package monkey
