// Package crash handles panics, a lost graphics context, and termination by the system.
//
// Background work runs under [Guard] or [Go], so that a panic reaches the function given to [Handle]
// as a [Fault], and the editor goes on. A [Log] keeps the details, and the stack trace of a fatal crash.
package crash
