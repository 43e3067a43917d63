// Package particledebug is the particle under study: it picks one with a click, marks it and its path,
// and shows its values and its biography on a card. It also draws velocities and forces as arrows.
//
// What depends on the moment is worked out beside the picture, on the stage's goroutine, so that
// the two always agree.
package particledebug
