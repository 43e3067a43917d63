// Package crash deals with what should never happen: a panic, a lost graphics context, an end that
// the user did not ask for.
//
// Background work runs under [Guard], so that its panic reaches the window's [Handle] function
// and the editor goes on. A [Log] keeps the details, and the last words of an editor that crashes.
package crash
