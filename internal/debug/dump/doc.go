// Package dump gives the [State] of a playing effect, particle by particle, and writes it as the
// JSON that `fxeditor dump` prints.
package dump
