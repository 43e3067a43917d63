// Package particledebug shows what one particle does. A [Debugger] picks it with a click, draws its path,
// and lists its values and history on a card. It also draws velocities and forces as arrows. Whatever
// depends on the playhead is computed on the preview's goroutine along with the picture, so the two always
// agree.
package particledebug
